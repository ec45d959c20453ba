"""How the cards are drawn, and turned."""

from math import cos, pi

import pygame
from pygame import Rect

from game.games.match.faces import FACES, Face
from game.gfx import fonts
from game.gfx.canvas import Canvas
from game.gfx.painter import Art, Look
from game.gfx.widgets import focus_ring
from game.ui.frame import fit_text
from game.ui.theme import Colour, contrast, mix, rgb
from game.ui.widget import Lines, Widget

ACCENT = rgb("#c4a5ff")
PAPER = rgb("#e8edf5")


def radius_of(rect: Rect) -> int:
    return max(3, min(rect.size) // 8)


def draw_back(canvas: Canvas) -> None:
    rect, theme = canvas.surface.get_rect(), canvas.theme
    ground, short = mix(theme.raised, ACCENT, 0.07), min(rect.size)
    canvas.box(rect, radius_of(rect), ground, mix(theme.line, theme.quiet, 0.4), canvas.px(1.4))
    step, inner = short / 11, rect.inflate(-short * 0.16, -short * 0.16)
    for i in range(-8, 9):
        for j in range(-8, 9):
            x, y = rect.w / 2 + i * step, rect.h / 2 + j * step
            if (i + j) % 2 and inner.collidepoint(x, y) and i * i + j * j > 9:
                canvas.disc((x, y), short / 70, mix(ground, ACCENT, 0.26))
    canvas.icon("wits", rect.center, short * 0.32, mix(ground, ACCENT, 0.55))


def name_lines(canvas: Canvas, name: str, rect: Rect, share: float, rows: int) -> Lines:
    size = max(6, round(min(rect.size) * share * canvas.text_scale**0.6))
    return fit_text(fonts.measure, name, size, True, round(rect.w * 0.88), rows)


def draw_face(canvas: Canvas, face: Face, matched: bool) -> None:
    """A matched card turns dark, keeps its colour as an edge, and gets a tick."""
    rect, theme = canvas.surface.get_rect(), canvas.theme
    colour = rgb(face.colour) if face.colour else ACCENT if matched else PAPER
    ground, ink = colour, theme.ink_on(colour)
    if matched:
        ground = mix(theme.panel, colour, 0.14)
        ink = colour if contrast(colour, ground) >= 3 else mix(colour, theme.text, 0.35)
    canvas.box(rect, radius_of(rect), ground, ink if matched else None, canvas.px(2.5))
    if face.symbol:
        canvas.icon(face.symbol, (rect.centerx, rect.h * 0.39), min(rect.size) * 0.44, ink)
        below = Rect(0, rect.h * 0.66, rect.w, rect.h * 0.27)
        canvas.write_on(ground, name_lines(canvas, face.name, rect, 0.16, 1), below)
    else:
        draw_country(canvas, face, rect, ground)
    if matched:
        short = min(rect.size)
        canvas.icon("tick", (rect.w - short * 0.14, short * 0.14), short * 0.14, theme.text)


def draw_country(canvas: Canvas, face: Face, rect: Rect, ground: Colour) -> None:
    words = rect
    if face.flag:
        height = min(rect.w * 0.6, rect.h * 0.4) if face.name else min(rect.w * 0.62, rect.h * 0.7)
        centre = rect.centerx, rect.h * (0.32 if face.name else 0.5)
        canvas.flag(face.flag, Rect(0, 0, height * 4 / 3, height).move_to(center=centre))
        words = Rect(0, rect.h * 0.54, rect.w, rect.h * 0.42)
    if face.name:
        share = (0.14 if face.flag else 0.19) / canvas.text_scale**0.4
        canvas.write_on(
            ground, name_lines(canvas, face.name, rect, share, 2 if face.flag else 3), words
        )


def side(canvas: Canvas, face: Face | None, matched: bool, size: tuple[int, int]) -> pygame.Surface:
    if face is None:
        return canvas.sprite("card-back", size, draw_back)
    key = ("card", face, matched, canvas.flags.source(face.flag))
    return canvas.sprite(key, size, lambda card: draw_face(card, face, matched))


def draw_card(canvas: Canvas, widget: Widget, look: Look) -> None:
    home = Rect(widget.rect)
    rect = home.move(0, -round(canvas.px(4) * look.hover))
    turning = look.before is not None and (look.before.state == "down") != (widget.state == "down")
    angle = pi * look.progress**0.7 if turning else pi
    shown = look.before if look.before and angle < pi / 2 else widget
    sprite = side(canvas, shown.data, shown.state == "matched", rect.size)
    if look.before:
        swell = 1 + 0.08 * (1 - abs(2 * look.progress - 1))
        size = max(1, rect.w * swell * abs(cos(angle))), rect.h * swell
        sprite = pygame.transform.smoothscale(sprite, size)
    canvas.put(sprite, (rect.x + rect.w / 2, rect.y + rect.h / 2))
    if look.hover and not look.before:
        edge = mix(canvas.theme.line, ACCENT, round(look.hover, 1))
        canvas.box(rect, radius_of(rect), None, edge, canvas.px(2.5))
    if widget.tone == "warning" and not look.before:  # a slip, in a replay
        badge = rect.right - rect.h * 0.12, rect.top + rect.h * 0.12
        canvas.disc(badge, rect.h * 0.16, canvas.theme.background)
        canvas.icon("down", badge, rect.h * 0.19, canvas.theme.warning)
    focus_ring(canvas, home, radius_of(home), look)


def draw_emblem(canvas: Canvas, widget: Widget, look: Look) -> None:
    rect = Rect(widget.rect)
    size = round(rect.w * 0.29), round(rect.w * 0.38)
    for place, face in enumerate((FACES["orange"], None, FACES["orange"])):
        centre = rect.centerx + (place - 1) * rect.w * 0.335, rect.centery
        canvas.put(
            side(canvas, face and face._replace(name=canvas.t(face.name)), False, size), centre
        )


ART = {"card": Art(draw_card, 240, reach=0.04), "match-emblem": Art(draw_emblem)}
