"""A month of daily runs, from which any day up to today can be chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.gfx import icons
from game.gfx.art import Art, Look, focus_ring
from game.gfx.canvas import Canvas
from game.services import Services
from game.ui.layout import Column, Fill, Node, Row
from game.ui.narrator import sentences
from game.ui.theme import Tone, mix
from game.ui.widget import Control, Widget
from game.widgets.buttons import IconButton
from game.widgets.text import text

CELL_HEIGHTS = 44, 66


class Calendar:
    """Shows the month of a day at first. Its arrows turn to others."""

    def __init__(self, services: Services, day: date, choose: Callable[[date], None]) -> None:
        self.services, self.day, self.choose = services, day, choose
        self.month = day.replace(day=1)
        self.played = services.store.deals.daily_days()

    def turn(self, step: int) -> None:
        year, month = divmod(self.month.year * 12 + self.month.month - 1 + step, 12)
        if date.min.year <= year <= date.max.year:
            latest = max(self.day, self.services.today).replace(day=1)
            self.month = min(date(year, month + 1, 1), latest)

    def view(self) -> Node:
        t, first = self.services.t, self.services.t.cldr["first_weekday"]
        title = Row(
            IconButton("month-before", icons.LEFT, t("Previous month"), partial(self.turn, -1)),
            text("month", t.month(self.month), 23, bold=True, rows=1).grow(),
            IconButton("month-after", icons.RIGHT, t("Next month"), partial(self.turn, 1)),
        )
        names = (t.cldr["weekdays"][(first + n) % 7] for n in range(7))
        weekdays = [
            text(f"weekday-{n}", name, 14, tone=Tone.QUIET, speech="")
            for n, name in enumerate(names)
        ]
        cells = [Node() for _ in range((self.month.weekday() - first) % 7)]
        cells += map(self.cell, days_of(self.month))
        cells += [Node() for _ in range(-len(cells) % 7)]
        rows = [weekdays, *(cells[start : start + 7] for start in range(0, len(cells), 7))]
        return Column(title, *(Row(*(cell.grow() for cell in row), gap=0) for row in rows), gap=0)

    def cell(self, day: date) -> Node:
        t, on_time = self.services.t, self.played.get(day)
        states = {True: t("Played"), False: t("Played on another day"), None: t("Not played")}
        is_open = day <= self.services.today
        control = Control(
            partial(self.choose, day), spoken=sentences([t.date(day), states[on_time]])
        )
        widget = Widget(
            f"day-{day.isoformat()}",
            "day",
            str(day.day),
            value={True: "played", False: "played-late", None: None}[on_time],
            state="selected" if day == self.day else None,
            enabled=is_open,
            art=DayArt(on_time),
            control=control if is_open else None,
        )
        return Fill(widget, *CELL_HEIGHTS)


def days_of(month: date) -> list[date]:
    days = (month + timedelta(n) for n in range(min(31, (date.max - month).days + 1)))
    return [day for day in days if day.month == month.month]


@dataclass
class DayArt(Art):
    """A day's number: on a disc if it was played on the day, and in a ring if on another."""

    on_time: bool | None

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, side = canvas.theme, min(widget.rect.w, widget.rect.h) // 2 * 2
        outer = Rect(0, 0, side, side).move_to(center=Rect(widget.rect).center)
        inner = outer.inflate(-2 * canvas.px(6), -2 * canvas.px(6))
        ink = theme.text if widget.enabled else mix(theme.quiet, theme.panel, 0.2)
        if self.on_time:
            canvas.box(inner, side, mix(theme.highlight, theme.text, 0.3 * look.hover))
            ink = theme.background
        elif self.on_time is False or look.hover:
            edge = theme.highlight if self.on_time is False else None
            canvas.box(inner, side, mix(theme.panel, theme.line, look.hover), edge, canvas.px(2))
        if widget.state == "selected":
            canvas.box(outer, canvas.px(12), None, theme.text, canvas.px(3))
        canvas.label(
            widget.text, inner, min(inner.h * 0.66, canvas.px(18 * canvas.text_scale)), ink
        )
        focus_ring(canvas, outer.inflate(-canvas.px(4), -canvas.px(4)), canvas.px(8), look)
