"""How the atlas's map, its key and the player's answers are drawn."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.countries.map import Camera, coarse_map, map_for, polygons
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, focus_ring, icons
from game.engine.ui.theme import Colour, Theme, Tone, mix, rgb
from game.engine.ui.widget import Point, Weight, Widget
from game.features.atlas.cursor import View, camera_for, is_tiny
from game.features.atlas.model import RIGHT, Knowledge


@dataclass
class AtlasArt(Art):
    """The atlas's map: known countries solid, those being learned striped, and the rest dark."""

    states: tuple[tuple[str, Knowledge], ...]
    chosen: str
    view: View
    names: tuple[tuple[str, str], ...]  # the lands to name: each one's code and English name

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        parts = self.states, self.chosen, self.view, self.names
        canvas.blit(canvas.large_sprite(rect.size, _draw_atlas, *parts), rect.center)
        focus_ring(canvas, rect, canvas.px(10), look)


def _land_colours(canvas: Canvas) -> dict[Knowledge, Colour]:
    theme, accent = canvas.theme, canvas.colour(Tone.ACCENT)
    return {
        Knowledge.KNOWN: accent,
        Knowledge.LEARNING: mix(theme.panel, accent, 0.42),
        Knowledge.NOT_MET: mix(theme.panel, accent, 0.24),
    }


def territory_colour(theme: Theme) -> Colour:
    """For land that is in no game. It is unlike the sea, and unlike every colour of the key."""
    return mix(theme.panel, rgb("#d6c8aa"), 0.5)


def _draw_stripes(canvas: SpriteCanvas) -> None:
    """Fill the picture with stripes, by repeating one band down it."""
    colours, step = _land_colours(canvas), canvas.px(6)
    band = Surface((canvas.rect.w, 4 * step), 0, 32)
    band.fill(mix(colours[Knowledge.NOT_MET], colours[Knowledge.LEARNING], 0.4))
    for x in range(0, band.width + band.height + step, step):
        start, end = (x, 0), (x - band.height, band.height)
        pygame.draw.line(band, colours[Knowledge.KNOWN], start, end, canvas.px(2))
    for y in range(0, canvas.rect.h, band.height):
        canvas.surface.blit(band, (0, y))


def _draw_atlas(
    canvas: SpriteCanvas,
    states: tuple[tuple[str, Knowledge], ...],
    chosen: str,
    view: View,
    names: tuple[tuple[str, str], ...],
) -> None:
    theme, size = canvas.theme, canvas.rect.size
    colours, known = _land_colours(canvas), dict(states)
    camera = camera_for(view, size)
    world, scale = map_for(camera), camera.scale
    # The land is drawn over the stripes, which show through the countries being learned.
    land, outlined = SpriteCanvas(canvas, Surface(size, 0, 32)), []
    land.surface.fill(theme.panel)
    for (code, *_), points in polygons(world, camera, size, smallest=4):
        colour = colours[known[code]] if code in known else territory_colour(theme)
        land.polygon(points, colour, theme.outline or theme.panel)
        if code == chosen:
            outlined.append(points)
    land.surface.set_colorkey(colours[Knowledge.LEARNING])
    _draw_stripes(canvas)
    canvas.surface.blit(land.surface)
    for points in outlined:
        pygame.draw.lines(canvas.surface, theme.highlight, True, points, canvas.px(2))
    for code, knowledge in states:
        if is_tiny(code, camera, size[0]):
            place = camera.to_window(world.middles[code])
            _draw_dot(canvas, place, knowledge, 2.5 + min(2.5, scale))
    ring = Rect(0, 0, 0, 0)
    if max(world.mainlands[chosen].size) * scale < canvas.px(30):
        ring.size = 2 * canvas.px(19), 2 * canvas.px(19)
        ring.center = camera.to_window(world.middles[chosen])
        canvas.box(ring, ring.w, None, theme.highlight, canvas.px(3))
    _draw_names(canvas, camera, dict(names), ring)


def _draw_names(canvas: SpriteCanvas, camera: Camera, names: dict[str, str], ring: Rect) -> None:
    """Write each name by its land. One that would cover the ring or another is left out."""
    world, theme, size = coarse_map(), canvas.theme, canvas.text_px(13, growth=0.7)
    taken = [ring]
    for code, name in names.items():
        words = canvas.text_sprite(canvas.style.t.country(name), size, Weight.BOLD, theme.text)
        land, middle = world.mainlands[code], camera.to_window(world.middles[code])
        plate = words.get_rect(center=middle).inflate(canvas.px(8), 0)
        if ring.collidepoint(middle):
            plate.top = ring.bottom
        elif land.w * camera.scale < plate.w / 2:
            plate.top = int(middle[1]) + canvas.px(8)  # clear of its dot
        plate.clamp_ip(canvas.rect)
        if canvas.rect.collidepoint(middle) and plate.collidelist(taken) < 0:
            canvas.box(plate, canvas.px(5), theme.background)
            canvas.blit(words, plate.center)
            taken.append(plate)


def _draw_dot(canvas: Canvas, place: Point, knowledge: Knowledge, radius: float) -> None:
    """Mark a country with a dot: solid if known, a ring if being learned, else small and grey."""
    if knowledge is Knowledge.NOT_MET:
        grey = mix(canvas.theme.panel, canvas.theme.quiet, 0.55)
        canvas.disc(place, canvas.px(radius * 0.7), grey)
    else:
        canvas.disc(place, canvas.px(radius + 1), canvas.theme.panel)
        icon = icons.DISC if knowledge is Knowledge.KNOWN else icons.RING
        canvas.icon(icon, place, 2.3 * canvas.px(radius), canvas.colour(Tone.ACCENT))


@dataclass
class SwatchArt(Art):
    """A sample of land, for the key under the map."""

    knowledge: Knowledge

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        if self.knowledge is Knowledge.LEARNING:
            canvas.stamp(rect, _draw_stripes)
        else:
            canvas.fill(_land_colours(canvas)[self.knowledge], rect)


@dataclass
class AnswersArt(Art):
    """A tick or a cross for each of the latest answers, which end on the right."""

    answers: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        for back, mark in enumerate(reversed(self.answers)):
            icon, tone = (icons.TICK, Tone.SUCCESS) if mark == RIGHT else (icons.CROSS, Tone.ERROR)
            place = rect.right - (back + 0.5) * min(rect.h, rect.w / 6), rect.centery
            canvas.icon(icon, place, min(rect.h, rect.w / 6) * 0.75, canvas.colour(tone))
