"""Layout nodes that adapt a screen to small windows, tall windows and large text.

A scene describes its screen once, with these nodes in it, and never looks at the window itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from math import ceil

from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Heights, Node, Parent, Row
from game.engine.ui.sizes import Box, Length
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Widget


class Adaptive(Node, ABC):
    """The base of the nodes that choose their layout once they know the window and their width."""

    _arranged: tuple[Viewport, float, Node] | None = None

    @abstractmethod
    def arrange(self, viewport: Viewport, width: float) -> Node:
        """The node to show in this one's place."""

    def arranged(self, viewport: Viewport, width: float) -> Node:
        if self._arranged is None or self._arranged[:2] != (viewport, width):
            self._arranged = viewport, width, self.arrange(viewport, width)
        return self._arranged[2]

    def width(self, viewport: Viewport) -> float:
        return self.arrange(viewport, viewport.width).width(viewport)

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return self.arranged(viewport, width).heights(viewport, width)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        return self.arranged(viewport, box.w).place(viewport, box)


class Flow(Adaptive, Parent):
    """A centred row that goes on to further lines when it is too long, of even length if it can."""

    def width(self, viewport: Viewport) -> float:
        return Row(*self.children, gap=self.gap).width(viewport)

    def arrange(self, viewport: Viewport, width: float) -> Node:
        def fits(line: list[Node]) -> bool:
            return Row(*line, gap=gap).width(viewport) <= width + 0.01

        children, gap = self.shown(viewport), viewport.length(self.gap)
        lines: list[list[Node]] = []
        for child in children:
            if lines and fits([*lines[-1], child]):
                lines[-1].append(child)
            else:
                lines.append([child])
        even = in_rows(children, ceil(len(children) / max(1, len(lines))) or 1)
        lines = even if all(map(fits, even)) else lines
        return Column(*(Row(*line, gap=gap) for line in lines), gap=min(gap, 10))


class FitColumns(Adaptive):
    """Calls `build` with the number of columns of this width that there is room for."""

    def __init__(self, column_width: Length, build: Callable[[int], Node], gap: float = 0) -> None:
        self._column_width, self.build, self.gap = column_width, build, gap

    def arrange(self, viewport: Viewport, width: float) -> Node:
        step = viewport.length(self._column_width) + self.gap
        return self.build(max(1, int((width + self.gap) / step)))


class IfItFits(Adaptive):
    """Its first node if there is room for the width that it would like, and else the other."""

    def __init__(self, first: Node, other: Node) -> None:
        self.first, self.other = first, other

    def arrange(self, viewport: Viewport, width: float) -> Node:
        return self.first if self.first.width(viewport) <= width else self.other


class ByDevice(Adaptive):
    """Calls `build` with the device that was used last, for a hint that names its buttons."""

    def __init__(self, build: Callable[[Device], Node]) -> None:
        self.build = build

    def arrange(self, viewport: Viewport, width: float) -> Node:
        return self.build(viewport.device)


class Either(Adaptive):
    """Shows its usual node, or the other one in a window where `test` is true. None is nothing."""

    def __init__(
        self, usual: Node | None, other: Node | None, test: Callable[[Viewport], bool]
    ) -> None:
        self.usual, self.other, self.test = usual, other, test
        self.flexible = bool(usual and usual.flexible)

    def chosen(self, viewport: Viewport) -> Node | None:
        return self.other if self.test(viewport) else self.usual

    def is_shown(self, viewport: Viewport) -> bool:
        return (node := self.chosen(viewport)) is not None and node.is_shown(viewport)

    def arrange(self, viewport: Viewport, width: float) -> Node:
        return self.chosen(viewport) or Node()


def by_shape(wide: Node | None, tall: Node | None) -> Node:
    return Either(wide, tall, lambda viewport: viewport.tall)


def by_width(least: Length, roomy: Node | None, narrow: Node | None) -> Node:
    """`narrow` is shown in a window that is less than so many layout units wide."""
    return Either(roomy, narrow, lambda viewport: viewport.width < viewport.length(least))


def by_text_size(usual: Node | None, large: Node | None) -> Node:
    """`large` is shown if the player has chosen larger text than usual."""
    return Either(usual, large, lambda viewport: viewport.chosen_text_scale > 1)


def hidden_with_large_text(node: Node | None) -> Node:
    """A part that the screen can do without, and that makes way for large text."""
    return by_text_size(node, None)


def row_or_column(*children: Node | None, gap: float = 12, tall_gap: float | None = None) -> Node:
    """Children side by side, or one above the other in a tall window."""
    return by_shape(Row(*children, gap=gap), Column(*children, gap=tall_gap or gap))


def in_rows(cells: Sequence[Node], across: int) -> list[list[Node]]:
    """The cells, divided into rows of so many. The last row may be shorter."""
    return [list(cells[start : start + across]) for start in range(0, len(cells), across)]


def grid_of(cells: Sequence[Node], across: int, gap: float = 12) -> Node:
    return Column(*(Row(*row, gap=gap) for row in in_rows(cells, across)), gap=gap)
