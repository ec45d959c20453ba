"""The top of a screen: a title on the left, and buttons or figures on the right."""

from game.engine.ui.adaptive import Adaptive, Flow
from game.engine.ui.layout import Column, Node, Row, Sized, with_text
from game.engine.ui.viewport import Viewport


class Header(Adaptive):
    """A title and other controls, which go on a second line if there is no room beside it."""

    TITLE_WIDTH, GAP, HEIGHT = with_text(470), 14, 60

    def __init__(self, back: Node | None, title: Node, *others: Node | None) -> None:
        self.left, self.right = Row(back, title.grow(), gap=self.GAP), Flow(*others, gap=12)

    def arrange(self, viewport: Viewport, width: float) -> Node:
        if not self.right.children:
            return Sized(self.left, min_height=self.HEIGHT)
        title_width = min(self.left.width(viewport), viewport.length(self.TITLE_WIDTH))
        if title_width + self.GAP + self.right.width(viewport) <= width:
            return Sized(Row(self.left.grow(), self.right, gap=self.GAP), min_height=self.HEIGHT)
        return Column(self.left, self.right, gap=6)
