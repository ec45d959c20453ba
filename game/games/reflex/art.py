"""How the circle, its ring and the pips are drawn."""

from pygame import Rect

from game.games.reflex.model import GREEN, NEUTRAL, RED
from game.gfx import fonts
from game.gfx.canvas import Canvas, on_circle
from game.gfx.painter import Art, Drawn, Look
from game.gfx.widgets import focus_ring
from game.ui.frame import fit_text
from game.ui.theme import mix, rgb
from game.ui.widget import Widget

COLOURS = {RED: rgb("#d92b1f"), GREEN: rgb("#5cffb0"), NEUTRAL: rgb("#cbd5e1")}
SIGNS = {RED: "cross", GREEN: "tick", NEUTRAL: "dots"}


def draw_face(canvas: Canvas, rect: Rect, state: str, words: str) -> None:
    """The circle with its halo, which fills `rect`."""
    colour, radius = COLOURS[state], rect.w / 2 / 1.13
    if rect.scale_by(0.6).contains(clip := canvas.surface.get_clip()) and clip:
        canvas.fill(colour, clip)  # all that a press needs
    else:
        canvas.disc(rect.center, rect.w / 2, mix(canvas.theme.background, colour, 0.2))
        canvas.disc(rect.center, radius, colour)
    if words:
        counting = state == NEUTRAL
        size = max(1, round(radius * (0.9 if counting else 0.25)))
        lines = fit_text(fonts.measure, words, size, True, round(radius * 1.3), 1)
        canvas.write_on(colour, lines, rect.move(0, 0 if counting else radius * 0.48))


def sign_size(circle: Rect, state: str, swell: float) -> float:
    return circle.h * (0.3 if state == NEUTRAL else 0.42) * (1 + 0.16 * swell)


def draw_circle(canvas: Canvas, widget: Widget, look: Look) -> None:
    """The colour changes in one frame, since that moment is what is timed. Only the sign moves."""
    rect, state = Rect(widget.rect), widget.state or NEUTRAL
    halo = 2 * round(rect.w * 0.065)
    draw_face(canvas, rect.inflate(halo, halo), state, widget.text)
    ink = canvas.theme.ink_on(COLOURS[state])
    scored = look.before is not None and look.before.beat < widget.beat and state == GREEN
    # In quarters, so that few sizes have to be drawn.
    ripple = round(4 * (1 - look.eased)) / 4 if scored else 0
    swell = max(ripple, round(4 * look.press**3) / 4)
    if not (state == NEUTRAL and widget.text):
        centre = rect.centerx, rect.centery - (rect.h * 0.08 if widget.text else 0)
        canvas.icon(SIGNS[state], centre, sign_size(rect, state, swell), ink)
    if not canvas.surface.get_clip():  # a rehearsal: have the swollen sign ready for a press
        canvas.icon(SIGNS[state], rect.center, sign_size(rect, state, 1), ink)
    if ripple:
        wave = rect.inflate(*[2 * round(halo * (0.45 - 0.4 * ripple))] * 2)
        canvas.box(wave, wave.w // 2, None, COLOURS[GREEN], canvas.px(4))
    focus_ring(canvas, rect, rect.w // 2, look)


def circle_difference(old: Drawn, new: Drawn) -> Rect | None:
    """A press changes the sign alone, so that it is on the screen at once."""
    resting = old.look.focused == new.look.focused and old.look.progress == new.look.progress
    if resting and old.widget.looks_like(new.widget):
        return (
            Rect(new.widget.rect)
            .scale_by(0.5)
            .move(0, -0.08 * bool(new.widget.text) * new.widget.rect.h)
        )
    return None


def ring_width(widget: Widget) -> int:
    return 2 * max(1, round(widget.rect.w / 84))


def draw_dial(canvas: Canvas, widget: Widget, look: Look) -> None:
    hollow = Rect(widget.rect).scale_by(0.66)
    if widget.data is not None and not hollow.contains(canvas.surface.get_clip()):
        canvas.ring(Rect(widget.rect), ring_width(widget), widget.data, canvas.theme.text)


def dial_difference(before: Drawn, after: Drawn) -> Rect | None:
    """From one frame to the next, only the tip of the ring moves."""
    old, new = before.widget, after.widget
    if old.data is None or new.data is None or abs(old.data - new.data) > 0.02:
        return None
    width = ring_width(new)
    tips = [on_circle(new.rect.centre, (new.rect.w - width) / 2, w.data) for w in (old, new)]
    first, second = (Rect(0, 0, 4 * width, 4 * width).move_to(center=tip) for tip in tips)
    return first.union(second)


def draw_pips(canvas: Canvas, widget: Widget, look: Look) -> None:
    rect, count, lit = Rect(widget.rect), widget.data, int(widget.value or 0)
    size = canvas.px(36 if widget.icon else 18)
    for i in range(count):
        centre = rect.centerx + (i - (count - 1) / 2) * size * 1.55, rect.centery
        swell = 1 + (0.5 * (1 - look.eased) if look.before and i == lit - 1 else 0)
        if i >= lit:  # smaller, so that it differs by more than its colour
            canvas.disc(centre, canvas.px(6), canvas.theme.line)
        elif widget.icon:
            canvas.icon(widget.icon, centre, size, canvas.colour(widget.tone))
        else:
            canvas.disc(centre, size / 2 * swell, canvas.colour(widget.tone))


def draw_point(canvas: Canvas, widget: Widget, look: Look) -> None:
    """It rises and fades with each hit."""
    if look.before:
        sprite = canvas.lettering(widget.text, widget.lines.size, True, COLOURS[GREEN])
        x = widget.rect.x + sprite.width / 2 + (widget.rect.w - sprite.width) * widget.lines.align
        canvas.put(
            sprite, (x, widget.rect.centre[1] - canvas.px(14) * look.eased), 1 - look.progress**3
        )


def draw_emblem(canvas: Canvas, widget: Widget, look: Look) -> None:
    side = widget.rect.h // 2 * 2
    rect = Rect(0, 0, side, side).move_to(center=Rect(widget.rect).center)
    canvas.disc(rect.center, side / 2, mix(canvas.theme.panel, COLOURS[GREEN], 0.18))
    canvas.disc(rect.center, side * 0.4, COLOURS[GREEN])
    canvas.icon("tick", rect.center, side * 0.42, canvas.theme.background)


ART = {
    "circle": Art(draw_circle, 140, reach=0.06, difference=circle_difference),
    "dial": Art(draw_dial, difference=dial_difference),
    "point": Art(draw_point, 300, reach=0.1),
    "pips": Art(draw_pips, 180),
    "reflex-emblem": Art(draw_emblem),
}
