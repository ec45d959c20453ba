"""The rows of a game's Options that choose a player's own table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from game.arcade import Arcade, OptionRow
from game.core.sources import FreePlay
from game.engine.gfx import icons
from game.engine.text import UserError, elided, sentences
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Push
from game.engine.ui.widget import Action, SceneChange
from game.engine.widgets.buttons import button
from game.engine.widgets.chips import chip, choice_bar
from game.features.tables.library import KeptList
from game.features.tables.model import Tables
from game.features.tables.report import kept_note
from game.features.tables.source import SUFFIXES
from game.games.match.rules import RULES as MATCH
from game.ui.choice import Choice, ChoiceScene
from game.ui.dialog import confirm
from game.ui.file_picker import FilePickerScene
from game.ui.waiting import in_background, refuse_file

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList


class _Feature(Protocol):
    """What the rows need of TablesFeature, which imports this file."""

    arcade: Arcade
    tables: Tables

    def choose(self, own: "OwnList | None", free: FreePlay[Any]) -> None: ...
    def remove(self, kept: KeptList, draft: FreePlay[Any]) -> None: ...
    def open_grid(self, own: "OwnList") -> Push: ...


class TableOptions:
    """Chooses the table, the column and the year that a draft of free play deals from."""

    def __init__(
        self, feature: _Feature, free: FreePlay[Any], on_change: Callable[[], None]
    ) -> None:
        self._feature, self._tables = feature, feature.tables
        self._services = feature.arcade.services
        self._free, self._on_change, self._is_deck = free, on_change, free.rules is MATCH
        self._own = self._tables.list_of(free)
        every = self._tables.library.all()
        self._kept = [each for each in every if each.has_words == self._is_deck]

    def rows(self) -> list[OptionRow]:
        t = self._services.t
        id = "open-words-button" if self._is_deck else "open-list-button"
        add = button(id, t("Add your own"), self._open_picker, icon=icons.PLUS)
        chips = self._chips()
        bar = choice_bar("lists-bar", *chips) if chips else None
        rows = [OptionRow(t("Words") if self._is_deck else t("Table"), Flow(bar, add))]
        if own := self._own:
            count = t.plural("{n} entry", "{n} entries", own.count)
            rows.append(OptionRow(count, self._choices(own)))
        return rows

    def _chips(self) -> list[Node]:
        """The built-in list, the chosen table and the latest others. The picker has them all."""
        t, own = self._services.t, self._own
        others = [each for each in self._kept if not (own and own.table_id == each.table_id)]
        tables: list[tuple[str, Action]] = [(own.source.name, lambda: None)] if own else []
        tables += [(each.name, partial(self._use_kept, each)) for each in others]
        ids = ["deck-words"] if self._is_deck else ["list-0", "list-1"]
        chips = [
            chip(id, elided(name, 16), action, selected=bool(own) and id == ids[0])
            for id, (name, action) in zip(ids, tables, strict=False)
        ]
        use = partial(self._use, None)
        built_in = chip("built-in-button", t("Countries"), use, selected=not own)
        return chips if self._is_deck else [built_in, *chips]

    def _choices(self, own: "OwnList") -> Node:
        """The way to the grid, and short cuts to another column or year."""
        t = self._services.t

        def pick(
            id: str, title: str, value: str | int, others: Mapping[int, tuple[str, int | None]]
        ) -> Node:
            def choice(key: int, column: str, year: int | None) -> Choice:
                label, read = str(year or column), partial(own.with_choice, column, year)
                use = partial(self._read, read, Go.BACK)
                return Choice(f"{id}-{key}", label, use, label == str(value))

            def open() -> Push:
                choices = [choice(key, *each) for key, each in others.items()]
                width = 110 if id == "year" else 390
                return Push(ChoiceScene(self._services, title, choices, width))

            words = t.labelled(title, elided(str(value), 22))
            return button(f"{id}-button", words, open, value=value)

        columns = {n: (each, None) for n, each in enumerate(own.columns)}
        kept = self._tables.find(own.table_id)
        years = {year: (own.column, year) for year in reversed(own.years)}
        return Flow(
            button("grid-button", t("See the table"), partial(self._feature.open_grid, own)),
            None if self._is_deck else pick("column", t("Column"), own.column, columns),
            pick("year", t("Year"), own.year, years) if years else None,
            kept and button("remove-list-button", t("Remove"), partial(self._ask_to_remove, kept)),
            kept and kept_note(t),
            gap=8,
        )

    def _use(self, own: "OwnList | None") -> None:
        self._feature.choose(own, self._free)
        self._on_change()

    def _read(
        self,
        read: Callable[[], "OwnList"],
        then: Go | None,
        failed: Callable[[UserError], Push] | None = None,
    ) -> SceneChange | None:
        def done(own: "OwnList") -> SceneChange | None:
            if own.obstacle:
                return self._feature.open_grid(own)
            self._use(own)
            return then

        failed = failed or partial(refuse_file, self._services)
        return in_background(self._services, read, done, failed)

    def _use_kept(self, kept: KeptList, then: Go | None = None) -> SceneChange | None:
        def offer_removal(problem: UserError) -> Push:
            t = self._services.t
            message = sentences([t.problem(problem), t("Remove it, and add the table again.")])
            return self._removal_dialog(kept, t("This file cannot be used"), message)

        return self._read(partial(self._tables.read, kept), then, offer_removal)

    def _ask_to_remove(self, kept: KeptList) -> Push:
        t = self._services.t
        warning = t("All of the game's copies of this file will be deleted. Its records stay.")
        return self._removal_dialog(kept, t("Remove {name}?", name=elided(kept.name, 24)), warning)

    def _removal_dialog(self, kept: KeptList, title: str, message: str) -> Push:
        remove = partial(self._feature.remove, kept, self._free)
        return confirm(self._services, title, message, self._services.t("Remove"), remove)

    def _open_picker(self) -> Push:
        def kept() -> list[Choice]:
            left = ((n, k) for n, k in enumerate(self._kept) if self._tables.find(k.table_id))
            use = partial(self._use_kept, then=Go.BACK)
            return [Choice(f"kept-{n}", k.name, partial(use, k), icon=icons.STAR) for n, k in left]

        title, open_file = self._services.t("Open a table"), self._feature.arcade.open_file
        return Push(FilePickerScene(self._services, title, open_file, SUFFIXES, kept))
