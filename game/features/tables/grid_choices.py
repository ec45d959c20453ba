"""The buttons under the grid, each of which changes one choice of how the table is read."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.engine.files import OLD_ENCODINGS
from game.engine.text import N_, elided, printable
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Push
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import button
from game.features.tables.grid_model import TableGrid
from game.features.tables.reader.dates import DAY_FIRST, MONTH_FIRST
from game.features.tables.reader.table import MAX_TITLE_ROWS, texts_of
from game.features.tables.source import Kind, Source
from game.services import Services
from game.ui.choice import Choice, ChoiceScene
from game.ui.text_entry import TextScene

T = TypeVar("T", bound=str | int)
_KINDS = {
    Kind.NUMBERS: N_("Numbers"),
    Kind.THOUSANDS: N_("Thousands"),
    Kind.PERCENTAGES: N_("Percentages"),
    Kind.YEARS: N_("Years"),
    Kind.DATES: N_("Dates"),
    Kind.WORDS: N_("Word pairs"),
}
_MARKS = {".": "1,234.5", ",": "1.234,5"}


class GridChoices:
    """The sheet, the headings, the columns, the kind of figure and the like."""

    def __init__(
        self, services: Services, grid: TableGrid, change: Callable[..., SceneChange | None]
    ) -> None:
        """`change` reads the table again, under the choices that its argument returns."""
        self.services, self.t, self.grid, self.change = services, services.t, grid, change

    def buttons(self) -> list[Node]:
        t, own, grid, source = self.t, self.grid.own, self.grid, self.grid.source
        sheet, labels, is_deck = own.table.sheet, own.layout.labels, own.kind is Kind.WORDS
        rows = {0: t("None")} | {
            n: f"{n}: {', '.join(filter(None, texts_of(cells[:4])))}"
            for n, cells in sheet.rows[:MAX_TITLE_ROWS]
        }
        columns, heading_row = dict(enumerate(labels)), own.table.heading_row
        other_mark = partial(source._replace, decimal_mark="," if own.decimal_mark == "." else ".")
        other_order = MONTH_FIRST if source.date_order == DAY_FIRST else DAY_FIRST
        swapped = partial(source._replace, date_order=other_order)
        choices = [
            self._pick(
                "sheet",
                t("Sheet"),
                sheet.name,
                {n: n for n in sheet.all_names},
                lambda name: source.with_layout(sheet=name),
            ),
            self._pick(
                "headings",
                t("Headings"),
                heading_row,
                rows,
                grid.after_heading_row,
                str(heading_row or t("None")),
            ),
            self._pick(
                "names",
                t("Word") if is_deck else t("Names"),
                own.places[0],
                columns,
                grid.after_names,
            ),
            self._pick(
                "figures",
                t("Its partner") if is_deck else t("Figures"),
                own.places[1],
                columns,
                grid.after_figures,
            ),
            self._pick(
                "kind",
                "",
                own.kind,
                {kind: t(name) for kind, name in _KINDS.items()},
                lambda kind: source._replace(kind=kind),
            ),
            None
            if is_deck
            else button(
                "mark-button",
                _MARKS[own.decimal_mark],
                partial(self.change, other_mark),
                value=own.decimal_mark,
                spoken=t.labelled(
                    t("Decimal mark"), t("Dot") if own.decimal_mark == "." else t("Comma")
                ),
            ),
            self._pick(
                "encoding",
                t("Encoding"),
                sheet.encoding,
                {n: n for n in OLD_ENCODINGS},
                lambda name: source.with_layout(encoding=name),
            )
            if sheet.encoding in OLD_ENCODINGS
            else None,
            button("separator-button", t("Separator"), self._ask_for_separator)
            if sheet.delimiter
            else None,
            button("order-button", t("Swap day and month"), partial(self.change, swapped))
            if source.date_order
            else None,
            button(
                "turn-table-button", t("Turn the table"), partial(self.change, grid.after_turning)
            ),
        ]
        return [choice for choice in choices if choice]

    def _ask_for_separator(self) -> Push:
        def use(typed: str) -> SceneChange:
            read = partial(self.grid.source.with_layout, separator=typed or None)
            return self.change(read, Go.BACK) or Go.BACK

        shown = printable(self.grid.own.table.sheet.delimiter)
        return Push(TextScene(self.services, self.t("Separator"), shown, use))

    def _pick(
        self,
        id: str,
        title: str,
        value: T,
        names: Mapping[T, str],
        after: Callable[[T], Source],
        shown: str = "",
    ) -> Node | None:
        """A button that names a choice, and leads to a list of the others if there are any."""

        def open() -> Push:
            choices = [
                Choice(
                    f"{id}-{each}",
                    name,
                    partial(self.change, partial(after, each), Go.BACK),
                    each == value,
                )
                for each, name in names.items()
            ]
            return Push(ChoiceScene(self.services, title or self.t("Figures"), choices, 390))

        words = elided(shown or names.get(value, str(value)), 14)
        if len(names) > 1:
            return button(
                f"{id}-button", self.t.labelled(title, words) if title else words, open, value=value
            )
        return None
