"""Where the parts of Higher or Lower's screens go, and which part of the map they leave free."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.ui.layout import Column, Node, Row, entering
from game.engine.ui.sizes import Box
from game.engine.ui.widget import Entrance
from game.engine.widgets.panels import panel
from game.play.layout import Area, Regions

MIDDLE_WIDTH, CARD_HEIGHT = 136, 262


class CardsOnMap(NamedTuple):
    """A question: the two cards along the bottom, the streak at the top, and the map between."""

    known: Node
    middle: Node
    next: Node
    streak: Node
    number: int  # of the question
    map: Callable[[Box, Box, Box], Node]  # makes the map from the free room and the cards' boxes

    def areas(self, regions: Regions) -> Sequence[Area]:
        box, window, larger = regions.over_footer(regions.body), regions.window, regions.larger
        height = 470 + 150 * larger if regions.tall else CARD_HEIGHT + 124 * larger
        above, below = box.split_down(box.h - height)
        streak, free = above.split_down(32, 14)
        left, rest = below.split_across((below.w - MIDDLE_WIDTH) / 2, 6)
        middle, right = rest.split_across(MIDDLE_WIDTH - 12, 6)
        return [
            (window, self.map(free._replace(h=max(40, free.h - 22)), left, right)),
            (streak, self.streak),
            (middle, self.middle),
            (left, self.sliding(self.known, right.x - left.x)),
            (right, self.sliding(self.next, window.right - right.x)),
        ]

    def sliding(self, card: Node, distance: float) -> Node:
        """A card that slides in from `distance` to its right, on every question but the first."""
        entrance = Entrance(self.number, (distance, 0), length_ms=300)
        return entering(card, entrance) if self.number > 1 else card


class StartOnMap(NamedTuple):
    """The start screen: the modes, and beside them the map, the rules and the options."""

    modes: Node
    options: list[Node]
    emblem: Node  # above the rules
    note: list[Node]  # in the emblem's place, if there is any
    rules: list[Node]
    preview: list[Node]  # on a panel over the map
    buttons: Node | None  # beside the main one
    start: Node
    column: Callable[..., Node]  # `GameScene.column`
    map: Callable[[Box], Node]  # makes the map from the room that is left free

    def areas(self, regions: Regions) -> Sequence[Area]:
        return self.in_two_columns(regions) if regions.has_large_text else self.on_map(regions)

    def in_two_columns(self, regions: Regions) -> Sequence[Area]:
        body, footer = regions.body, regions.footer
        if regions.tall:
            left, right = body.split_down(body.h * 0.36, 10)
        else:
            left, right = body.split_across(body.w * 0.36, 20)
            left, footer = regions.over_footer(left), footer._replace(x=right.x, w=right.w)
        top = self.note or [self.emblem]
        rows = *self.preview, *self.options, self.buttons, *self.rules, *top
        return [(left, self.modes), (right, self.column("options", *rows)), (footer, self.start)]

    def on_map(self, regions: Regions) -> Sequence[Area]:
        body, footer, preview = regions.body, regions.footer, self.preview
        if not regions.tall:
            left, body = regions.over_footer(body).split_across(270, 20)
            body, footer = body.split_down(body.h - 72, 6)
        options = self.column("options", *self.options, gap=6)
        height = options.heights(regions.viewport, body.w).minimum
        upper, lower = body.split_down(body.h - height - 16, 8)
        if regions.tall:
            free, rest = upper.split_down(upper.h * 0.34, 8)
            left, right = rest.split_across(rest.w / 2 - 10, 20)
            foot: Node = Column(self.buttons, self.start, gap=8)
        else:
            free, right = upper.split_across(upper.w - 330, 20)
            foot = Row((self.buttons or Node()).grow(), self.start)
        rules: Node | None = self.column(
            "rules", *(self.note or [self.emblem]), *self.rules, gap=12
        )
        if preview and free.w < 400:  # there is room for only one of the two
            free, rules, preview = upper, None, [*preview, *self.note]
        sheet = panel("list-preview", Column(*preview, gap=4), pad=(20, 10)) if preview else None
        return [
            (regions.window, self.map(free)),
            (left, self.modes),
            (free, sheet),
            (right, rules),
            (lower, options),
            (footer, foot),
        ]
