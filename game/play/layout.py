"""The layout of a game's screens, whose parts stay in place from the start to the result."""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple, Protocol

from game.engine.ui.adaptive import Adaptive
from game.engine.ui.layout import Areas, Heights, Node, Row
from game.engine.ui.sizes import Box
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Widget
from game.play.page import MARGIN, MAX_WIDTH

GAP = 12
TILE_ASPECT, LARGEST_TILE = 0.9, 150
# A node, and the box that it is put in.
Area = tuple[Box, Node | None]


class Regions:
    """The window, divided from the top into a header, a body, a footer for buttons, and a hint."""

    def __init__(self, viewport: Viewport) -> None:
        self.tall, self.has_large_text = viewport.tall, viewport.has_large_text
        self.window = window = Box(0, 0, viewport.width, viewport.height)
        self.larger = larger = viewport.chosen_text_scale - 1
        footer_height, hint_height = 82, 26 + 22 * larger
        content = window.centred(min(window.w - 2 * MARGIN[0], MAX_WIDTH), window.h - GAP)
        self.header, rest = content._replace(y=GAP).split_down(60 + 44 * larger, 4)
        self.body, rest = rest.split_down(rest.h - footer_height - hint_height - GAP - 4, GAP - 4)
        self.footer, rest = rest.split_down(footer_height, 2)
        self.hint = rest._replace(h=hint_height)

    @property
    def whole_body(self) -> Box:
        """The body with the footer's room, for a screen that has no buttons there."""
        return self.body._replace(h=self.footer.bottom - self.body.y)


class Arrangement(Protocol):
    """Puts some of a game's nodes into the regions. A game can have its own, in its layout.py."""

    def areas(self, regions: Regions) -> Sequence[Area]:
        """Each node with its box, in speech and focus order. A window-filling one goes behind."""


class GameFrame(Adaptive):
    """A whole screen of a game: its title and figures, its arrangements, and its hint."""

    def __init__(
        self, title: Node, figures: Node, parts: Sequence[Arrangement], hint: Node
    ) -> None:
        self.title, self.figures, self.parts, self.hint = title, figures, parts, hint

    def arrange(self, viewport: Viewport, width: float) -> Node:
        regions = Regions(viewport)
        header = Row(self.title.grow(), self.figures, gap=20)
        # A long notice grows upwards, over whatever is there.
        height = max(regions.hint.h, self.hint.heights(viewport, regions.hint.w).minimum)
        foot = regions.hint._replace(y=regions.hint.bottom - height, h=height)
        areas = [area for part in self.parts for area in part.areas(regions)]
        areas = [(regions.header, header), *areas, (foot, self.hint)]
        return Areas(*sorted(areas, key=lambda area: area[0] != regions.window))


class Body(NamedTuple):
    """One node in the whole body, and in the footer's room too unless that has buttons."""

    node: Node
    buttons: Node | None = None

    def areas(self, regions: Regions) -> Sequence[Area]:
        if self.buttons is None:
            return [(regions.whole_body, self.node)]
        return [(regions.body, self.node), (regions.footer, self.buttons)]


class StageAndSide(NamedTuple):
    """A board or a picture, and a column beside it or below it, which is spoken first."""

    stage: Node
    side: Node

    def areas(self, regions: Regions) -> Sequence[Area]:
        body = regions.whole_body
        if regions.tall:
            stage, side = body.split_down(body.h * 0.46, GAP)
        else:
            stage, side = body.split_across(body.w * (0.38 if regions.has_large_text else 0.47), 28)
        return [(side, self.side), (stage, self.stage)]


class Flanked(NamedTuple):
    """A stage in the middle, with a column on each side, or with both under it in a tall window."""

    left: Node
    stage: Node
    right: Node
    share: float  # of the width, for the stage

    def areas(self, regions: Regions) -> Sequence[Area]:
        body = regions.whole_body
        if regions.tall:
            stage, lower = body.split_down(body.h * 0.62, GAP)
            left, right = lower.split_across(lower.w / 2 - GAP, 2 * GAP)
        else:
            stage = body.centred(body.w * self.share, body.h)
            left = body._replace(w=(body.w - stage.w) / 2 - GAP)
            right = left._replace(x=body.right - left.w)
        return [(left, self.left), (stage, self.stage), (right, self.right)]


class Crowd(Node):
    """Tiles in the rows that let them be largest."""

    flexible = True

    def __init__(self, tiles: Sequence[Widget]) -> None:
        self.tiles = tiles

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(60, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        count = len(self.tiles)

        def height(columns: int) -> float:
            return min(LARGEST_TILE, box.w / columns / TILE_ASPECT, box.h / ceil(count / columns))

        columns = max(range(count, 0, -1), key=height, default=1)
        for n, tile in enumerate(self.tiles):
            h = height(columns)
            w = min(box.w / columns, h * 1.2)
            grid = box.centred(w * columns, h * ceil(count / columns))
            row, column = divmod(n, columns)
            yield tile._replace(
                rect=viewport.rect(
                    Box(grid.x + column * w, grid.y + row * h, w, h).centred(w - 4, h - 4)
                )
            )
