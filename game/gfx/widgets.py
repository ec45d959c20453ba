"""How the widgets that all screens share are drawn."""

import pygame
from pygame import Rect

from game.gfx import fonts
from game.gfx.canvas import Canvas, on_circle
from game.gfx.charts import draw_chart
from game.gfx.painter import Art, Look
from game.ui.parts import ICON_ROOM, TARGET
from game.ui.theme import Colour, mix, rgb
from game.ui.widget import Widget

SUCCESS_YELLOW = rgb("#feee2e")


def focus_ring(canvas: Canvas, rect: Rect, radius: int, look: Look) -> None:
    if look.focused:
        out = canvas.px(6)
        canvas.box(
            rect.inflate(2 * out, 2 * out), radius + out, None, canvas.theme.text, canvas.px(3)
        )


def write_label(canvas: Canvas, widget: Widget, rect: Rect, colour: Colour) -> None:
    """A widget's text with its icon before it, or the icon alone."""
    lines = widget.lines
    if widget.icon and not lines.rows:
        canvas.icon(widget.icon, rect.center, rect.h * 0.42, colour)
    elif widget.icon:
        room = round(lines.size * ICON_ROOM)
        width = max(fonts.measure(row, lines.size, lines.bold) for row in lines.rows)
        left = rect.x + (rect.w - room - width) * lines.align
        canvas.icon(widget.icon, (left + lines.size / 2, rect.centery), lines.size * 0.92, colour)
        rect = Rect(left + room, rect.y, width, rect.h)
    canvas.write(lines, rect, colour)


def draw_nothing(canvas: Canvas, widget: Widget, look: Look) -> None:
    """For widgets that only hold others."""


def draw_text(canvas: Canvas, widget: Widget, look: Look) -> None:
    write_label(canvas, widget, Rect(widget.rect), canvas.colour(widget.tone))


def draw_stat(canvas: Canvas, widget: Widget, look: Look) -> None:
    hop = round(canvas.px(5) * (1 - look.eased)) if look.before else 0
    canvas.write(widget.lines, Rect(widget.rect).move(0, hop), canvas.colour(widget.tone))


def draw_panel(canvas: Canvas, widget: Widget, look: Look) -> None:
    theme = canvas.theme
    edge, width = (theme.line, 1) if widget.tone == "text" else (canvas.colour(widget.tone), 3)
    canvas.box(Rect(widget.rect), canvas.px(22), theme.panel, edge, canvas.px(width))


def draw_tile(canvas: Canvas, widget: Widget, look: Look) -> None:
    """A panel that is a button."""
    theme, rect = canvas.theme, Rect(widget.rect)
    lit = 1 if look.focused or widget.state == "selected" else look.hover
    radius = min(canvas.px(22), rect.h // 4)
    fill = mix(theme.panel, theme.raised, max(look.hover, look.press))
    edge = mix(theme.line, canvas.colour(widget.tone), lit)
    canvas.box(rect, radius, fill, edge, canvas.px(1 + lit))
    focus_ring(canvas, rect, radius, look)


def draw_button(canvas: Canvas, widget: Widget, look: Look) -> None:
    theme, radius = canvas.theme, canvas.px(14)
    sink = 2 * round(canvas.px(2) * look.press)
    rect = Rect(widget.rect).inflate(-sink, -sink)
    if not widget.enabled:
        fill, edge, ink = theme.panel, theme.line, theme.quiet
    elif widget.tone == "panel":
        fill = mix(theme.raised, theme.text, 0.08 * look.hover + 0.06 * look.press)
        edge, ink = mix(theme.line, theme.quiet, 0.25 + 0.6 * look.hover), theme.text
    else:
        ground = canvas.colour(widget.tone)
        ink = theme.ink_on(ground)
        away_from_ink = theme.text if ink == theme.background else theme.background
        fill = edge = mix(ground, away_from_ink, 0.25 * look.hover + 0.2 * look.press)
    canvas.box(rect, radius, fill, edge, canvas.px(1))
    write_label(canvas, widget, rect, ink)
    if widget.state == "unavailable":
        canvas.fill(
            ink, Rect(0, 0, rect.w - canvas.px(28), canvas.px(2)).move_to(center=rect.center)
        )
    focus_ring(canvas, Rect(widget.rect), radius, look)


def draw_stepper(canvas: Canvas, widget: Widget, look: Look) -> None:
    draw_button(canvas, widget._replace(tone="panel"), look)
    rect, inset = Rect(widget.rect), canvas.px(TARGET / 2)
    for icon, x in (("left", rect.left + inset), ("right", rect.right - inset)):
        canvas.icon(icon, (x, rect.centery), canvas.px(18), canvas.colour("accent"))


def draw_slider(canvas: Canvas, widget: Widget, look: Look) -> None:
    """Its data is the share that has passed, and the places of any marks along it."""
    (share, marks), rect = widget.data, Rect(widget.rect)
    track = Rect(rect.x, rect.centery - canvas.px(4), rect.w, 2 * canvas.px(4))
    canvas.box(track, track.h, canvas.theme.line)
    canvas.box(Rect(track.topleft, (track.w * share, track.h)), track.h, canvas.colour("accent"))
    for mark in marks:
        place = track.x + track.w * mark, track.y - canvas.px(12)
        canvas.icon("down", place, canvas.px(13), canvas.theme.warning)
    knob = track.x + track.w * share, track.centery
    canvas.disc(knob, canvas.px(9 + 2 * look.hover), canvas.theme.text)
    focus_ring(canvas, rect, canvas.px(14), look)


def draw_alert(canvas: Canvas, widget: Widget, look: Look) -> None:
    theme, rect = canvas.theme, Rect(widget.rect)
    radius = min(rect.h // 2, canvas.px(20))
    ground = {"success": theme.success, "error": theme.danger, "warning": theme.warning}[
        widget.state or "success"
    ]

    def draw(pill: Canvas) -> None:
        whole = pill.surface.get_rect()
        if widget.state == "success":
            ends = pygame.Surface((2, 1), pygame.SRCALPHA)
            ends.set_at((0, 0), ground)
            ends.set_at((1, 0), SUCCESS_YELLOW)
            pill.surface.blit(pygame.transform.smoothscale(ends, whole.size), whole)
            pill.round_off(whole, radius)
        else:
            pill.box(whole, radius, ground)
        write_label(pill, widget, whole, theme.ink_on(ground))

    pill = canvas.sprite(("alert", widget.lines, widget.state, widget.icon), rect.size, draw)
    rise = canvas.px(8) * (1 - min(1, look.progress * 2.5)) ** 3
    if widget.state == "success" and look.progress < 1:
        draw_sparkles(canvas, rect, look)
    canvas.put(pill, (rect.centerx, rect.centery + rise))


def draw_sparkles(canvas: Canvas, rect: Rect, look: Look) -> None:
    tones = (canvas.theme.success, SUCCESS_YELLOW, canvas.colour("accent"))
    for i in range(18):
        dx, dy = on_circle((0, 0), 1, (i + 0.5) / 18)
        flight = rect.h * look.eased * (0.55 if i % 2 else 0.8)
        place = rect.centerx + dx * (rect.w / 2 + flight), rect.centery + dy * (rect.h / 2 + flight)
        canvas.icon("star", place, rect.h * 0.28, tones[i % 3], 1 - look.progress**2)


def draw_notice(canvas: Canvas, widget: Widget, look: Look) -> None:
    rect = Rect(widget.rect)
    canvas.box(rect, canvas.px(12), canvas.theme.highlight)
    canvas.write(widget.lines, rect, canvas.theme.background)


def draw_field(canvas: Canvas, widget: Widget, look: Look) -> None:
    rect, theme = Rect(widget.rect), canvas.theme
    canvas.box(rect, canvas.px(12), theme.background, theme.line, canvas.px(1))
    canvas.write(widget.lines, rect, canvas.colour(widget.tone))


def draw_flag(canvas: Canvas, widget: Widget, look: Look) -> None:
    """A new flag slides in from the right, where the next country comes from."""
    shown = look.eased if look.before else 1
    rect = Rect(widget.rect).move(widget.rect.h * 0.12 * (1 - shown), 0)
    canvas.flag(str(widget.value or ""), rect, 0.3 + 0.7 * shown)


COMMON_ART = {
    "container": Art(draw_nothing),
    "text": Art(draw_text),
    "heading": Art(draw_text),
    "stat": Art(draw_stat, 160),
    "panel": Art(draw_panel),
    "tile": Art(draw_tile),
    "button": Art(draw_button),
    "stepper": Art(draw_stepper),
    "slider": Art(draw_slider, reach=0.1),
    "alert": Art(draw_alert, 600, reach=1),
    "notice": Art(draw_notice),
    "field": Art(draw_field),
    "flag": Art(draw_flag, 240, reach=0.12),
    "chart": Art(draw_chart),
}
