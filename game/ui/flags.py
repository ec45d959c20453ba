"""Flags as widgets, and for art that has flags in it."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.countries.country import Country
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, icons
from game.engine.gfx.effects import CONFETTI
from game.engine.gfx.sprites import in_full_colour
from game.engine.ui.layout import Length, Node
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import mix
from game.engine.ui.widget import Weight, Widget

_FLAG_EDGE = (100, 116, 139)


@dataclass
class _FlagArt(Art):
    """The flag whose code is the widget's value. An entry without a code shows its initial."""

    name: str = ""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        draw_flag_or_initial(canvas, str(widget.value or ""), self.name, Rect(widget.rect))


def draw_flag_or_initial(canvas: Canvas, code: str, name: str, rect: Rect) -> None:
    if code or not name:
        draw_flag(canvas, code, rect)
        return
    colour = mix(canvas.theme.panel, CONFETTI[sum(map(ord, name)) % len(CONFETTI)], 0.85)
    canvas.box(rect, max(2, rect.h // 8), colour)
    size = min(rect.h * 0.45, canvas.px(18))  # never larger than the name that it goes with
    canvas.label(name[0].upper(), rect, size, canvas.theme.background, weight=Weight.BLACK)


def flag(id: str, country: Country, min_height: Length, max_height: Length) -> Node:
    widget = Widget(id, "flag", value=country.code, art=_FlagArt(country.name))
    return Picture(widget, 3 / 2, min_height, max_height)


def draw_flag(canvas: Canvas, code: str, rect: Rect) -> None:
    canvas.stamp(rect, _draw_flag_sprite, code)


def _draw_flag_sprite(canvas: SpriteCanvas, code: str) -> None:
    rect, theme = canvas.rect, canvas.theme
    radius = max(2, rect.h // 18)
    picture = canvas.pictures.picture(code)
    if picture is None:
        canvas.box(rect, radius, theme.raised, theme.line, canvas.px(1))
        canvas.icon(icons.FLAG, rect.center, rect.h * 0.42, theme.quiet)
        return
    place = picture.get_rect().fit(rect)
    if picture.width > 3 * place.w:  # nine samples to a pixel are smooth enough, and far quicker
        picture = pygame.transform.scale(picture, (3 * place.w, 3 * place.h))
    canvas.surface.blit(pygame.transform.smoothscale(in_full_colour(picture), place.size), place)
    canvas.round_off(place, radius)
    canvas.box(place, radius, None, _FLAG_EDGE, canvas.px(1))
