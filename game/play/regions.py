"""The regions of the world as small pictures, for their chips."""

from dataclasses import dataclass

import pygame

from game.countries.builtin import countries_in_view
from game.countries.country import REGION_NAMES
from game.countries.map import Camera, coarse_map, polygons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.gfx.sprites import clear_surface
from game.engine.ui.theme import Colour
from game.engine.ui.widget import Widget


@dataclass
class RegionArt(Art):
    """A region's land as a small silhouette, for its chip."""

    region: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        colour = canvas.theme.background if widget.state == "selected" else canvas.theme.success
        size = (round(widget.rect.h * 1.15),) * 2
        canvas.blit(canvas.sprite(size, draw_region, self.region, colour), widget.rect.centre)


def draw_region(canvas: SpriteCanvas, region: str, colour: Colour) -> None:
    world, side = coarse_map(), 3 * canvas.rect.w
    codes = {country.code for country in countries_in_view(region)}
    first, *rest = (world.mainlands[code] for code in codes if world.mainlands[code].w > 8)
    land = first.unionall(rest)
    scale = side / max(land.size)
    camera = Camera(scale, side / 2 - land.centerx * scale, side / 2 - land.centery * scale)
    large = clear_surface((side, side), colour)
    for outline, points in polygons(world, camera, large.size, smallest=4):
        if outline.code in codes:
            pygame.draw.polygon(large, colour, points)
    pygame.transform.smoothscale(large, canvas.rect.size, canvas.surface)


REGION_PICTURES = {f"region-{region}": RegionArt(region) for region in REGION_NAMES}
