"""A month of daily runs, from which any day up to today can be chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Rect

from game.core.model import Score
from game.core.rules import describe_points
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone, mix
from game.engine.ui.widget import Control, Weight, Widget
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.text import text
from game.features.daily.model import FULL_SCORE, PlayedDays, month_after, weeks_of
from game.features.daily.twist import twist_stars
from game.services import Services
from game.ui.stars import describe_stars, draw_star

CELL_HEIGHTS = 44, 60


class Calendar:
    """The month's grid on the daily screen, with arrows that turn to other months."""

    def __init__(
        self, services: Services, played: PlayedDays, day: date, choose: Callable[[date], None]
    ) -> None:
        self.services, self.played, self.day, self.choose = services, played, day, choose
        self.show_month(day.replace(day=1))

    def show_month(self, month: date) -> None:
        self.month, self.totals = month, self.played.totals_in(month)
        self.stars = twist_stars(self.services.store, month)

    def turn(self, step: int) -> None:
        self.show_month(month_after(self.month, step, latest=max(self.day, self.services.today)))

    def view(self) -> Node:
        t, first = self.services.t, self.services.t.cldr["first_weekday"]
        title = Row(
            text("month", t.month(self.month), 24, bold=True, rows=1, align=0).grow(),
            icon_button("month-before", icons.LEFT, t("Previous month"), partial(self.turn, -1)),
            icon_button("month-after", icons.RIGHT, t("Next month"), partial(self.turn, 1)),
        )
        names = (t.cldr["weekdays"][(first + n) % 7] for n in range(7))
        weekdays = [
            text(f"weekday-{n}", name, 14, tone=Tone.QUIET, speech="")
            for n, name in enumerate(names)
        ]
        weeks = weeks_of(self.month, first)
        rows = [weekdays, *([self.cell(day) if day else Node() for day in week] for week in weeks)]
        return Column(title, *(Row(*(cell.grow() for cell in row), gap=0) for row in rows), gap=0)

    def cell(self, day: date) -> Node:
        t, on_time = self.services.t, self.played.on_time.get(day)
        states = {True: t("Played"), False: t("Played on another day"), None: t("Not played")}
        is_open = day <= self.services.today
        entry = (
            self.day
            if self.day.replace(day=1) == self.month and self.day <= self.services.today
            else self.month
        )
        total = self.totals.get(day)
        points = "" if total is None else describe_points(t, Score(total))
        stars = self.stars.get(day, 0)
        spoken = sentences(
            [t.date(day), states[on_time], points, describe_stars(t, stars) if stars else ""]
        )
        control = Control(partial(self.choose, day), spoken=spoken, tab_stop=day == entry)
        widget = Widget(
            f"day-{day.isoformat()}",
            "day",
            str(day.day),
            value={True: "played", False: "played-late", None: None}[on_time],
            state="selected" if day == self.day else None,
            enabled=is_open,
            art=DayArt(on_time, (total or 0) / FULL_SCORE, stars),
            control=control if is_open else None,
        )
        return Fill(widget, *CELL_HEIGHTS)


@dataclass
class DayArt(Art):
    """A day's number. One that was played is the more golden, and the more ringed, the better.

    Only a day that was played on time is filled in.
    """

    on_time: bool | None
    share: float  # of the full score
    stars: int  # of its twist

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, side = canvas.theme, min(widget.rect.w, widget.rect.h) // 2 * 2
        outer = Rect(0, 0, side, side).move_to(center=Rect(widget.rect).center)
        inner = outer.inflate(-2 * canvas.px(5), -2 * canvas.px(5))
        ground = mix(theme.panel, theme.raised, look.hover)
        if self.on_time:
            shades = (0.16, 0.26, 0.7, 0.85, 1)  # no text stands out from those in between
            ground = mix(theme.panel, theme.highlight, shades[min(4, int(self.share * 5))])
        canvas.box(inner, side, ground)
        if self.on_time is not None:
            canvas.ring(inner, 2 * canvas.px(1.5), self.share, theme.highlight)
        if widget.state == "selected":
            canvas.box(outer, side // 2, None, theme.text, canvas.px(3))
        ink = theme.ink_on(ground) if widget.enabled else theme.quiet
        weight = Weight.BOLD if widget.enabled else Weight.REGULAR
        canvas.label(
            widget.text, inner, min(inner.h * 0.62, canvas.text_px(18)), ink, weight=weight
        )
        for star in range(self.stars):
            place = (
                inner.centerx + (star - (self.stars - 1) / 2) * side * 0.26,
                inner.bottom - side * 0.04,
            )
            canvas.disc(place, side * 0.16, theme.background)
            draw_star(canvas, place, side * 0.24)
        focus_ring(canvas, outer.inflate(-canvas.px(4), -canvas.px(4)), side // 2, look)
