"""How the timer, the reveal, the streak and the picture of a run are drawn."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil, log

import pygame
from pygame import Rect

from game.countries.country import Country
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.theme import Tone, mix
from game.engine.ui.widget import Weight, Widget
from game.engine.widgets.buttons import ButtonArt
from game.play.flags import draw_flag_or_initial

# The figure counts up for this long. Only then is the verdict shown.
COUNT_MS = 420


@dataclass
class GaugeArt(Art):
    """A ring with the widget's text inside. In a hurry, it throbs with every second."""

    share: float
    hurry: bool = False
    animation_ms = 320

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme = canvas.theme
        rect = Rect(widget.rect.x, widget.rect.y, *[widget.rect.w // 2 * 2] * 2)
        throb = 1 - look.eased if self.hurry else 0
        if throb:
            canvas.disc(
                rect.center,
                rect.w / 2 * (1.3 - 0.22 * throb),
                mix(theme.background, theme.warning, 0.5 * throb),
            )
        canvas.disc(rect.center, rect.w / 2 - 1, theme.background)
        colour = theme.warning if self.hurry else theme.text
        canvas.ring(rect, 2 * max(1, rect.w // 26), self.share, colour)
        size = rect.h * (0.42 if len(widget.text) < 3 else 0.25) * (1 + 0.25 * throb)
        canvas.label(widget.text, rect.scale_by(0.76), size, colour, weight=Weight.BLACK)


@dataclass
class VerdictArt(Art):
    """A tick or a cross that pops up in the gauge's place."""

    right: bool
    animation_ms, delay_ms = 200, COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        colour = canvas.theme.success if self.right else canvas.theme.danger
        size = widget.rect.w * (0.6 + 0.4 * look.eased)
        canvas.disc(widget.rect.centre, size / 2, colour)
        icon = icons.TICK if self.right else icons.CROSS
        canvas.icon(icon, widget.rect.centre, size * 0.56, canvas.theme.ink_on(colour))


class CountUpArt(Art):
    """A figure that counts up to the widget's value."""

    animation_ms = COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        lines = widget.lines
        if look.progress < 1:
            decimals = len(widget.text.partition(canvas.t.cldr["decimal"])[2])
            so_far = canvas.t.number(float(widget.value or 0) * look.progress, decimals)
            lines = lines._replace(rows=(so_far,))
        canvas.write(lines, Rect(widget.rect), canvas.colour(Tone.ACCENT))


@dataclass
class BarsArt(Art):
    """The two figures as bars. The second is an empty track, until it grows with its figure."""

    known: float
    next: float | None
    animation_ms = COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        height, second = min(canvas.px(20), rect.h * 2 // 5), (self.next or 0) * look.progress
        longest = max(
            2 * self.known if self.next is None else self.known * (2 - look.eased), second
        )
        bars = (self.known, theme.highlight), (second, canvas.colour(Tone.ACCENT))
        for row, (figure, colour) in enumerate(bars):
            track = Rect(
                rect.x,
                rect.centery + (canvas.px(4) if row else -canvas.px(4) - height),
                rect.w,
                height,
            )
            canvas.box(track, height, theme.raised)
            if figure:
                canvas.box(
                    Rect(track.topleft, (max(height, track.w * figure / longest), height)),
                    height,
                    colour,
                )


class GivenAnswerArt(ButtonArt):
    """The button that was pressed stays lit, and takes the verdict's colour after the count."""

    delay_ms = COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        super().draw(canvas, widget._replace(enabled=True), look)


@dataclass
class StreakArt(Art):
    """A flag for each point, as many as fit. The one that passed the best wears a star."""

    countries: tuple[Country, ...]
    best: int
    animation_ms, delay_ms = 260, COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        step = rect.h * 1.62
        shown = list(enumerate(self.countries))[-max(1, int(rect.w / step)) :]
        arriving = 1 - look.eased if look.before else 0
        left = rect.centerx - step * (len(shown) - 1 - arriving) / 2
        for place, (number, country) in enumerate(shown):
            drop = canvas.px(40) * arriving * (place == len(shown) - 1)
            flag = Rect(0, 0, rect.h * 1.45, rect.h).move_to(
                center=(left + place * step, rect.centery + drop)
            )
            draw_flag_or_initial(canvas, country.code, country.name, flag)
            if self.best and number == self.best:
                canvas.disc(flag.topright, rect.h * 0.4, canvas.theme.background)
                canvas.icon(icons.STAR, flag.topright, rect.h * 0.6, canvas.theme.highlight)


@dataclass
class RunArt(Art):
    """The picture of a finished round: its flags on a line, each as high as its figure is large."""

    countries: tuple[Country, ...]
    ends_wrong: bool
    MAX_FLAGS = 40

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size, latest = (widget.rect.w, widget.rect.h), self.countries[-self.MAX_FLAGS :]
        canvas.blit(canvas.sprite(size, draw_run, latest, self.ends_wrong), widget.rect.centre)


def draw_run(canvas: SpriteCanvas, countries: tuple[Country, ...], ends_wrong: bool) -> None:
    rect, theme = canvas.rect, canvas.theme
    canvas.surface.fill(theme.panel)
    width = min(canvas.px(96), rect.h * 0.42, max(canvas.px(30), rect.w / len(countries) * 0.95))
    area = rect.inflate(-width - canvas.px(16), -width * 0.7 - canvas.px(20))
    area = area.inflate(-max(0, area.w - canvas.px(230) * (len(countries) - 1)), 0)
    heights = [log(country.figure) for country in countries]
    low, spread = min(heights), max(heights) - min(heights) or 1
    points = [
        (area.x + area.w * i / (len(countries) - 1), area.bottom - area.h * (height - low) / spread)
        for i, height in enumerate(heights)
    ]
    for start, end in pairwise(points):
        colour = theme.error if ends_wrong and end is points[-1] else canvas.colour(Tone.ACCENT)
        pygame.draw.aaline(canvas.surface, colour, start, end, canvas.px(3))
    for country, point in zip(countries, points, strict=True):
        flag = Rect(0, 0, width, width / 1.45).move_to(center=point)
        draw_flag_or_initial(canvas, country.code, country.name, flag)
    if ends_wrong:
        badge = flag.right - canvas.px(5), flag.top + canvas.px(3)
        canvas.disc(badge, canvas.px(12), theme.danger)
        canvas.icon(icons.CROSS, badge, canvas.px(14), theme.text)


@dataclass
class MissedArt(Art):
    """The countries that were missed in a Practice, each with its flag, its name and its figure."""

    countries: tuple[Country, ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, t, theme = Rect(widget.rect), canvas.t, canvas.theme
        columns = 1 if len(self.countries) < 4 else 2 if len(self.countries) < 11 else 3
        rows = ceil(len(self.countries) / columns)
        height = min(canvas.px(120), rect.h / rows, rect.w / columns / 4)
        width = min(rect.w / columns, 4.6 * height)
        grid = Rect(0, 0, width * columns, height * rows).move_to(center=rect.center)
        for i, country in enumerate(self.countries):
            row, column = divmod(i, columns)
            cell = Rect(grid.x + column * width, grid.y + row * height, width, height)
            flag = Rect(cell.x, cell.y + height * 0.12, height * 1.1, height * 0.76)
            draw_flag_or_initial(canvas, country.code, country.name, flag)
            line = Rect(flag.right + height * 0.2, flag.y, cell.w - height * 1.4, flag.h / 2)
            canvas.label(t.country(country.name), line, height * 0.31, theme.text, align=0)
            canvas.label(
                t.figure(country.figure),
                line.move(0, line.h),
                height * 0.31,
                theme.highlight,
                align=0,
            )
