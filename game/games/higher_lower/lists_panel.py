"""The parts of the start screen that choose a list, and the preview of a player's own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.text import shortened
from game.gfx import icons
from game.scenes.choice import Choice, ChoiceScene, ReportScene
from game.scenes.dialog import Confirmation, DialogScene
from game.scenes.game import Game
from game.scenes.page import dotted
from game.services import Services
from game.storage.library import KeptList
from game.ui.layout import Column, Flow, Node, Row
from game.ui.scene import Go, Push
from game.ui.theme import Tone
from game.ui.widget import SceneChange
from game.widgets.buttons import button, chip
from game.widgets.panels import flag
from game.widgets.text import text

if TYPE_CHECKING:
    from game.countries.lists.reading import OwnList

# The imports inside the methods are of the readers, which most players never need.
SHORT_NAME = 14


class ListsPanel:
    """`on_change` is called when another list, column or year has been chosen."""

    def __init__(self, services: Services, game: Game[Any], on_change: Callable[[], None]) -> None:
        self.services, self.game, self.on_change = services, game, on_change
        self.kept = services.library.all()

    def use_built_in(self) -> None:
        self.services.own_list = None
        self.on_change()

    def use(self, read: Callable[[], "OwnList"], then: Go | None) -> SceneChange | None:
        from game.scenes.dropped import use_list

        def changed() -> Go | None:
            self.on_change()
            return then

        return use_list(self.services, read, changed)

    def use_kept(self, kept: KeptList, then: Go | None = None) -> SceneChange | None:
        from game.scenes.dropped import read_kept

        return self.use(partial(read_kept, self.services, kept), then)

    def ask_to_remove(self, kept: KeptList) -> Push:
        t = self.services.t
        title = t("Remove {name}?", name=shortened(kept.name, 24))
        warning = t("The game's copy of this table will be deleted. Its records stay.")
        remove = Confirmation(t("Remove"), partial(self.remove, kept))
        return Push(DialogScene(self.services, title, warning, remove))

    def remove(self, kept: KeptList) -> None:
        self.services.library.remove(kept)
        self.use_built_in()

    def open_picker(self) -> Push:
        from game.scenes.dropped import open_file
        from game.scenes.file_picker import FilePickerScene

        kept = [
            Choice(f"kept-{n}", each.name, partial(self.use_kept, each, Go.BACK), icon=icons.STAR)
            for n, each in enumerate(self.kept)
        ]
        return Push(
            FilePickerScene(self.services, kept, partial(open_file, self.services, [self.game]))
        )

    def chips(self, kept_shown: int) -> list[Node]:
        """The built-in list, the latest of the kept ones, and the way to all others."""
        t, own = self.services.t, self.services.own_list
        latest = [
            chip(
                f"list-{n}",
                shortened(each.name, SHORT_NAME),
                partial(self.use_kept, each),
                selected=bool(own and own.table_id == each.table_id),
            )
            for n, each in enumerate(self.kept[:kept_shown])
        ]
        built_in = chip("built-in-button", t("Countries"), self.use_built_in, selected=own is None)
        open = button("open-list-button", t("Open a table"), self.open_picker)
        return [built_in, *latest, open] if own or latest else [open]

    def rows(self) -> list[Node]:
        """The lists, and the columns of the chosen one, without a preview."""
        own = self.services.own_list
        return [Flow(*self.chips(2), gap=8), *([self.choices(own)] if own else [])]

    def choices(self, own: "OwnList") -> Node:
        """The column and the year, each on a button that leads to the others."""
        t, services = self.services.t, self.services

        def choose(title: str, choices: list[Choice], width: float) -> Push:
            return Push(ChoiceScene(services, title, choices, width))

        def choice(id: str, label: str, column: str, year: int | None, selected: bool) -> Choice:
            return Choice(
                id,
                label,
                partial(self.use, partial(own.with_choice, column, year), Go.BACK),
                selected,
            )

        columns = [
            choice(f"column-{n}", c, c, None, c == own.column) for n, c in enumerate(own.columns)
        ]
        years = [
            choice(f"year-{y}", str(y), own.column, y, y == own.year) for y in reversed(own.years)
        ]
        column_title, year_title = t("Column"), t("Year")
        kept = next((each for each in self.kept if each.table_id == own.table_id), None)
        return Flow(
            button(
                "column-button",
                f"{column_title}: {shortened(own.column, 22)}",
                partial(choose, column_title, columns, 390),
                value=own.column,
            ),
            button(
                "year-button",
                f"{year_title}: {own.year}",
                partial(choose, year_title, years, 110),
                value=own.year,
            )
            if years
            else None,
            button("remove-list-button", t("Remove"), partial(self.ask_to_remove, kept))
            if kept
            else None,
            gap=8,
        )

    def preview(self, own: "OwnList") -> list[Node]:
        t = self.services.t
        count = t.plural("{n} entry", "{n} entries", len(own.countries))
        title = dotted(shortened(own.source.name, 24), count)
        rows = [
            Row(
                flag(f"entry-{n}-flag", country, 22, 22),
                text(
                    f"entry-{n}", shortened(t.country(country.name), 26), 17, align=0, rows=1
                ).grow(),
                text(
                    f"entry-{n}-figure",
                    t.figure(country.figure),
                    17,
                    bold=True,
                    rows=1,
                    tone=Tone.HIGHLIGHT,
                    value=country.figure,
                ),
                gap=10,
            )
            for n, country in enumerate(own.first_entries)
        ]
        heading = text(
            "list-title", title, 20, bold=True, align=0, rows=2, value=len(own.countries)
        )
        return [heading, *rows, *self.omissions(own)]

    def omissions(self, own: "OwnList") -> list[Node]:
        t, (without_figure, sums, unrecognised) = self.services.t, own.omissions
        groups = {
            t("Left out, with no figure"): without_figure,
            t("Left out as sums"): sums,
            t("Not recognised, so without a flag"): unrecognised,
        }
        if not any(groups.values()):
            return []

        def report() -> Push:
            lines = [
                f"{title}: {shortened(name, 70)}"
                for title, names in groups.items()
                for name in names
            ]
            return Push(ReportScene(self.services, own.source.name, lines))

        summaries = (
            text(
                f"omitted-{n}",
                f"{title} ({len(names)}): {shortened(', '.join(names[:9]), 26)}",
                14,
                align=0,
                rows=3,
                tone=Tone.QUIET,
                value=len(names),
            )
            for n, (title, names) in enumerate(groups.items())
            if names
        )
        return [
            Row(Column(*summaries, gap=0).grow(), button("details-button", t("Details"), report))
        ]
