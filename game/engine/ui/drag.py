"""A widget that is being carried by the pointer, to be dropped on another."""

from collections.abc import Sequence
from math import dist

from game.engine.ui.widget import Point, Widget


class Drag:
    """The input handler begins one when a control that `is_carried` is pressed."""

    def __init__(self, widget: Widget, point: Point) -> None:
        self.id = widget.part_of or widget.id
        self.start = self.point = point

    def carried(self, widgets: Sequence[Widget]) -> list[Widget]:
        """The widgets, with the carried one and its parts at the pointer, over all others."""
        dx, dy = (round(now - then) for now, then in zip(self.point, self.start, strict=True))
        own = [widget for widget in widgets if self.id in (widget.id, widget.part_of)]
        moved = (w._replace(rect=w.rect._replace(x=w.rect.x + dx, y=w.rect.y + dy)) for w in own)
        return [*(widget for widget in widgets if widget not in own), *moved]

    def target(self, widgets: Sequence[Widget]) -> Widget | None:
        """The nearest control that takes a drop, once the pointer is nearer to it than to home."""

        def distance(widget: Widget) -> float:
            return dist(widget.rect.centre, self.point)

        targets = (w for w in widgets if w.enabled and w.control and w.control.takes_drop)
        nearest = min(targets, key=distance, default=None)
        return nearest if nearest and distance(nearest) < dist(self.start, self.point) else None
