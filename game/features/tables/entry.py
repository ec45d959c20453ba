"""The entry of own tables in the catalogue."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.text import Problem
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Open, ReturnTo
from game.engine.ui.widget import Action, SceneChange
from game.features.tables.library import Library
from game.features.tables.model import Tables, open_list
from game.games.higher_lower.rules import RULES
from game.play.addon import RoundAddon
from game.play.arcade import Arcade, Feature
from game.play.page import Lobby


class TablesFeature(Feature):
    """Opens dropped tables and `--countries`, and offers them on Higher or Lower's start screen."""

    def __init__(self, arcade: Arcade, args: Namespace) -> None:
        super().__init__(arcade, args)
        self.tables = Tables(Library(self.services.home.lists))
        self.last_mode: str | None = None  # the mode that a dropped table opens in
        if args.countries:
            language = self.services.t.language
            self.tables.chosen = open_list(args.countries, language, args.column, args.year)

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        if free.rules is RULES:
            self.tables.choose(self.tables.chosen, free)

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        from game.features.tables.panel import TablesPanel

        if not (isinstance(free := runner.source, FreePlay) and free.rules is RULES):
            return None
        self.last_mode = free.mode.id
        if free.table() is None:  # it was opened on the built-in list, as the atlas does
            self.tables.chosen = None
        return TablesPanel(self.arcade, self.tables, free, redeal)

    def rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[Node]:
        """The controls that choose a list, for a screen of options. Other games have none."""
        from game.features.tables.panel import TablesPanel

        if free.rules is not RULES:
            return []
        panel, own = TablesPanel(self.arcade, self.tables, free, on_change), self.tables.chosen
        return [Flow(*panel.chips(), gap=8), *([panel.choices(own)] if own else [])]

    def read_file(self, path: Path) -> Action:
        """Read any dropped file as a table, so that one that is not is refused with a reason."""
        own = open_list(path, self.services.t.language, may_guess=True)
        try:
            self.tables.keep(own)
        except Problem as problem:  # it can be played all the same
            self.services.notices.post(problem)

        def play() -> SceneChange:
            self.tables.chosen, count = own, len(own.countries)
            told = self.services.t.plural("{n} entry was read.", "{n} entries were read.", count)
            self.services.notices.post(told)
            return ReturnTo(Lobby, otherwise=self.open_game)

        return play

    def open_game(self) -> Open:
        return Open(self.arcade.open_game(self.arcade.free_play(RULES, self.last_mode)))
