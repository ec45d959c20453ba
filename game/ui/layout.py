"""Nested boxes that place widgets in any window. A scene's view is a tree of them."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

from game.ui.viewport import Box, Viewport
from game.ui.widget import Entrance, Widget


class Heights(NamedTuple):
    """The height that a node needs, and the height that it can use."""

    minimum: float
    maximum: float


class Node:
    """A box in a scene's view. It is measured, and then places its widgets in the room it gets.

    By itself, a node is an empty space.
    """

    # In a row, nodes with a share divide the width that the others leave.
    share = 0.0
    # In a column, flexible nodes such as pictures grow only after text has all that it wants.
    flexible = False
    _measured: tuple[float, Heights] | None = None

    def width(self, viewport: Viewport) -> float:
        """The width that it would like."""
        return 0

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(0, 0)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return iter(())

    def heights(self, viewport: Viewport, width: float) -> Heights:
        """What `measure` says, remembered for the last width."""
        if self._measured is None or self._measured[0] != width:
            self._measured = width, self.measure(viewport, width)
        return self._measured[1]

    def grow(self, share: float = 1) -> "Node":
        """In a row, take this share of the spare width."""
        self.share = share
        return self


class Parent(Node):
    """A node with children. A child that is None is left out, which keeps conditions short."""

    def __init__(self, *children: Node | None, gap: float = 12) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap
        self.flexible = any(child.flexible for child in self.children)

    def gaps(self, count: int) -> float:
        return self.gap * max(0, count - 1)


class Column(Parent):
    """Children one above the other, in the middle of the space."""

    def width(self, viewport: Viewport) -> float:
        return max((child.width(viewport) for child in self.children), default=0)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        ranges = [child.heights(viewport, width) for child in self.children]
        gaps = self.gaps(len(ranges))
        return Heights(gaps + sum(s.minimum for s in ranges), gaps + sum(s.maximum for s in ranges))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        ranges = [child.heights(viewport, box.w) for child in self.children]
        heights = [each.minimum for each in ranges]
        spare = max(0, box.h - sum(heights) - self.gaps(len(ranges)))
        for flexible in (False, True):
            wishes = sorted(
                (each.maximum - each.minimum, i)
                for i, each in enumerate(ranges)
                if self.children[i].flexible == flexible
            )
            for served, (wish, i) in enumerate(wishes):
                extra = min(wish, spare / (len(wishes) - served))
                heights[i] += extra
                spare -= extra
        y = box.y + spare / 2
        for child, height in zip(self.children, heights, strict=True):
            yield from child.place(viewport, Box(box.x, y, box.w, height))
            y += height + self.gap


class TopColumn(Column):
    """A column that takes all the height there is, and starts at its top."""

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(super().measure(viewport, width).minimum, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return super().place(
            viewport, box._replace(h=min(box.h, super().measure(viewport, box.w).maximum))
        )


class Row(Parent):
    """Children side by side, in the middle of the space."""

    def width(self, viewport: Viewport) -> float:
        return sum(child.width(viewport) for child in self.children) + self.gaps(len(self.children))

    def widths(self, viewport: Viewport, width: float) -> list[float]:
        room = width - self.gaps(len(self.children))
        fixed = [0 if child.share else child.width(viewport) for child in self.children]
        shares = sum(child.share for child in self.children)
        squeeze = min(1, room * (0.7 if shares else 1) / (sum(fixed) or 1))
        left = room - squeeze * sum(fixed)
        return [
            left * child.share / shares if child.share else wanted * squeeze
            for child, wanted in zip(self.children, fixed, strict=True)
        ]

    def measure(self, viewport: Viewport, width: float) -> Heights:
        sized = zip(self.children, self.widths(viewport, width), strict=True)
        ranges = [child.heights(viewport, w) for child, w in sized] or [Heights(0, 0)]
        return Heights(max(each.minimum for each in ranges), max(each.maximum for each in ranges))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        widths = self.widths(viewport, box.w)
        x = box.x + (box.w - sum(widths) - self.gaps(len(widths))) / 2
        for child, width in zip(self.children, widths, strict=True):
            yield from child.place(viewport, Box(x, box.y, width, box.h))
            x += width + self.gap


class Flow(Row):
    """A centred row that goes on to further lines when it is too long, of even length if it can."""

    def rows(self, viewport: Viewport, width: float) -> Node:
        def fits(line: list[Node]) -> bool:
            return Row(*line, gap=self.gap).width(viewport) <= width + 0.01

        lines: list[list[Node]] = []
        for child in self.children:
            if lines and fits([*lines[-1], child]):
                lines[-1].append(child)
            else:
                lines.append([child])
        step = ceil(len(self.children) / max(1, len(lines))) or 1
        even = [self.children[start : start + step] for start in range(0, len(self.children), step)]
        lines = even if all(map(fits, even)) else lines
        return Column(*(Row(*line, gap=self.gap) for line in lines), gap=min(self.gap, 10))

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return self.rows(viewport, width).heights(viewport, width)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return self.rows(viewport, box.w).place(viewport, box)


class Stack(Parent):
    """Children on top of each other."""

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return self.children[0].heights(viewport, width)

    def width(self, viewport: Viewport) -> float:
        return self.children[0].width(viewport)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        for child in self.children:
            yield from child.place(viewport, box)


class SameSize(Stack):
    """Shows its first child, as large as the largest, so that neighbours line up."""

    def width(self, viewport: Viewport) -> float:
        return max(child.width(viewport) for child in self.children)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        height = max(child.heights(viewport, width).minimum for child in self.children)
        return Heights(height, height)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return self.children[0].place(viewport, box)


class Transformed(Stack):
    """Passes each of its child's widgets through a function."""

    def __init__(self, child: Node, alter: Callable[[Widget], Widget]) -> None:
        super().__init__(child)
        self.alter = alter

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return map(self.alter, super().place(viewport, box))


class Sized(Node):
    """Keeps its child to a width and a range of heights, in the middle of the space."""

    def __init__(
        self,
        child: Node,
        width: float = inf,
        *,
        min_height: float = 0,
        max_height: float | None = None,
    ) -> None:
        self.child, self.max_width = child, width
        self.minimum, self.maximum = min_height, max_height
        self.flexible = child.flexible

    def width(self, viewport: Viewport) -> float:
        return self.child.width(viewport) if self.max_width == inf else self.max_width

    def measure(self, viewport: Viewport, width: float) -> Heights:
        child = self.child.heights(viewport, min(width, self.max_width))
        minimum = max(child.minimum, self.minimum)
        return Heights(
            minimum, max(minimum, child.maximum if self.maximum is None else self.maximum)
        )

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        height = min(box.h, self.heights(viewport, box.w).maximum)
        return self.child.place(viewport, box.centred(min(box.w, self.max_width), height))


class Panel(Node):
    """A widget with other nodes on it."""

    def __init__(self, widget: Widget, child: Node, pad: tuple[float, float] = (24, 20)) -> None:
        self.widget, self.child = widget, child
        self.pad_x, self.pad_y = pad

    def width(self, viewport: Viewport) -> float:
        return self.child.width(viewport) + 2 * self.pad_x

    def measure(self, viewport: Viewport, width: float) -> Heights:
        minimum, maximum = self.child.heights(viewport, width - 2 * self.pad_x)
        return Heights(minimum + 2 * self.pad_y, maximum + 2 * self.pad_y)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(rect=viewport.rect(box))
        inner = box.centred(box.w - 2 * self.pad_x, box.h - 2 * self.pad_y)
        yield from self.child.place(viewport, inner)


class Picture(Node):
    """A widget of a fixed shape, as large as there is room for between two heights."""

    flexible = True

    def __init__(
        self,
        widget: Widget,
        aspect: float,
        minimum: float,
        maximum: float = inf,
        *,
        scale: float = 1,
    ) -> None:
        self.widget, self.aspect, self.scale = widget, aspect, scale
        self.minimum, self.maximum = minimum, maximum

    def width(self, viewport: Viewport) -> float:
        return self.minimum * self.aspect

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(
            min(self.minimum, width / self.aspect), min(self.maximum, width / self.aspect)
        )

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        height = min(box.h, self.maximum, box.w / self.aspect) * self.scale
        yield self.widget._replace(rect=viewport.rect(box.centred(height * self.aspect, height)))


class Fill(Node):
    """A widget that fills the width, and a height between two limits."""

    flexible = True

    def __init__(self, widget: Widget, minimum: float, maximum: float) -> None:
        self.widget, self.limits = widget, Heights(minimum, maximum)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return self.limits

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(
            rect=viewport.rect(box.centred(box.w, min(box.h, self.limits.maximum)))
        )


class Grid(Node):
    """Widgets row by row, on a widget that holds them. The cells fill the width if they can."""

    flexible = True
    ASPECTS, MIN_CELL, MAX_CELL = (0.8, 2), 40, 190

    def __init__(self, holder: Widget, cells: Sequence[Widget], columns: int) -> None:
        self.holder, self.cells, self.columns = holder, cells, columns
        self.rows = ceil(len(cells) / columns)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        maximum = min(self.MAX_CELL, width / self.columns / self.ASPECTS[0])
        return Heights(self.rows * min(maximum, self.MIN_CELL), self.rows * maximum)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        h = min(box.h, self.heights(viewport, box.w).maximum) / self.rows
        w = min(box.w / self.columns, h * self.ASPECTS[1])
        board, gap = box.centred(w * self.columns, h * self.rows), min(14, h * 0.11)
        yield self.holder._replace(rect=viewport.rect(board))
        for i, cell in enumerate(self.cells):
            row, column = divmod(i, self.columns)
            place = Box(board.x + column * w, board.y + row * h, w, h)
            yield cell._replace(rect=viewport.rect(place.centred(w - gap, h - gap)))


class Areas(Node):
    """Puts each node in a box of its own, wherever the others are. This is how a stage stays put.

    The boxes are in the window's units. If a node cannot fit in its box, the screen shrinks.
    """

    def __init__(self, *areas: tuple[Box, Node | None]) -> None:
        self.areas = [(box, node) for box, node in areas if node is not None]

    def measure(self, viewport: Viewport, width: float) -> Heights:
        fits = all(node.heights(viewport, box.w).minimum <= box.h + 0.5 for box, node in self.areas)
        return Heights(0 if fits else inf, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        for own_box, node in self.areas:
            yield from node.place(viewport, own_box)


class Zoomed(Node):
    """Its child at a size of its own, whatever the text size: for text that lies on a picture."""

    def __init__(self, child: Node, zoom: float) -> None:
        self.child, self.zoom = child, zoom

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        inner = viewport._replace(unit=viewport.unit * self.zoom, text_scale=1)
        x, y, w, h = (part / self.zoom for part in box)
        return self.child.place(inner, Box(x, y, w, h))


def entering(node: Node, entrance: Entrance) -> Node:
    """The node, with all of its widgets moving into place together."""
    return Transformed(node, lambda widget: widget._replace(entrance=entrance))


def spoken_first(node: Node) -> Node:
    return Transformed(node, lambda widget: widget._replace(urgent=True))


def part_of(control_id: str, node: Node) -> Node:
    """The node, with all of its widgets following the hover and the press of a control."""
    return Transformed(node, lambda widget: widget._replace(part_of=control_id))
