"""Smooth shapes, text and flags, at the window's real pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.gfx import fonts
from game.gfx.icons import draw_icon
from game.shell.flags import Flags, in_full_colour
from game.ui.frame import LINE_SPACING
from game.ui.theme import Colour, Theme, rgb
from game.ui.translation import Translator
from game.ui.widget import Lines, Point


class Sprites:
    """Keeps what was drawn last, up to a number of pixels."""

    def __init__(self, most_pixels: int) -> None:
        self.room = most_pixels
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self.kept:
            self.kept.move_to_end(key)
            return self.kept[key]
        sprite = self.kept[key] = make()
        self.room -= sprite.width * sprite.height
        while self.room < 0:
            _, oldest = self.kept.popitem(last=False)
            self.room += oldest.width * oldest.height
        return sprite


def clear_surface(size: tuple[float, float], colour: Colour = (0, 0, 0)) -> Surface:
    """Transparent, but tinted, so that smoothed edges get no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def on_circle(centre: Point, radius: float, turn: float) -> Point:
    """Clockwise from the top."""
    return centre[0] + radius * sin(turn * tau), centre[1] - radius * cos(turn * tau)


def swept(square: Rect, radius: float, turn: float) -> list[Rect]:
    """Rectangles that hold a thin ring from the top to this far round."""
    half, (x, y) = square.w // 2, map(round, on_circle(square.center, radius, turn))
    corners = square.midtop, square.center, square.midleft, square.topleft
    quarters = [Rect(corner, (half, half)) for corner in corners][: int(turn * 4) + 1]
    if turn < 1:
        far = 2 * square.w
        left, right = Rect(x - far, y - half, far, far), Rect(x, y - half, far, far)
        above, below = Rect(x - half, y - far, far, far), Rect(x - half, y, far, far)
        behind = (left, above, above, right, right, below, below, left)[int(turn * 8)]
        quarters[-1] = quarters[-1].clip(behind)
    return quarters


class Canvas(NamedTuple):
    surface: Surface
    unit: float
    text_scale: float
    theme: Theme
    accent: str
    t: Translator
    flags: Flags
    sprites: Sprites

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def colour(self, tone: str) -> Colour:
        """A colour of the theme by its name, the scene's accent, or "#rrggbb"."""
        tone = self.accent if tone == "accent" else tone
        return rgb(tone) if tone[0] == "#" else getattr(self.theme, tone)

    def sprite(
        self, key: Hashable, size: tuple[int, int], draw: Callable[["Canvas"], None]
    ) -> Surface:
        """Draw something once for each size, and keep it."""

        def make() -> Surface:
            canvas = self._replace(surface=clear_surface(size, self.theme.panel))
            draw(canvas)
            return canvas.surface

        return self.sprites.get((key, size, self.unit, self.text_scale), make)

    def put(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        place = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
        sprite.set_alpha(round(255 * opacity))
        self.surface.blit(sprite, place)

    def box(
        self,
        rect: Rect,
        radius: int,
        fill: Colour | None,
        edge: Colour | None = None,
        width: int = 1,
    ) -> None:
        """A rounded rectangle, from four smoothed corners and plain fills."""
        r = min(max(radius, width), rect.w // 2, rect.h // 2)
        if r < 1:
            return
        key = ("corners", r, fill, edge, width)
        corners = self.sprites.get(key, lambda: draw_corners(r, fill, edge, width))
        for x, across in ((rect.left, 0), (rect.right - r, r)):
            for y, down in ((rect.top, 0), (rect.bottom - r, r)):
                self.surface.blit(corners, (x, y), (across, down, r, r))
        upright, flat = rect.inflate(-2 * r, 0), rect.inflate(0, -2 * r)
        if fill:
            self.fill(fill, upright)
            self.fill(fill, Rect(flat.left, flat.y, r, flat.h))
            self.fill(fill, Rect(flat.right - r, flat.y, r, flat.h))
        if edge:
            for y in (rect.top, rect.bottom - width):
                self.fill(edge, Rect(upright.x, y, upright.w, width))
            for x in (rect.left, rect.right - width):
                self.fill(edge, Rect(x, flat.y, width, flat.h))

    def round_off(self, rect: Rect, radius: int) -> None:
        """On a sprite, clear all that lies outside a rounded rectangle."""
        stencil = self._replace(surface=clear_surface(self.surface.size, (255, 255, 255)))
        stencil.box(rect, radius, (255, 255, 255))
        self.surface.blit(stencil.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)

    def fill(self, colour: Colour, rect: Rect) -> None:
        self.surface.fill(colour, rect.clip(self.surface.get_clip()))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        r = max(1, round(radius))
        self.box(Rect(round(centre[0]) - r, round(centre[1]) - r, 2 * r, 2 * r), r, colour)

    def ring(self, rect: Rect, width: int, share: float, colour: Colour) -> None:
        """A timer: a track, lit clockwise from the top for a share of the way round."""
        radius = rect.w // 2
        rect = Rect(rect.topleft, (2 * radius, 2 * radius))
        self.box(rect, radius, None, self.theme.line, width)
        if share <= 0:
            return
        # The lit ring is cut off square a little short of its tip, and discs round off the rest.
        middle = radius - width / 2
        step = width / 4 / (tau * middle)
        clip = self.surface.get_clip()
        for part in swept(rect, middle, share if share == 1 else max(0, share - 2 * step)):
            self.surface.set_clip(part.clip(clip))
            self.box(rect, radius, None, colour, width)
        self.surface.set_clip(clip)
        for turn in {0, *(max(0, share - i * step) for i in range(5 if share < 1 else 0))}:
            self.disc(on_circle(rect.center, middle, turn), width / 2, colour)

    def icon(
        self, name: str, centre: Point, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        side = max(2, round(size))
        sprite = self.sprites.get((name, side, colour), lambda: draw_icon(name, side, colour))
        self.put(sprite, centre, opacity)

    def write(self, lines: Lines, rect: Rect, colour: Colour) -> None:
        """Text, centred in the height of a rectangle."""
        step = lines.size * LINE_SPACING
        y = rect.y + rect.h / 2 - step * (len(lines.rows) - 1) / 2
        for row in lines.rows:
            if fonts.measure(row, lines.size, lines.bold):
                sprite = self.lettering(row, lines.size, lines.bold, colour)
                x = rect.x + sprite.width / 2 + (rect.w - sprite.width) * lines.align
                self.put(sprite, (x, y))
            y += step

    def lettering(self, row: str, size: int, bold: bool, colour: Colour) -> Surface:
        key = (row, size, bold, colour)
        return self.sprites.get(key, lambda: fonts.font(size, bold).render(row, True, colour))

    def write_on(self, ground: Colour, lines: Lines, rect: Rect) -> None:
        """Text on a colour of its own, with a plate behind it where that is too weak a contrast."""
        if self.theme.needs_plate(ground):
            ground = self.theme.background
            width = max(fonts.measure(row, lines.size, lines.bold) for row in lines.rows)
            plate = Rect(0, 0, width + lines.size * 0.6, len(lines.rows) * lines.size * 1.4)
            self.box(plate.move_to(center=rect.center), lines.size // 3, ground)
        self.write(lines, rect, self.theme.ink_on(ground))

    def flag(self, code: str, rect: Rect, opacity: float = 1) -> None:
        key = ("flag", code, self.flags.source(code))
        self.put(self.sprite(key, rect.size, lambda c: draw_flag(c, code)), rect.center, opacity)


def draw_corners(radius: int, fill: Colour | None, edge: Colour | None, width: int) -> Surface:
    """A disc with an edge. One quarter is drawn large, reduced, and mirrored."""
    outer = edge or fill or (0, 0, 0)
    zoom = 4 if radius < 120 else 2
    large = clear_surface((radius * zoom, radius * zoom), outer)
    pygame.draw.circle(large, outer, (0, 0), radius * zoom)
    if edge:
        pygame.draw.circle(large, fill or (*edge, 0), (0, 0), (radius - width) * zoom)
    quarter = pygame.transform.smoothscale(large, (radius, radius))
    whole = clear_surface((2 * radius, 2 * radius))
    for left, top in ((False, False), (True, False), (False, True), (True, True)):
        place = 0 if left else radius, 0 if top else radius
        whole.blit(pygame.transform.flip(quarter, left, top), place, None, pygame.BLEND_RGBA_MAX)
    return whole


def draw_flag(canvas: Canvas, code: str) -> None:
    rect, theme = canvas.surface.get_rect(), canvas.theme
    radius = max(2, rect.h // 18)
    picture = canvas.flags.picture(code)
    if picture is None:
        canvas.box(rect, radius, theme.raised, theme.line, canvas.px(1))
        canvas.icon("flag", rect.center, rect.h * 0.42, theme.quiet)
        return
    place = picture.get_rect().fit(rect)
    if picture.width > 3 * place.w:  # nine samples to a pixel are smooth enough, and far quicker
        picture = pygame.transform.scale(picture, (3 * place.w, 3 * place.h))
    canvas.surface.blit(pygame.transform.smoothscale(in_full_colour(picture), place.size), place)
    canvas.round_off(place, radius)
    canvas.box(place, radius, None, (100, 116, 139), canvas.px(1))
