"""Nested boxes that place widgets in any window. A scene's view is a tree of them."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

from game.ui.frame import Box, Frame
from game.ui.widget import Widget


class Span(NamedTuple):
    """The least height that a node needs, and the most that it can use."""

    least: float
    most: float


class Node:
    """By itself, an empty space."""

    # In a row, nodes with a share divide the width that the others leave.
    share = 0.0
    # In a column, pictures get more than their least height only after text has all it wants.
    yields = False
    _measured: tuple[float, Span] | None = None

    def width(self, frame: Frame) -> float:
        """The width that it would like."""
        return 0

    def measure(self, frame: Frame, width: float) -> Span:
        return Span(0, 0)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        return iter(())

    def span(self, frame: Frame, width: float) -> Span:
        if self._measured is None or self._measured[0] != width:
            self._measured = width, self.measure(frame, width)
        return self._measured[1]

    def sharing(self, share: float = 1) -> "Node":
        self.share = share
        return self


class Group(Node):
    """A child that is None is left out, which keeps conditions short."""

    def __init__(self, *children: Node | None, gap: float = 12) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap
        self.yields = any(child.yields for child in self.children)

    def gaps(self, count: int) -> float:
        return self.gap * max(0, count - 1)


class Column(Group):
    def width(self, frame: Frame) -> float:
        return max((child.width(frame) for child in self.children), default=0)

    def measure(self, frame: Frame, width: float) -> Span:
        spans = [child.span(frame, width) for child in self.children]
        gaps = self.gaps(len(spans))
        return Span(gaps + sum(s.least for s in spans), gaps + sum(s.most for s in spans))

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        spans = [child.span(frame, box.w) for child in self.children]
        heights = [span.least for span in spans]
        spare = max(0, box.h - sum(heights) - self.gaps(len(spans)))
        for yielding in (False, True):
            wishes = sorted(
                (span.most - span.least, i)
                for i, span in enumerate(spans)
                if self.children[i].yields == yielding
            )
            for served, (wish, i) in enumerate(wishes):
                extra = min(wish, spare / (len(wishes) - served))
                heights[i] += extra
                spare -= extra
        y = box.y + spare / 2
        for child, height in zip(self.children, heights, strict=True):
            yield from child.place(frame, Box(box.x, y, box.w, height))
            y += height + self.gap


class Sheet(Column):
    """A column that starts at the top of all the room there is."""

    def measure(self, frame: Frame, width: float) -> Span:
        return Span(super().measure(frame, width).least, inf)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        return super().place(frame, box._replace(h=min(box.h, super().measure(frame, box.w).most)))


class Row(Group):
    def width(self, frame: Frame) -> float:
        return sum(child.width(frame) for child in self.children) + self.gaps(len(self.children))

    def widths(self, frame: Frame, width: float) -> list[float]:
        room = width - self.gaps(len(self.children))
        fixed = [0 if child.share else child.width(frame) for child in self.children]
        shares = sum(child.share for child in self.children)
        squeeze = min(1, room * (0.7 if shares else 1) / (sum(fixed) or 1))
        left = room - squeeze * sum(fixed)
        return [
            left * child.share / shares if child.share else wanted * squeeze
            for child, wanted in zip(self.children, fixed, strict=True)
        ]

    def measure(self, frame: Frame, width: float) -> Span:
        sized = zip(self.children, self.widths(frame, width), strict=True)
        spans = [child.span(frame, w) for child, w in sized] or [Span(0, 0)]
        return Span(max(span.least for span in spans), max(span.most for span in spans))

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        widths = self.widths(frame, box.w)
        x = box.x + (box.w - sum(widths) - self.gaps(len(widths))) / 2
        for child, width in zip(self.children, widths, strict=True):
            yield from child.place(frame, Box(x, box.y, width, box.h))
            x += width + self.gap


class Flow(Row):
    """A centred row that goes on to further lines, of even length, when it is too long."""

    def rows(self, frame: Frame, width: float) -> Node:
        wanted = [child.width(frame) for child in self.children]
        for count in range(1, len(wanted) + 1):
            step = ceil(len(wanted) / count)
            starts = range(0, len(wanted), step)
            if all(sum(wanted[s : s + step]) + self.gaps(step) <= width + 0.01 for s in starts):
                break
        else:
            step = 1
        lines = (self.children[s : s + step] for s in range(0, len(wanted), step))
        return Column(*(Row(*line, gap=self.gap) for line in lines), gap=min(self.gap, 10))

    def measure(self, frame: Frame, width: float) -> Span:
        return self.rows(frame, width).span(frame, width)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        return self.rows(frame, box.w).place(frame, box)


class Stack(Group):
    """Children on top of each other."""

    def measure(self, frame: Frame, width: float) -> Span:
        return self.children[0].span(frame, width)

    def width(self, frame: Frame) -> float:
        return self.children[0].width(frame)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        for child in self.children:
            yield from child.place(frame, box)


class Level(Stack):
    """Shows its first child, as large as the largest, so that neighbours line up."""

    def width(self, frame: Frame) -> float:
        return max(child.width(frame) for child in self.children)

    def measure(self, frame: Frame, width: float) -> Span:
        height = max(child.span(frame, width).least for child in self.children)
        return Span(height, height)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        return self.children[0].place(frame, box)


class Altered(Stack):
    """Passes each of its child's widgets through a function."""

    def __init__(self, child: Node, alter: Callable[[Widget], Widget]) -> None:
        super().__init__(child)
        self.alter = alter

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        return map(self.alter, super().place(frame, box))


class Sized(Node):
    """Keeps its child to a width and a range of heights, in the middle of the space."""

    def __init__(
        self, child: Node, width: float = inf, least: float = 0, most: float | None = None
    ) -> None:
        self.child, self.most_width, self.least, self.most = child, width, least, most
        self.yields = child.yields

    def width(self, frame: Frame) -> float:
        return self.child.width(frame) if self.most_width == inf else self.most_width

    def measure(self, frame: Frame, width: float) -> Span:
        span = self.child.span(frame, min(width, self.most_width))
        least = max(span.least, self.least)
        return Span(least, max(least, span.most if self.most is None else self.most))

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        height = min(box.h, self.span(frame, box.w).most)
        return self.child.place(frame, box.centred(min(box.w, self.most_width), height))


class Panel(Node):
    """A widget with other nodes on it."""

    def __init__(self, widget: Widget, child: Node, pad: tuple[float, float] = (24, 20)) -> None:
        self.widget, self.child = widget, child
        self.pad_x, self.pad_y = pad

    def width(self, frame: Frame) -> float:
        return self.child.width(frame) + 2 * self.pad_x

    def measure(self, frame: Frame, width: float) -> Span:
        least, most = self.child.span(frame, width - 2 * self.pad_x)
        return Span(least + 2 * self.pad_y, most + 2 * self.pad_y)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(rect=frame.rect(box))
        inner = box.centred(box.w - 2 * self.pad_x, box.h - 2 * self.pad_y)
        yield from self.child.place(frame, inner)


class Picture(Node):
    """A widget that its role draws, as large as there is room for."""

    yields = True

    def __init__(
        self, widget: Widget, aspect: float, least: float, most: float = inf, scale: float = 1
    ) -> None:
        self.widget, self.aspect, self.scale = widget, aspect, scale
        self.least, self.most = least, most

    def width(self, frame: Frame) -> float:
        return self.least * self.aspect

    def measure(self, frame: Frame, width: float) -> Span:
        return Span(min(self.least, width / self.aspect), min(self.most, width / self.aspect))

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        height = min(box.h, self.most, box.w / self.aspect) * self.scale
        yield self.widget._replace(rect=frame.rect(box.centred(height * self.aspect, height)))


class Fill(Node):
    """A widget that its role draws in any shape."""

    yields = True

    def __init__(self, widget: Widget, least: float, most: float) -> None:
        self.widget, self.heights = widget, Span(least, most)

    def measure(self, frame: Frame, width: float) -> Span:
        return self.heights

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(
            rect=frame.rect(box.centred(box.w, min(box.h, self.heights.most)))
        )


class Grid(Node):
    """Widgets row by row, in cells that are close to square, on a widget that holds them."""

    yields = True
    ASPECTS, LEAST_CELL, MOST_CELL = (0.8, 1.2), 46, 190

    def __init__(self, holder: Widget, cells: Sequence[Widget], columns: int) -> None:
        self.holder, self.cells, self.columns = holder, cells, columns
        self.rows = ceil(len(cells) / columns)

    def measure(self, frame: Frame, width: float) -> Span:
        most = min(self.MOST_CELL, width / self.columns / self.ASPECTS[0])
        return Span(self.rows * min(most, self.LEAST_CELL), self.rows * most)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        h = min(box.h, self.span(frame, box.w).most) / self.rows
        w = min(box.w / self.columns, h * self.ASPECTS[1])
        board, gap = box.centred(w * self.columns, h * self.rows), min(14, h * 0.11)
        yield self.holder._replace(rect=frame.rect(board))
        for i, cell in enumerate(self.cells):
            row, column = divmod(i, self.columns)
            place = Box(board.x + column * w, board.y + row * h, w, h)
            yield cell._replace(rect=frame.rect(place.centred(w - gap, h - gap)))
