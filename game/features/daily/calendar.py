"""The days that were played: a month to choose a day from, and the last week as ticks."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Rect

from game.core.model import Score
from game.core.rules import describe_points
from game.engine.gfx import Art, Canvas, Icon, Look, focus_ring, icons, rect_at
from game.engine.text import sentences
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, with_text
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Go
from game.engine.ui.theme import Sky, mix, rgb
from game.engine.ui.widget import Control, Weight, Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import strong, subcaption
from game.features.daily.model import FULL_SCORE, PlayedDays, month_after, weeks_of
from game.features.daily.twist import twist_stars
from game.services import Services
from game.ui.page import Page
from game.ui.stars import describe_stars, draw_star

_CELL_HEIGHTS = 44, 72
DAILY_SKY = Sky(rgb("#1f1456"), rgb("#8a3f5c"))


class CalendarScene(Page):
    """A month's grid. Choosing a day goes back to the run, on that day."""

    name = "daily"
    sky = DAILY_SKY

    def __init__(self, services: Services, day: date, choose: Callable[[date], None]) -> None:
        super().__init__(services)
        self.played, self.day, self._on_choice = PlayedDays(services.store), day, choose
        self._show_month(day.replace(day=1))

    def _show_month(self, month: date) -> None:
        self.month, self.totals = month, self.played.totals_in(month)
        self.stars = twist_stars(self.services.store, month)

    def choose(self, day: date) -> Go:
        self._on_choice(day)
        return Go.BACK

    def view(self) -> Node:
        grid = Sized(panel("calendar", self._grid(), pad=(16, Scaled(14, 2))), with_text(700))
        return self.page(self.header(self.t("Other days")), grid)

    def _grid(self) -> Node:
        t, first = self.t, self.t.cldr["first_weekday"]

        def turn(id: str, step: int, icon: Icon) -> Node:
            month = month_after(self.month, step, latest=max(self.day, self.services.today))
            name = t.cldr["whole_months"][(self.month.month - 1 + step) % 12]
            show = partial(self._show_month, month)
            return button(id, name, show, icon=icon, enabled=month != self.month)

        name = strong("month", t.month(self.month), Scaled(26, 16)).grow()
        title = Row(turn("month-before", -1, icons.LEFT), name, turn("month-after", 1, icons.RIGHT))
        names = (t.cldr["weekdays"][(first + n) % 7] for n in range(7))
        weekdays = [subcaption(f"weekday-{n}", name, 14, rows=99) for n, name in enumerate(names)]
        weeks = weeks_of(self.month, first)
        rows = [weekdays, *([self.cell(day) if day else Node() for day in week] for week in weeks)]
        return Column(title, *(Row(*(cell.grow() for cell in row), gap=0) for row in rows), gap=0)

    def cell(self, day: date) -> Node:
        t, on_time = self.services.t, self.played.on_time.get(day)
        states = {True: t("Played"), False: t("Played on another day"), None: t("Not played")}
        is_open = day <= self.services.today
        is_in_sight = self.day.replace(day=1) == self.month and self.day <= self.services.today
        is_entry = day == (self.day if is_in_sight else self.month)
        total = self.totals.get(day)
        points = "" if total is None else describe_points(t, Score(total))
        stars = self.stars.get(day, 0)
        rating = describe_stars(t, stars) if stars else ""
        spoken = sentences([t.date(day), states[on_time], points, rating])
        choose = partial(self.choose, day)
        control = Control(choose, spoken=spoken, tab_stop=is_entry, default=is_entry)
        value = {True: "played", False: "played-late", None: None}[on_time]
        state = "selected" if day == self.day else None
        art = _DayArt(on_time, (total or 0) / FULL_SCORE, stars)
        widget = Widget(f"day-{day.isoformat()}", "day", str(day.day), value, state, art=art)
        widget = widget._replace(enabled=is_open, control=control if is_open else None)
        return Fill(widget, *_CELL_HEIGHTS)


@dataclass
class _DayArt(Art):
    """A day's number. One that was played is the more golden, and the more ringed, the better.

    Only a day that was played on time is filled in.
    """

    on_time: bool | None
    share: float  # of the full score
    stars: int  # of its twist

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, side = canvas.theme, min(widget.rect.w, widget.rect.h) // 2 * 2
        outer = rect_at(Rect(widget.rect).center, side, side)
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
        size = min(inner.h * 0.62, canvas.text_px(18))
        canvas.label(widget.text, inner, size, ink, weight=weight)
        for star in range(self.stars):
            x = inner.centerx + (star - (self.stars - 1) / 2) * side * 0.26
            place = x, inner.bottom - side * 0.04
            canvas.disc(place, side * 0.16, theme.background)
            draw_star(canvas, place, side * 0.24)
        focus_ring(canvas, outer.inflate(-canvas.px(4), -canvas.px(4)), side // 2, look)


def week_picture(days: PlayedDays, today: date) -> Node:
    week = tuple((day.day, counts) for day, counts in days.last_week(today).items())
    return Fill(Widget("daily-week", "picture", art=_WeekArt(week)), 30, 44)


@dataclass
class _WeekArt(Art):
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
