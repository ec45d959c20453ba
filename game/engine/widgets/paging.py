"""Lists that turn pages. Unlike scrolling, that works alike by mouse, finger, keys and pad."""

from collections.abc import Callable, Iterator, Mapping
from math import ceil, inf

from game.engine.gfx import icons
from game.engine.ui.adaptive import IfItFits
from game.engine.ui.layout import Box, Column, Heights, Length, Node, Parent, Row, SameSize
from game.engine.ui.translation import Translator
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Action, Widget
from game.engine.widgets.buttons import button, icon_button
from game.engine.widgets.text import note

# The open page of each list, by the list's id: its number, or the id of a widget on it.
OpenPages = dict[str, int | str]


class Pages(Parent):
    """A column that shows as much as fits, and buttons to turn to the rest."""

    def __init__(
        self, id: str, open_pages: OpenPages, t: Translator, *rows: Node | None, gap: Length = 10
    ) -> None:
        super().__init__(*rows, gap=gap)
        self.id, self.open_pages, self.t = id, open_pages, t

    def width(self, viewport: Viewport) -> float:
        return Column(*self.children).width(viewport)

    def _pager(self, page: int, count: int) -> Node:
        def turn(step: int) -> Action:
            return lambda: self.open_pages.update({self.id: (page + step) % count})

        id, t = self.id, self.t
        number = note(f"{id}-page", f"{page + 1} / {count}", value=page + 1, rows=1, speech="")
        before, after = t("Previous page"), t("Next page")
        back = button(f"{id}-previous", t("Previous"), turn(-1), spoken=before)
        worded = Row(back, number, button(f"{id}-next", t("Next"), turn(1), spoken=after))
        # Only a column that is too narrow for the words has arrows.
        arrow = icon_button(f"{id}-previous", icons.LEFT, before, turn(-1))
        arrows = Row(arrow, number, icon_button(f"{id}-next", icons.RIGHT, after, turn(1)))
        return SameSize(IfItFits(worded, arrows), Column(arrow), Column(back))

    def pager_height(self, viewport: Viewport, width: float) -> float:
        return self._pager(0, 1).heights(viewport, width).minimum

    def place_pager(self, viewport: Viewport, box: Box, page: int, count: int) -> Iterator[Widget]:
        height = self.pager_height(viewport, box.w)
        foot = Box(box.x, box.y + box.h - height, box.w, height)
        return self._pager(page, count).place(viewport, foot)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        whole = Column(*self.children, gap=self.gap).heights(viewport, width)
        heights = (row.heights(viewport, width).minimum for row in self.shown(viewport))
        pager = self.pager_height(viewport, width)
        paged = max(heights, default=0) + viewport.length(self.gap) + pager
        return Heights(min(whole.minimum, paged), whole.maximum)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        whole = Column(*self.children, gap=self.gap)
        if whole.heights(viewport, box.w).minimum <= box.h + 0.01:
            yield from whole.place(viewport, box)
            return
        room = box.h - self.pager_height(viewport, box.w) - viewport.length(self.gap)
        pages = self._divide(viewport, box.w, room)
        page = self._open_page(viewport, box, pages)
        column = Column(*pages[page], gap=self.gap)
        yield from column.place(viewport, box._replace(h=column.heights(viewport, box.w).minimum))
        yield from self.place_pager(viewport, box, page, len(pages))

    def _open_page(self, viewport: Viewport, box: Box, pages: list[list[Node]]) -> int:
        wanted = self.open_pages.get(self.id, 0)
        if isinstance(wanted, int):
            return min(wanted, len(pages) - 1)
        ids = ([widget.id for widget in Column(*page).place(viewport, box)] for page in pages)
        return next((number for number, on_page in enumerate(ids) if wanted in on_page), 0)

    def _divide(self, viewport: Viewport, width: float, room: float) -> list[list[Node]]:
        pages: list[list[Node]] = []
        used = 0.0
        for row in self.shown(viewport):
            height = row.heights(viewport, width).minimum
            if not pages or used + height > room + 0.01:
                pages.append([])
                used = 0
            pages[-1].append(row)
            used += height + viewport.length(self.gap)
        return pages


class LongList(Pages):
    """Pages of rows that are all as high as the first. Only those in sight are made."""

    def __init__(
        self,
        id: str,
        open_pages: OpenPages,
        t: Translator,
        count: int,
        row: Callable[[int], Node],
        gap: float = 10,
        rows_by_id: Mapping[str, int] | None = None,
    ) -> None:
        super().__init__(id, open_pages, t, row(0), gap=gap)
        self.count, self.row, self.rows_by_id = count, row, rows_by_id or {}

    def measure(self, viewport: Viewport, width: float) -> Heights:
        step = self.children[0].heights(viewport, width).minimum + viewport.length(self.gap)
        return Heights(step + self.pager_height(viewport, width), inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        step = self.children[0].heights(viewport, box.w).minimum + viewport.length(self.gap)
        per_page = max(1, int((box.h - self.pager_height(viewport, box.w) + 0.01) / step))
        pages = ceil(self.count / per_page)
        wanted = self.open_pages.get(self.id, 0)
        page = self.rows_by_id.get(wanted, 0) // per_page if isinstance(wanted, str) else wanted
        page = min(page, pages - 1)
        for place, index in enumerate(range(self.count)[page * per_page :][:per_page]):
            line = box._replace(y=box.y + place * step, h=step - viewport.length(self.gap))
            yield from self.row(index).place(viewport, line)
        if pages > 1:
            yield from self.place_pager(viewport, box, page, pages)
