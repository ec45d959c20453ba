"""How the cards are drawn, and turned."""

from dataclasses import dataclass
from math import cos, pi

import pygame
from pygame import Rect

from game.games.match.faces import FACES, ColourFace, CountryFace, Face
from game.gfx import fonts, icons
from game.gfx.art import Art, Look, focus_ring
from game.gfx.canvas import Canvas, SpriteCanvas
from game.ui.theme import Colour, contrast, mix, rgb
from game.ui.viewport import fit_text
from game.ui.widget import Lines, Widget

ACCENT = rgb("#c4a5ff")
PAPER = rgb("#e8edf5")


@dataclass
class CardArt(Art):
    """A card, which lifts under the pointer and turns over when its state changes."""

    face: Face | None  # None while it is face down
    matched: bool = False
    slip: bool = False  # it gets a badge, in a replay
    animation_ms = 240

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        home = Rect(widget.rect)
        rect = home.move(0, -round(canvas.px(4) * look.hover))
        if look.before and isinstance(look.before.art, CardArt):
            sprite = self.turning(canvas, look.before.art, look.progress, rect)
        else:
            sprite = self.sprite(canvas, rect.size)
        canvas.blit(sprite, (rect.x + rect.w / 2, rect.y + rect.h / 2))
        if look.hover and not look.before:
            edge = mix(canvas.theme.line, ACCENT, round(look.hover, 1))
            canvas.box(rect, radius_of(rect), None, edge, canvas.px(2.5))
        if self.slip and not look.before:
            badge = rect.right - rect.h * 0.12, rect.top + rect.h * 0.12
            canvas.disc(badge, rect.h * 0.16, canvas.theme.background)
            canvas.icon(icons.DOWN, badge, rect.h * 0.19, canvas.theme.warning)
        focus_ring(canvas, home, radius_of(home), look)

    def sprite(self, canvas: Canvas, size: tuple[int, int]) -> pygame.Surface:
        if self.face is None:
            return canvas.sprite(size, draw_back)
        return canvas.sprite(size, draw_face, self.face, self.matched)

    def turning(
        self, canvas: Canvas, before: "CardArt", progress: float, rect: Rect
    ) -> pygame.Surface:
        """The card narrows to an edge and widens again. One that stays face up only swells."""
        turns_over = (before.face is None) != (self.face is None)
        angle = pi * progress**0.7 if turns_over else pi
        sprite = (before if angle < pi / 2 else self).sprite(canvas, rect.size)
        swell = 1 + 0.08 * (1 - abs(2 * progress - 1))
        size = max(1, rect.w * swell * abs(cos(angle))), rect.h * swell
        return pygame.transform.smoothscale(sprite, size)


class EmblemArt(Art):
    """The game's picture on the menu: a pair, with a card face down between the two."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        size = round(rect.w * 0.29), round(rect.w * 0.38)
        for place, face in enumerate((FACES["orange"], None, FACES["orange"])):
            centre = rect.centerx + (place - 1) * rect.w * 0.335, rect.centery
            canvas.blit(CardArt(face).sprite(canvas, size), centre)


def radius_of(card: Rect) -> int:
    return max(3, min(card.size) // 8)


def draw_back(canvas: SpriteCanvas) -> None:
    rect, theme = canvas.rect, canvas.theme
    ground, short = mix(theme.raised, ACCENT, 0.07), min(rect.size)
    canvas.box(rect, radius_of(rect), ground, mix(theme.line, theme.quiet, 0.4), canvas.px(1.4))
    step, inner = short / 11, rect.inflate(-short * 0.16, -short * 0.16)
    for i in range(-8, 9):
        for j in range(-8, 9):
            x, y = rect.w / 2 + i * step, rect.h / 2 + j * step
            if (i + j) % 2 and inner.collidepoint(x, y) and i * i + j * j > 9:
                canvas.disc((x, y), short / 70, mix(ground, ACCENT, 0.26))
    canvas.icon(icons.WITS, rect.center, short * 0.32, mix(ground, ACCENT, 0.55))


def draw_face(canvas: SpriteCanvas, face: Face, matched: bool) -> None:
    """A matched card turns dark, keeps its colour as an edge, and gets a tick."""
    rect, theme, short = canvas.rect, canvas.theme, min(canvas.rect.size)
    colour = face.colour if isinstance(face, ColourFace) else ACCENT if matched else PAPER
    ground, ink = colour, theme.ink_on(colour)
    if matched:
        ground = mix(theme.panel, colour, 0.14)
        ink = colour if contrast(colour, ground) >= 3 else mix(colour, theme.text, 0.35)
    canvas.box(rect, radius_of(rect), ground, ink if matched else None, canvas.px(2.5))
    if isinstance(face, ColourFace):
        canvas.icon(face.symbol, (rect.centerx, rect.h * 0.39), short * 0.44, ink)
        below = Rect(0, rect.h * 0.66, rect.w, rect.h * 0.27)
        canvas.write_on(ground, name_lines(canvas, canvas.t(face.name), 0.16, rows=1), below)
    else:
        draw_country(canvas, face, ground)
    if matched:
        canvas.icon(icons.TICK, (rect.w - short * 0.14, short * 0.14), short * 0.14, theme.text)


def draw_country(canvas: SpriteCanvas, face: CountryFace, ground: Colour) -> None:
    rect = words = canvas.rect
    if face.flag:
        height = min(rect.w * 0.6, rect.h * 0.4) if face.name else min(rect.w * 0.62, rect.h * 0.7)
        centre = rect.centerx, rect.h * (0.32 if face.name else 0.5)
        canvas.flag(face.flag, Rect(0, 0, height * 4 / 3, height).move_to(center=centre))
        words = Rect(0, rect.h * 0.54, rect.w, rect.h * 0.42)
    if face.name:
        share = (0.14 if face.flag else 0.19) / canvas.text_scale**0.4
        canvas.write_on(
            ground, name_lines(canvas, face.name, share, rows=2 if face.flag else 3), words
        )


def name_lines(canvas: SpriteCanvas, name: str, share: float, rows: int) -> Lines:
    """A name that fits on the card, at a share of the card's shorter side."""
    size = max(6, round(min(canvas.rect.size) * share * canvas.text_scale**0.6))
    return fit_text(fonts.measure, name, size, True, round(canvas.rect.w * 0.88), rows)
