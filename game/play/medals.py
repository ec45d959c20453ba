"""Medals as widgets, and the sounds of winning one or finishing a series of rounds."""

from dataclasses import dataclass
from math import hypot, pi, sin

import pygame
from pygame import Rect

from game.core.medals import Medal
from game.engine.desktop.audio import Sound
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Picture
from game.engine.ui.sizes import Length
from game.engine.ui.theme import AMBER, BLACK, WHITE, Colour, mix, rgb
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget

COLOURS = {Medal.BRONZE: rgb("#dd9361"), Medal.SILVER: rgb("#d5dde8"), Medal.GOLD: AMBER}
# The stars on each, as x, y and size, in radii.
STARS: dict[Medal, list[tuple[float, float, float]]] = {
    Medal.BRONZE: [(0, 0, 1.05)],
    Medal.SILVER: [(-0.33, 0, 0.68), (0.33, 0, 0.68)],
    Medal.GOLD: [(0, -0.32, 0.6), (-0.32, 0.22, 0.6), (0.32, 0.22, 0.6)],
}
# A new medal spins in this long after the result appears, and takes this long.
CEREMONY_AFTER_MS, CEREMONY_MS = 650, 420


class AwardSound(Sound):
    """The sounds for a new medal, and for the end of a series of rounds such as a cup."""

    MEDAL = "medal", 3
    FANFARE = "daily-run"


def medal_name(t: Translator, medal: Medal) -> str:
    if medal is Medal.GOLD:
        return t.in_context("a medal", "Gold")
    return t("Silver") if medal is Medal.SILVER else t("Bronze")


@dataclass
class MedalArt(Art):
    """A medal with one to three stars, or the empty place for one."""

    medal: Medal | None

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect).move(0, round(canvas.px(4) * look.press))
        canvas.blit(canvas.sprite((rect.h, rect.h), draw_medal, self.medal), rect.center)


class NewMedalArt(MedalArt):
    """The ceremony: the medal spins in like a coin, and is left standing in a glow."""

    animation_ms = CEREMONY_AFTER_MS + CEREMONY_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        side, centre = widget.rect.h, widget.rect.centre
        arrived = (look.progress * self.animation_ms - CEREMONY_AFTER_MS) / CEREMONY_MS
        if arrived <= 0 or self.medal is None:
            canvas.blit(canvas.sprite((side, side), draw_medal, None), centre)
            return
        if canvas.theme.glow:
            glow = canvas.sprite((2 * side, 2 * side), draw_glow, COLOURS[self.medal])
            canvas.blit(glow, centre, arrived)
        sprite = canvas.sprite((side, side), draw_medal, self.medal)
        if arrived < 1:
            height = side * (1 + 0.3 * sin(pi * arrived))
            width = max(2, height * abs(sin(1.5 * pi * ease_out(arrived))))
            sprite = pygame.transform.smoothscale(sprite, (width, height))
        canvas.blit(sprite, centre)


def draw_medal(canvas: SpriteCanvas, medal: Medal | None) -> None:
    rect, theme = canvas.rect, canvas.theme
    radius = int(rect.h * 0.47)
    face = Rect(rect.centerx - radius, 0, 2 * radius, 2 * radius)
    if medal is None:
        faint = theme.outline or mix(theme.line, theme.quiet, 0.25)
        canvas.box(face, radius, None, faint, max(1, radius // 9))
        canvas.icon(icons.STAR, face.center, radius, theme.outline or theme.line)
        return
    colour = COLOURS[medal]
    canvas.disc((rect.centerx, rect.h - radius), radius, mix(colour, BLACK, 0.45))
    canvas.disc(face.center, radius, colour)
    rim = face.inflate(-2 * (radius // 7), -2 * (radius // 7))
    canvas.box(rim, radius, None, mix(colour, WHITE, 0.5), max(1, radius // 20))
    for x, y, size in STARS[medal]:
        place = face.centerx + x * radius, face.centery + y * radius
        canvas.icon(icons.STAR, place, size * radius, mix(colour, BLACK, 0.62))


def draw_glow(canvas: SpriteCanvas, colour: Colour) -> None:
    small = pygame.Surface((25, 25), pygame.SRCALPHA)
    for x in range(25):
        for y in range(25):
            light = max(0, 1 - hypot(x - 12, y - 12) / 11.5)
            small.set_at((x, y), (*colour, round(210 * light**1.6)))
    pygame.transform.smoothscale(small, canvas.rect.size, canvas.surface)


def medal_picture(id: str, medal: Medal | None, size: Length) -> Node:
    widget = Widget(id, "medal", value=medal and medal.id, art=MedalArt(medal))
    return Picture(widget, 1, size, size)
