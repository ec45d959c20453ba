"""The entry of own tables in the catalogue."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakSet

from game.arcade import Arcade, Feature, OptionRow, plain_free_play
from game.core.rules import Rules
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.files import MB
from game.engine.text import N_, UserError, printable
from game.engine.ui.scene import Open, Push, ReturnTo, Scene
from game.engine.ui.widget import Action, SceneChange
from game.features.tables.library import KeptList, Library
from game.features.tables.model import Tables, game_of, open_list
from game.features.tables.source import MAX_MB, Source, source_of
from game.games.higher_lower.options import POOL
from game.games.higher_lower.rules import RULES as HIGHER_LOWER
from game.games.match.rules import RULES as MATCH

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList


class QuizMaker(NamedTuple):
    """The grid's other way on. Where it `is_wanted`, it takes the place of Play."""

    make: Callable[["OwnList"], SceneChange]
    is_wanted: Callable[[], bool]


class TablesFeature(Feature):
    """Opens dropped tables, `--countries` and `--cards`, and offers them in Options."""

    reads_any_file = True

    def __init__(self, arcade: Arcade, args: Namespace) -> None:
        super().__init__(arcade, args)
        self.tables = Tables(Library(self.services.home.lists))
        self.quiz_maker: QuizMaker | None = None
        self._last_modes: dict[str, str] = {}  # by game: the mode that a dropped table opens in
        self._is_whole = not args.countries  # whether a table starts on all of its entries
        self._in_play: WeakSet[FreePlay[Any]] = WeakSet()
        for path in filter(None, (args.countries, args.cards)):
            from game.features.tables.reader.reading import read_playable

            own = read_playable(source_of(args, path, self.services.t.language))
            self.tables.chosen[game_of(own).id] = own

    def first_scene(self) -> Scene | None:
        opens_cards = self.args.cards and not (self.args.game or self.args.daily)
        return self._open_game(MATCH).scene if opens_cards else None

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        if free.rules in (HIGHER_LOWER, MATCH):
            if free.rules.id not in self.tables.chosen:
                self.tables.chosen[free.rules.id] = self.remembered(free.rules)
            self.choose(self.tables.chosen[free.rules.id], free, self._is_whole)
            self._in_play.add(free)

    def keep_choices(self, free: FreePlay[Any]) -> None:
        own = self.tables.list_of(free)
        if own is not self.tables.chosen.get(free.rules.id):
            self._remember(own, free.rules)
            try:
                if own:
                    self.tables.remember_choice(own)
            except UserError as problem:
                self.services.notices.post(problem)

    def remove(self, kept: KeptList, draft: FreePlay[Any]) -> None:
        """Delete a table, and take every game off it."""
        try:
            self.tables.remove(kept)
        except UserError as problem:
            self.services.notices.post(problem)
            return
        for free in (draft, *self._in_play):
            if (own := self.tables.list_of(free)) and own.table_id == kept.table_id:
                self.choose(None, free)

    def choose(self, own: "OwnList | None", free: FreePlay[Any], is_whole: bool = True) -> None:
        self.tables.deal_from(own, free)
        if free.rules is HIGHER_LOWER:
            usual = plain_free_play(self.services, free.rules, free.mode.id).options
            pool = POOL.everything_value if own and is_whole else POOL.value_in(usual)
            free.options[POOL.id] = pool

    def remembered(self, rules: Rules[Any]) -> "OwnList | None":
        """The kept table that the player had chosen for a game in an earlier launch."""
        id = self.services.settings.choices.get(f"tables/{rules.id}", "")
        own = next(self.tables.readable([int(id)]), None) if id.isdecimal() else None
        return own if own and not own.obstacle and game_of(own) is rules else None

    def _remember(self, own: "OwnList | None", rules: Rules[Any]) -> None:
        self.services.remember_choice(f"tables/{rules.id}", str(own.table_id) if own else "")
        self.tables.chosen[rules.id], self._is_whole = own, True

    def round_extras(self, runner: RoundRunner[Any]) -> None:
        """It adds nothing, but notes the mode, so that a dropped table opens in it."""
        if isinstance(runner.source, FreePlay):
            self._last_modes[runner.source.rules.id] = runner.mode.id

    def option_rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[OptionRow]:
        from game.features.tables.options import TableOptions

        if not free.mode.is_duel:
            self._last_modes[free.rules.id] = free.mode.id
        takes_tables = free.rules in (HIGHER_LOWER, MATCH)
        return TableOptions(self, free, on_change).rows() if takes_tables else []

    def read_file(self, path: Path) -> Action:
        """Read any dropped file as a table, so that one that is not is refused with a reason."""
        return partial(self.open_grid, open_list(Source(path, language=self.services.t.language)))

    def read_pasted(self, text: str) -> Action:
        name = printable(text[:200].strip().partition("\n")[0])[:40]  # its first row
        source = Source(Path("pasted.tsv"), name, "utf-8", pasted=text.encode(errors="replace"))
        if len(source.pasted or b"") > MAX_MB * MB:
            raise UserError(N_("The file is larger than {n} MB."), n=MAX_MB)
        return partial(self.open_grid, open_list(source))

    def open_grid(self, own: "OwnList") -> Push:
        from game.features.tables.grid import GridScene

        self.services.notices.clear()
        maker = self.quiz_maker
        keep = None if maker and maker.is_wanted() else self.keep
        return Push(GridScene(self.services, own, keep, maker and maker.make))

    def keep(self, own: "OwnList") -> Action:
        """Keep a table, which is slow work for a thread. Returns the action that plays it."""
        try:
            self.tables.keep(own)
        except UserError as problem:  # it can be played all the same
            self.services.notices.post(problem)

        def play() -> SceneChange:
            self._remember(own, game_of(own))
            return ReturnTo("party", otherwise=partial(self._open_game, game_of(own)))

        return play

    def _open_game(self, rules: Rules[Any]) -> Open:
        free = self.arcade.free_play(rules, self._last_modes.get(rules.id))
        from game.round.scene import RoundScene

        return Open(RoundScene(self.arcade, free))
