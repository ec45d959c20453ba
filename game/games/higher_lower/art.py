"""How the timer, the answers, the reveal and the streak are drawn."""

from dataclasses import dataclass
from math import ceil

from pygame import Rect

from game.countries.country import Country
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import Colour, mix
from game.engine.ui.widget import Weight, Widget
from game.engine.widgets.buttons import ButtonArt, draw_piece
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
        canvas.disc(rect.center, rect.w / 2 - 1, theme.panel)
        colour = theme.warning if self.hurry else theme.highlight
        canvas.ring(rect, 2 * max(1, rect.w // 20), self.share, colour)
        size = rect.h * (0.42 if len(widget.text) < 3 else 0.25) * (1 + 0.25 * throb)
        canvas.label(widget.text, rect.scale_by(0.76), size, theme.text, weight=Weight.BLACK)


@dataclass
class CountUpArt(Art):
    """A figure that counts up to the widget's value."""

    counts: bool = True  # a year or a range is only shown

    animation_ms = COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        lines, figure = widget.lines, widget.number
        if self.counts and 0 < look.progress < 1:
            so_far = figure * look.progress
            lines = lines._replace(
                rows=(canvas.t.rounded(ceil(so_far) if figure > 99 else float(f"{so_far:.2g}")),)
            )
        if look.progress:
            canvas.write(lines, Rect(widget.rect), canvas.theme.background)


@dataclass
class FigureBarArt(Art):
    """A bar that grows to a share of its widget's width."""

    share: float
    colour: Colour
    animation_ms = COUNT_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        rect.w = max(rect.h, round(rect.w * self.share * look.eased))
        canvas.box(rect, rect.h, self.colour)


@dataclass
class AnswerArt(ButtonArt):
    """An answer's button. The one that was pressed shows the verdict after the count."""

    delay_ms: int = 0

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, radius = Rect(widget.rect), canvas.px(20)
        is_lit = widget.enabled or self.delay_ms
        colour = canvas.colour(self.tone) if self.tone and is_lit else canvas.theme.paper
        face = draw_piece(canvas, rect, radius, colour, look) if is_lit else rect
        ink = canvas.theme.ink_on(colour) if is_lit else canvas.theme.quiet_dark
        words = Rect(face.x, face.y + face.h * 0.44, face.w, face.h * 0.5)
        if self.icon:
            canvas.icon(self.icon, (face.centerx, face.y + face.h * 0.28), face.h * 0.36, ink)
        canvas.write(widget.lines, words, ink)
        if look.focused:
            canvas.box(
                rect.inflate(canvas.px(10), canvas.px(10)),
                radius,
                None,
                canvas.theme.background,
                canvas.px(3),
            )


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
