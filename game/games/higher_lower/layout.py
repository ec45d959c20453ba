"""The two layouts that Higher or Lower needs beyond rows and columns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, inf

from game.engine.ui.layout import Box, Heights, Node
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Rect, Widget

# In layout units. In the smallest window, a gap is still the 44 pixels that a finger needs.
_GAP, _MIN_CARD, _MAX_CARD, _MIN_HEIGHT, _MAX_HEIGHT = 66, 100, 170, 112, 190
_SLIDE_MS, _WRONG_FOR_MS = 300, 650


class Backdrop(Node):
    """A widget that fills the window behind all others. It is told what room is left free."""

    flexible = True

    def __init__(self, make: Callable[[Box], Widget]) -> None:
        self._make = make

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(40, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        yield self._make(box)._replace(rect=Rect(0, 0, *viewport.size), is_backdrop=True)


class Line(Node):
    """Line-up's gaps and cards in turn. Like text, they go on to another row when one is full.

    Each card slides in from the place that `came_from` gives it, counted in gaps and cards.
    """

    flexible = True

    def __init__(
        self, cells: Sequence[Widget | None], came_from: Mapping[str, int], key: int
    ) -> None:
        self._cells, self._came_from, self._key = cells, came_from, key

    def measure(self, viewport: Viewport, width: float) -> Heights:
        rows = self._rows(width)
        return Heights(rows * _MIN_HEIGHT, rows * _MAX_HEIGHT)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        placed = []
        for n, cell in enumerate(self._cells):
            own = self._box_of(n, box)
            if cell and cell.id in self._came_from:
                start = self._box_of(self._came_from[cell.id], box).centred(own.w, own.h)
                left = min(max(start.x, box.x), box.right - own.w)
                offset = left - own.x, start.y - own.y - 50 * (cell.state is not None)
                # A wrong card first stays over the gap that it was put in.
                delay = _WRONG_FOR_MS * (cell.state == "error")
                cell = cell._replace(entrance=Entrance(self._key, offset, delay, _SLIDE_MS))
            placed += [cell._replace(rect=viewport.rect(own))] if cell else []
        # The new card comes last, to slide over the others.
        return iter(sorted(placed, key=lambda widget: widget.state is not None))

    def _rows(self, width: float) -> int:
        return ceil(len(self._cells) // 2 / max(1, (width - _GAP) // (_GAP + _MIN_CARD)))

    def _box_of(self, n: int, box: Box) -> Box:
        rows = self._rows(box.w)
        across = ceil(len(self._cells) // 2 / rows)
        card = min(_MAX_CARD, (box.w - _GAP) / across - _GAP)
        row = min(rows - 1, n // 2 // across)
        left = box.centred(across * (card + _GAP) + _GAP, 0).x
        x, height = left + (n // 2 - row * across) * (card + _GAP), min(box.h / rows, _MAX_HEIGHT)
        y = box.centred(0, rows * height).y + row * height + 5
        return Box(x + _GAP, y, card, height - 10) if n % 2 else Box(x, y, _GAP, height - 10)
