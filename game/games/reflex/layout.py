"""Where the parts of Reflex Click's screens go. The circle stays in the middle of them all."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.engine.ui.layout import Column, Node, Zoomed
from game.play.layout import Area, Regions

# The text on the circle is written for a stage of this size, and grows with it.
STAGE_SIZE = 500


class AroundTheCircle(NamedTuple):
    """The circle, with a column on each side of it, or with both under it in a tall window."""

    stage: Node
    left: Node | None
    right: Node
    on_circle: Node | None = None
    under: Node | None = None  # in the footer
    tall_side_height: float = inf  # keeps short columns close under the circle
    sides_may_cover_footer: bool = False  # if large text needs the room

    def areas(self, regions: Regions) -> Sequence[Area]:
        body, footer = regions.body, regions.footer
        if regions.tall:
            upper, lower = body.split_down(body.h * 0.6, 8)
            size = min(upper.w * 0.86, upper.h - 30)
            stage = upper.centred(size, size)
            lower = lower._replace(h=min(lower.h, self.tall_side_height))
            left, right = lower.split_across(lower.w / 2 - 12, 24)
        else:
            size = min(body.h, body.w * 0.42)
            stage, width = body.centred(size, size), (body.w - size) / 2 - 28
            if self.sides_may_cover_footer and regions.has_large_text:
                body, footer = regions.over_footer(body), footer.centred(size, footer.h)
            left, right = body._replace(w=width), body._replace(x=body.right - width, w=width)
        words = self.on_circle and Zoomed(Column(self.on_circle), size / STAGE_SIZE)
        return [
            (stage, self.stage),
            (stage.centred(size * 0.64, size * 0.66), words),
            (left, self.left),
            (right, self.right),
            (footer, self.under),
        ]
