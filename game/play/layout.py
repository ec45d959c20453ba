"""The layout of a game's screens, whose parts stay in place from the start to the result."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.engine.ui.adaptive import Adaptive
from game.engine.ui.layout import Areas, Column, Node, Row, Sized
from game.engine.ui.sizes import Box
from game.engine.ui.viewport import Viewport
from game.engine.widgets.buttons import MIN_TARGET
from game.play.page import MARGIN, MAX_WIDTH

GAP = 12
# A node, and the box that it is put in.
Area = tuple[Box, Node | None]


class Regions:
    """The window, divided from the top into a header, a body, a footer for buttons, and a hint."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.tall, self.has_large_text = (
            viewport,
            viewport.tall,
            viewport.has_large_text,
        )
        self.window = window = Box(0, 0, viewport.width, viewport.height)
        self.larger = larger = viewport.chosen_text_scale - 1
        # Two rows where the result's code and buttons do not fit in one.
        self.footer_rows = 2 if self.tall or (window.w < 1200 and not larger) else 1
        footer_height = 66 + 24 * larger + (self.footer_rows - 1) * (56 + 12 * larger)
        header_height, hint_height = (62 + 44 * larger) * (1 + self.tall), 28 + 22 * larger
        content = window.centred(min(window.w - 2 * MARGIN[0], MAX_WIDTH), window.h - GAP)
        self.header, rest = content._replace(y=GAP).split_down(header_height, GAP)
        self.body, rest = rest.split_down(rest.h - footer_height - hint_height - GAP - 6, GAP)
        self.footer, rest = rest.split_down(footer_height, 2)
        self.hint = rest._replace(h=hint_height)

    @property
    def stage_and_side(self) -> tuple[Box, Box]:
        """The usual division of the body: a large stage, and a column beside it or below it."""
        if self.tall:
            return self.body.split_down(self.body.h * 0.53, GAP)
        return self.body.split_across(self.body.w * 0.61, 28)

    def over_footer(self, box: Box) -> Box:
        """The box, made longer to cover the footer, for a screen that has no buttons there."""
        return box._replace(h=self.footer.bottom - box.y)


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
        header: Node = Row(self.title.grow(), self.figures, gap=20)
        if regions.tall and self.figures.width(viewport) > MIN_TARGET:
            header = Column(self.title, self.figures, gap=4)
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
            return [(regions.over_footer(regions.body), self.node)]
        return [(regions.body, self.node), (regions.footer, self.buttons)]


class StageAndSide(NamedTuple):
    """The board or a picture on the large stage, with a column of text beside it or below it."""

    stage: Node
    side: Node
    buttons: Node | None = None
    side_first: bool = False  # in the order of speech and focus
    may_cover_footer: bool = False  # whether the side may cover the footer if short of room

    def areas(self, regions: Regions) -> Sequence[Area]:
        stage, side = regions.stage_and_side
        if self.may_cover_footer and (regions.tall or regions.has_large_text):
            side = regions.over_footer(side)
        both = [(stage, self.stage), (side, self.side)]
        return [*(reversed(both) if self.side_first else both), (regions.footer, self.buttons)]


class ResultFooter(NamedTuple):
    """A node in the left corner, and the main button in the middle or in the right corner."""

    corner: Node | None
    others: Sequence[Node]
    main: Node
    centred: bool

    def areas(self, regions: Regions) -> Sequence[Area]:
        def aligned(node: Node | None, room: Box, side: float) -> Area:
            width = min(room.w, node.width(regions.viewport) if node else 0)
            return room._replace(x=room.x + (room.w - width) * side, w=width), node

        box, corner = regions.footer, None if regions.has_large_text else self.corner
        row, all_buttons = Row(*self.others), Row(*self.others, self.main)
        if regions.footer_rows == 2:
            upper, lower = box.split_down(box.h * 0.42, 4)
            left, right = lower.split_across(lower.w * 0.56, 16)
            main = right if corner else lower, Row(Sized(self.main, 340))
            return [(upper, row), aligned(corner, left, 0), main]
        if regions.has_large_text:
            return [(box, all_buttons)]
        if self.centred:
            left, rest = box.split_across(box.w / 2 - 150, 16)
            middle, right = rest.split_across(268, 16)
            return [aligned(corner, left, 0), (middle, self.main), aligned(row, right, 1)]
        left, right = box.split_across(box.w * 0.33, 16)
        return [aligned(corner, left, 0), aligned(all_buttons, right, 1)]
