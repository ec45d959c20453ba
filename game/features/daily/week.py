"""The last seven days as a row of ticks."""

from dataclasses import dataclass
from datetime import date

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Fill
from game.engine.ui.widget import Widget
from game.features.daily.model import PlayedDays


def week_picture(days: PlayedDays, today: date) -> Node:
    week = tuple((day.day, counts) for day, counts in days.last_week(today).items())
    return Fill(Widget("daily-week", "picture", art=WeekArt(week)), 30, 44)


@dataclass
class WeekArt(Art):
    """Each day with its number, or with a tick if its run was played. Today is the last."""

    days: tuple[tuple[int, bool], ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, ink = Rect(widget.rect), canvas.theme.highlight
        side = min(rect.h, rect.w // 8) // 2 * 2
        for i, (number, played) in enumerate(self.days):
            left = rect.x + i * min(1.3 * side, (rect.w - side) / 6)
            place = Rect(left, rect.centery - side // 2, side, side)
            if played:
                canvas.badge(icons.TICK, place.center, side / 2, ink)
            else:
                canvas.box(place, side // 2, None, ink, canvas.px(3 if i == 6 else 1))
                canvas.label(str(number), place, side * 0.42, ink)
