"""Nested boxes that place widgets in any window. A scene's view is a tree of them."""

from collections.abc import Callable, Container, Iterator
from copy import copy
from math import inf
from typing import Any, NamedTuple

from game.engine.ui.sizes import Box, Length, Scaled, with_text  # noqa: F401 - for scenes
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Widget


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
    _measured: tuple[Viewport, float, Heights] | None = None

    def is_shown(self, viewport: Viewport) -> bool:
        """A node that is not shown takes no room in its parent, not even a gap."""
        return True

    def width(self, viewport: Viewport) -> float:
        """The width that it would like."""
        return 0

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(0, 0)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return iter(())

    def heights(self, viewport: Viewport, width: float) -> Heights:
        """What `measure` says, remembered for the last viewport and width."""
        if self._measured is None or self._measured[:2] != (viewport, width):
            self._measured = viewport, width, self.measure(viewport, width)
        return self._measured[2]

    def grow(self, share: float = 1) -> "Node":
        """A copy of the node that takes this share of a row's spare width."""
        grown = copy(self)
        grown.share = share
        return grown


class Parent(Node):
    """A node with children. A child that is None is left out, which keeps conditions short."""

    def __init__(self, *children: Node | None, gap: Length = 12) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap
        self.flexible = any(child.flexible for child in self.children)

    def shown(self, viewport: Viewport) -> list[Node]:
        return [child for child in self.children if child.is_shown(viewport)]

    def gaps(self, viewport: Viewport, count: int) -> float:
        return viewport.length(self.gap) * max(0, count - 1)


class Column(Parent):
    """Children one above the other, in the middle of the space."""

    def width(self, viewport: Viewport) -> float:
        return max((child.width(viewport) for child in self.shown(viewport)), default=0)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        ranges = [child.heights(viewport, width) for child in self.shown(viewport)]
        gaps = self.gaps(viewport, len(ranges))
        return Heights(gaps + sum(s.minimum for s in ranges), gaps + sum(s.maximum for s in ranges))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        children = self.shown(viewport)
        ranges = [child.heights(viewport, box.w) for child in children]
        heights = [each.minimum for each in ranges]
        spare = max(0, box.h - sum(heights) - self.gaps(viewport, len(ranges)))
        for flexible in (False, True):
            served_now = (i for i, child in enumerate(children) if child.flexible == flexible)
            wishes = sorted((ranges[i].maximum - ranges[i].minimum, i) for i in served_now)
            for served, (wish, i) in enumerate(wishes):
                extra = min(wish, spare / (len(wishes) - served))
                heights[i] += extra
                spare -= extra
        y = box.y + spare / 2
        for child, height in zip(children, heights, strict=True):
            yield from child.place(viewport, Box(box.x, y, box.w, height))
            y += height + viewport.length(self.gap)


class TopColumn(Column):
    """A column that takes all the height there is, and starts at its top."""

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(super().measure(viewport, width).minimum, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        height = min(box.h, super().measure(viewport, box.w).maximum)
        return super().place(viewport, box._replace(h=height))


class Row(Parent):
    """Children side by side, in the middle of the space."""

    def width(self, viewport: Viewport) -> float:
        widths = [child.width(viewport) for child in self.shown(viewport)]
        return sum(widths) + self.gaps(viewport, len(widths))

    def _widths(self, viewport: Viewport, width: float) -> list[float]:
        children = self.shown(viewport)
        room = width - self.gaps(viewport, len(children))
        fixed = [0 if child.share else child.width(viewport) for child in children]
        shares = sum(child.share for child in children)
        squeeze = min(1, room * (0.7 if shares else 1) / (sum(fixed) or 1))
        left = room - squeeze * sum(fixed)
        pairs = zip(children, fixed, strict=True)
        return [left * each.share / shares if each.share else own * squeeze for each, own in pairs]

    def measure(self, viewport: Viewport, width: float) -> Heights:
        sized = zip(self.shown(viewport), self._widths(viewport, width), strict=True)
        ranges = [child.heights(viewport, w) for child, w in sized] or [Heights(0, 0)]
        return Heights(max(each.minimum for each in ranges), max(each.maximum for each in ranges))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        widths = self._widths(viewport, box.w)
        x = box.x + (box.w - sum(widths) - self.gaps(viewport, len(widths))) / 2
        for child, width in zip(self.shown(viewport), widths, strict=True):
            yield from child.place(viewport, Box(x, box.y, width, box.h))
            x += width + viewport.length(self.gap)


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


class AtLeft(Stack):
    """Its child at the width that it would like, on the left of the space."""

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return super().measure(viewport, min(width, self.width(viewport) + 0.01))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return super().place(viewport, box._replace(w=min(box.w, self.width(viewport) + 0.01)))


class Transformed(Stack):
    """Passes each of its child's widgets through a function."""

    def __init__(self, child: Node, alter: Callable[[Widget], Widget]) -> None:
        super().__init__(child)
        self._alter, self.share = alter, child.share

    def is_shown(self, viewport: Viewport) -> bool:
        return self.children[0].is_shown(viewport)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return map(self._alter, super().place(viewport, box))


class Sized(Node):
    """Keeps its child to a width and a range of heights, in the middle of the space."""

    def __init__(
        self,
        child: Node,
        width: Length = inf,
        *,
        min_height: Length = 0,
        max_height: float | None = None,
    ) -> None:
        self.child, self._max_width = child, width
        self._minimum, self._maximum = min_height, max_height
        self.flexible = child.flexible

    def width(self, viewport: Viewport) -> float:
        if self._max_width == inf:
            return self.child.width(viewport)
        return viewport.length(self._max_width)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        child = self.child.heights(viewport, min(width, viewport.length(self._max_width)))
        minimum = max(child.minimum, viewport.length(self._minimum))
        maximum = child.maximum if self._maximum is None else self._maximum
        return Heights(minimum, max(minimum, maximum))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        width = min(box.w, viewport.length(self._max_width))
        height = min(box.h, self.heights(viewport, box.w).maximum)
        return self.child.place(viewport, box.centred(width, height))


class Trimmed(Stack):
    """Its child, with a share of its height cut from the top and from the bottom.

    A large figure has much empty room above and below it, which its neighbours may use.
    """

    def __init__(self, child: Node, share: float) -> None:
        super().__init__(child)
        self.kept = 1 - 2 * share

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(*(height * self.kept for height in super().measure(viewport, width)))


class Panel(Node):
    """A widget with other nodes on it. `pad` is the margin around those, across and down."""

    def __init__(self, widget: Widget, child: Node, pad: tuple[Length, Length] = (24, 20)) -> None:
        self.widget, self.child, self.pad = widget, child, pad

    def _margins(self, viewport: Viewport) -> tuple[float, float]:
        return 2 * viewport.length(self.pad[0]), 2 * viewport.length(self.pad[1])

    def width(self, viewport: Viewport) -> float:
        return self.child.width(viewport) + self._margins(viewport)[0]

    def measure(self, viewport: Viewport, width: float) -> Heights:
        across, down = self._margins(viewport)
        minimum, maximum = self.child.heights(viewport, width - across)
        return Heights(minimum + down, maximum + down)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        across, down = self._margins(viewport)
        yield self.widget._replace(rect=viewport.rect(box))
        yield from self.child.place(viewport, box.centred(box.w - across, box.h - down))


def altered(node: Node, only: str = "", **fields: Any) -> Node:
    """The node, with these fields set in all of its widgets, or in the one whose id is `only`."""
    return Transformed(node, lambda w: w._replace(**fields) if only in ("", w.id) else w)


def spoken_on_request(node: Node, only: Container[str] | None = None) -> Node:
    """The node, or some of its widgets, silent until the player has the whole screen read."""

    def silenced(widget: Widget) -> Widget:
        if only is not None and widget.id not in only:
            return widget
        return widget._replace(speech="", detail=widget.detail or widget.speech)

    return Transformed(node, silenced)


def lay_out(root: Node, viewport: Viewport) -> tuple[list[Widget], Viewport]:
    """Place a view's widgets. If they cannot fit, the text shrinks, and then everything.

    Returns the widgets, and the viewport that they were laid out for in the end.
    """
    for tries_left in reversed(range(20)):
        is_enlarged = viewport.text_scale > 1
        if root.heights(viewport, viewport.width).minimum <= viewport.height or not tries_left:
            widgets = list(root.place(viewport, Box(0, 0, viewport.width, viewport.height)))
            if not (is_enlarged and any(widget.lines.is_cramped for widget in widgets)):
                break
        if is_enlarged:
            viewport = viewport._replace(text_scale=max(1, viewport.text_scale - 0.125))
        else:
            viewport = viewport._replace(unit=viewport.unit * 0.94)
    return sorted(widgets, key=lambda widget: not widget.is_backdrop), viewport
