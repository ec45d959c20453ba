"""Layout nodes for widgets that have no text to be measured by: pictures, and grids of them."""

from collections.abc import Iterator, Sequence
from math import ceil, inf

from game.engine.ui.layout import Heights, Node
from game.engine.ui.sizes import Box, Length
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Widget


class Fill(Node):
    """A widget that fills the width, and a height between two limits."""

    flexible = True

    def __init__(self, widget: Widget, minimum: Length, maximum: Length = inf) -> None:
        self.widget, self.minimum, self._maximum = widget, minimum, maximum

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(viewport.length(self.minimum), viewport.length(self._maximum))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        height = min(box.h, viewport.length(self._maximum))
        yield self.widget._replace(rect=viewport.rect(box.centred(box.w, height)))


class Picture(Fill):
    """A widget of a fixed shape, as large as there is room for between two heights."""

    def __init__(
        self,
        widget: Widget,
        aspect: float,
        minimum: Length,
        maximum: Length = inf,
        scale: float = 1,
    ) -> None:
        """`aspect` is its width over its height. It is drawn at `scale` times the room it gets."""
        super().__init__(widget, minimum, maximum)
        self._aspect, self.scale = aspect, scale

    def width(self, viewport: Viewport) -> float:
        return viewport.length(self.minimum) * self._aspect

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(*(min(h, width / self._aspect) for h in super().measure(viewport, width)))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        height = min(box.h, self.heights(viewport, box.w).maximum) * self.scale
        yield self.widget._replace(rect=viewport.rect(box.centred(height * self._aspect, height)))


class Square(Node):
    """A widget of one size, which is never squeezed, such as a round button."""

    def __init__(self, widget: Widget, side: float) -> None:
        self.widget, self.side = widget, side

    def width(self, viewport: Viewport) -> float:
        return self.side

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(self.side, self.side)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(rect=viewport.rect(box.centred(self.side, self.side)))


class Grid(Node):
    """Widgets row by row, on a widget that holds them. The cells fill the width if they can."""

    flexible = True
    ASPECTS, MIN_CELL, MAX_CELL = (0.8, 1.35), 40, 200

    def __init__(self, holder: Widget, cells: Sequence[Widget], columns: int) -> None:
        self._holder, self.cells, self.columns = holder, cells, columns
        self.rows = ceil(len(cells) / columns)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        maximum = min(self.MAX_CELL, width / self.columns / self.ASPECTS[0])
        return Heights(self.rows * min(maximum, self.MIN_CELL), self.rows * maximum)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        h = min(box.h, self.heights(viewport, box.w).maximum) / self.rows
        w = min(box.w / self.columns, h * self.ASPECTS[1])
        board, gap = box.centred(w * self.columns, h * self.rows), min(14, h * 0.11)
        yield self._holder._replace(rect=viewport.rect(board))
        for i, cell in enumerate(self.cells):
            row, column = divmod(i, self.columns)
            place = Box(board.x + column * w, board.y + row * h, w, h)
            yield cell._replace(rect=viewport.rect(place.centred(w - gap, h - gap)))
