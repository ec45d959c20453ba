"""The buttons under the grid, each of which changes one choice of how the table is read."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from game.engine.files import OLD_ENCODINGS
from game.engine.text import N_, elided, printable
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Push
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import button
from game.features.tables.grid_model import TableGrid, column_roles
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
        t, own, source = self.t, self.grid.own, self.grid.source
        sheet, kinds = own.table.sheet, {kind: t(name) for kind, name in _KINDS.items()}
        found = self._layout_buttons()
        found.append(self._pick("kind", "", own.kind, kinds, lambda k: source._replace(kind=k)))
        if own.kind is not Kind.WORDS:
            mark, other, name = (
                (".", ",", t("Dot")) if own.decimal_mark == "." else (",", ".", t("Comma"))
            )
            swap = partial(self.change, partial(source._replace, decimal_mark=other))
            spoken = t.labelled(t("Decimal mark"), name)
            found.append(button("mark-button", _MARKS[mark], swap, value=mark, spoken=spoken))
        if sheet.encoding in OLD_ENCODINGS:
            found.append(
                self._pick_layout("encoding", t("Encoding"), sheet.encoding, OLD_ENCODINGS)
            )
        if sheet.delimiter:
            found.append(button("separator-button", t("Separator"), self._ask_for_separator))
        if source.date_order:
            other = MONTH_FIRST if source.date_order == DAY_FIRST else DAY_FIRST
            swap = partial(self.change, partial(source._replace, date_order=other))
            found.append(button("order-button", t("Swap day and month"), swap))
        turn = partial(self.change, self.grid.after_turning)
        return [*filter(None, found), button("turn-table-button", t("Turn the table"), turn)]

    def _layout_buttons(self) -> list[Node | None]:
        """The sheet, its row of headings, and the two columns."""
        t, grid, own = self.t, self.grid, self.grid.own
        sheet, row = own.table.sheet, own.table.heading_row
        columns = dict(enumerate(own.layout.labels))
        tops = ((n, filter(None, texts_of(cells[:4]))) for n, cells in sheet.rows[:MAX_TITLE_ROWS])
        rows = {0: t("None")} | {n: f"{n}: {', '.join(texts)}" for n, texts in tops}
        first, second = column_roles(t, own)
        return [
            self._pick_layout("sheet", t("Sheet"), sheet.name, sheet.all_names),
            self._pick(
                "headings", t("Headings"), row, rows, grid.after_heading_row, str(row or rows[0])
            ),
            self._pick("names", first, own.places[0], columns, grid.after_names),
            self._pick("figures", second, own.places[1], columns, grid.after_figures),
        ]

    def _pick_layout(self, id: str, title: str, value: str, names: Iterable[str]) -> Node | None:
        """`id` is the field of the Source that it changes."""
        source, labels = self.grid.source, {name: name for name in names}
        return self._pick(id, title, value, labels, lambda name: source.with_layout(**{id: name}))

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
            read = {each: partial(self.change, partial(after, each), Go.BACK) for each in names}
            choices = [Choice(f"{id}-{n}", name, read[n], n == value) for n, name in names.items()]
            return Push(ChoiceScene(self.services, title or self.t("Figures"), choices, 390))

        words = elided(shown or names.get(value, str(value)), 14)
        if len(names) > 1:
            words = self.t.labelled(title, words) if title else words
            return button(f"{id}-button", words, open, value=value)
        return None
