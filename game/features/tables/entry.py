"""The entry of own tables in the catalogue."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.rules import Rules
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.text import Problem
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Open, Push, ReturnTo, Scene
from game.engine.ui.widget import Action, SceneChange
from game.features.tables.library import Library
from game.features.tables.model import Tables, game_of, open_list
from game.features.tables.source import Source, source_of
from game.games.higher_lower.options import POOL
from game.games.higher_lower.rules import RULES as HIGHER_LOWER
from game.games.match.rules import RULES as MATCH
from game.play.addon import RoundAddon
from game.play.arcade import Arcade, Feature, plain_free_play
from game.play.page import Lobby

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList


class TablesFeature(Feature):
    """Opens dropped tables, `--countries` and `--cards`, and offers them on the start screens."""

    def __init__(self, arcade: Arcade, args: Namespace) -> None:
        super().__init__(arcade, args)
        self.tables = Tables(Library(self.services.home.lists))
        self.last_modes: dict[str, str] = {}  # by game: the mode that a dropped table opens in
        self.is_whole = not args.countries  # whether a table starts on all of its entries
        for path in filter(None, (args.countries, args.cards)):
            from game.features.tables.reader.reading import read_without_doubt

            own = read_without_doubt(source_of(args, path))
            self.tables.chosen[game_of(own).id] = own

    def first_scene(self) -> Scene | None:
        opens_cards = self.args.cards and not (self.args.game or self.args.daily)
        return self.open_game(MATCH).scene if opens_cards else None

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        if free.rules in (HIGHER_LOWER, MATCH):
            if free.rules.id not in self.tables.chosen:
                self.tables.chosen[free.rules.id] = self.remembered(free.rules)
            self.choose(self.tables.chosen[free.rules.id], free)

    def choose(self, own: "OwnList | None", free: FreePlay[Any]) -> None:
        self.tables.choose(own, free)
        if free.rules is HIGHER_LOWER:
            usual = plain_free_play(self.services, free.rules, free.mode.id).options
            free.options[POOL.id] = (
                POOL.everything_value if own and self.is_whole else POOL.value_in(usual)
            )

    def remembered(self, rules: Rules[Any]) -> "OwnList | None":
        """The kept table that the player had chosen for a game in an earlier launch."""
        id = self.services.settings.choices.get(f"tables/{rules.id}", "")
        own = next(self.tables.readable([int(id)]), None) if id.isdecimal() else None
        return own if own and game_of(own) is rules else None

    def remember(self, own: "OwnList | None", rules: Rules[Any]) -> None:
        self.services.remember_choice(f"tables/{rules.id}", str(own.table_id) if own else "")
        self.tables.chosen[rules.id], self.is_whole = own, True

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        from game.features.tables.panel import TablesPanel

        if not (
            isinstance(free := runner.source, FreePlay) and free.rules in (HIGHER_LOWER, MATCH)
        ):
            return None
        self.last_modes[free.rules.id] = free.mode.id
        if not runner.model.setup.list_id and self.tables.chosen.get(free.rules.id):
            self.remember(None, free.rules)  # the atlas, a goal or another deck has led off it
        return TablesPanel(self, free, redeal)

    def rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[Node]:
        """The controls that choose a list, for a screen of options."""
        from game.features.tables.panel import TablesPanel

        if free.rules not in (HIGHER_LOWER, MATCH):
            return []
        panel = TablesPanel(self, free, on_change)
        return [Flow(*panel.chips(), gap=8), *([panel.choices(panel.own)] if panel.own else [])]

    def read_file(self, path: Path) -> Action:
        """Read any dropped file as a table, so that one that is not is refused with a reason."""
        own = open_list(Source(path))
        return partial(self.open_grid, own) if own.doubts or own.obstacle else self.keep(own)

    def open_grid(self, own: "OwnList") -> Push:
        from game.features.tables.grid import GridScene

        self.services.notices.clear()
        return Push(GridScene(self.services, own, self.keep))

    def keep(self, own: "OwnList") -> Action:
        """Keep a table, which is slow work for a thread. Returns the action that plays it."""
        try:
            self.tables.keep(own)
        except Problem as problem:  # it can be played all the same
            self.services.notices.post(problem)

        def play() -> SceneChange:
            self.remember(own, game_of(own))
            self.services.notices.post(
                self.services.t.plural("{n} entry was read.", "{n} entries were read.", own.count)
            )
            return ReturnTo(Lobby, otherwise=partial(self.open_game, game_of(own)))

        return play

    def open_game(self, rules: Rules[Any]) -> Open:
        free = self.arcade.free_play(rules, self.last_modes.get(rules.id))
        return Open(self.arcade.open_game(free))
