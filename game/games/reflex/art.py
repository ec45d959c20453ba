"""How the circle, the timer's ring and the pips are drawn."""

from dataclasses import dataclass

from pygame import Rect

from game.games.reflex.model import GREEN, NEUTRAL, RED, Light
from game.gfx import fonts, icons
from game.gfx.art import Art, Look, focus_ring
from game.gfx.canvas import Canvas
from game.gfx.icons import Icon
from game.ui.theme import Tone, mix, rgb
from game.ui.viewport import fit_text
from game.ui.widget import Widget

COLOURS = {RED: rgb("#d92b1f"), GREEN: rgb("#5cffb0"), NEUTRAL: rgb("#cbd5e1")}
SIGNS = {RED: icons.CROSS, GREEN: icons.TICK, NEUTRAL: icons.DOTS}


@dataclass
class CircleArt(Art):
    """The circle, with a sign and a word on it. A hit swells the sign and sends out a ripple.

    The colour changes in one frame, since that moment is what is timed.
    """

    light: Light
    animation_ms = 140

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, colour = Rect(widget.rect), COLOURS[self.light]
        halo = 2 * round(rect.w * 0.065)
        radius = (rect.w + halo) / 2 / 1.13
        canvas.disc(rect.center, (rect.w + halo) / 2, mix(canvas.theme.background, colour, 0.2))
        canvas.disc(rect.center, radius, colour)
        is_count_in = self.light is NEUTRAL and bool(widget.text)
        if widget.text:
            size = max(1, round(radius * (0.9 if is_count_in else 0.25)))
            lines = fit_text(fonts.measure, widget.text, size, True, round(radius * 1.3), 1)
            place = rect.inflate(halo, halo).move(0, 0 if is_count_in else radius * 0.48)
            canvas.write_on(colour, lines, place)
        scored = look.before and look.before.animation_key < widget.animation_key
        # In quarters, so that few sizes have to be drawn.
        ripple = round(4 * (1 - look.eased)) / 4 if scored and self.light is GREEN else 0
        if not is_count_in:
            self.draw_sign(canvas, widget, swell=max(ripple, round(4 * look.press**3) / 4))
        if ripple:
            wave = rect.inflate(*[2 * round(halo * (0.45 - 0.4 * ripple))] * 2)
            canvas.box(wave, wave.w // 2, None, COLOURS[GREEN], canvas.px(4))
        focus_ring(canvas, rect, rect.w // 2, look)

    def draw_sign(self, canvas: Canvas, widget: Widget, swell: float) -> None:
        rect = Rect(widget.rect)
        centre = rect.centerx, rect.centery - (rect.h * 0.08 if widget.text else 0)
        size = rect.h * (0.3 if self.light is NEUTRAL else 0.42) * (1 + 0.16 * swell)
        canvas.icon(SIGNS[self.light], centre, size, canvas.theme.ink_on(COLOURS[self.light]))


@dataclass
class RingArt(Art):
    """The ring around the circle, lit for the share of the time that is left."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        width = 2 * max(1, round(widget.rect.w / 84))
        canvas.ring(Rect(widget.rect), width, self.share, canvas.theme.text)


@dataclass
class PipsArt(Art):
    """A row of dots or icons, of which as many are lit as the widget's value says."""

    count: int
    tone: Tone = Tone.ACCENT
    icon: Icon | None = None
    animation_ms = 180

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), int(widget.value or 0)
        size = canvas.px(36 if self.icon else 18)
        for i in range(self.count):
            centre = rect.centerx + (i - (self.count - 1) / 2) * size * 1.55, rect.centery
            swell = 1 + (0.5 * (1 - look.eased) if look.before and i == lit - 1 else 0)
            if i >= lit:  # smaller, so that it differs by more than its colour
                canvas.disc(centre, canvas.px(6), canvas.theme.line)
            elif self.icon:
                canvas.icon(self.icon, centre, size, canvas.colour(self.tone))
            else:
                canvas.disc(centre, size / 2 * swell, canvas.colour(self.tone))


class PlusOneArt(Art):
    """The "+1" that rises and fades with each hit."""

    animation_ms = 300

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        if look.before:
            rect, lines = widget.rect, widget.lines
            sprite = canvas.text_sprite(widget.text, lines.size, True, COLOURS[GREEN])
            x = rect.x + sprite.width / 2 + (rect.w - sprite.width) * lines.align
            y = rect.centre[1] - canvas.px(14) * look.eased
            canvas.blit(sprite, (x, y), opacity=1 - look.progress**3)


class EmblemArt(Art):
    """The game's picture on the menu: a green circle with a tick."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        centre, side = Rect(widget.rect).center, widget.rect.h // 2 * 2
        canvas.disc(centre, side / 2, mix(canvas.theme.panel, COLOURS[GREEN], 0.18))
        canvas.disc(centre, side * 0.4, COLOURS[GREEN])
        canvas.icon(icons.TICK, centre, side * 0.42, canvas.theme.background)
