"""The menu's large tile for each game."""

from dataclasses import dataclass
from math import hypot
from typing import Any

import pygame
from pygame import Rect

from game.core.medals import Medal
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.adaptive import by_shape, by_width, row_or_column
from game.engine.ui.layout import Column, Node, Panel, Row, SameSize, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Colour, Tone, mix
from game.engine.ui.widget import Action, Control, Widget
from game.engine.ui.widget import Rect as WidgetRect
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption
from game.play.game import Game
from game.play.medals import medal_name, medal_picture
from game.play.tiles import if_roomy
from game.services import Services

MAX_TILE_WIDTH = 500


@dataclass
class GlowingEmblemArt(Art):
    """A game's emblem, on a ground that glows in the game's colour."""

    emblem: Art
    accent: Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect).move(0, round(canvas.px(4) * look.press))
        canvas.blit(canvas.sprite(rect.size, draw_glow, self.accent), rect.center)
        height = min(rect.h * 0.86, rect.w / 2.05)
        inner = Rect(0, 0, height * 1.9, height).move_to(center=rect.center)
        self.emblem.draw(canvas, widget._replace(rect=WidgetRect(*inner)), look)


def draw_glow(canvas: SpriteCanvas, accent: Colour) -> None:
    theme, small = canvas.theme, pygame.Surface((9, 5), pygame.SRCALPHA)
    for x in range(9):
        for y in range(5):
            light = max(0, 1 - hypot((x - 3.6) / 5.5, (y - 1.6) / 4.5))
            small.set_at((x, y), mix(theme.panel, accent, theme.glow * (0.55 + 1.7 * light)))
    canvas.surface.blit(pygame.transform.smoothscale(small, canvas.rect.size), (0, 0))
    canvas.round_off(canvas.rect, canvas.px(16))


def game_tile(
    services: Services, game: Game[Any], status: str, medals: list[Medal | None], action: Action
) -> Node:
    """A game's tile on the menu. `medals` has the best medal of each of its modes."""
    t, rules, id = services.t, game.rules, f"menu-{game.id}"
    # Each line takes the room of the longest of its kind, so that the tiles line up.
    games = (rules, *services.rules)
    rows = 1 + (len(games) > 4)
    titles = (caption(f"{id}-title", t(g.title), 30, bold=True, align=0, rows=rows) for g in games)
    taglines = (
        caption(f"{id}-tagline", t(g.tagline), 17, Tone.QUIET, align=0, rows=9) for g in games
    )
    large, small = (
        Row(*(medal_picture(f"{id}-medal-{n}", m, size) for n, m in enumerate(medals)), gap=3)
        for size in (30, 19)
    )
    shelf = by_width(1101, large, small)
    left, right = (
        caption(f"{id}-status", status, 18, game.accent, bold=True, align=a) for a in (0, 1)
    )
    lines = Column(
        SameSize(*titles),
        if_roomy(SameSize(*taglines), left),
        if_roomy(Sized(Row(shelf, right.grow()), min_height=38), Row(shelf, Node().grow())),
        gap=2,
    )
    words = Panel(Widget(f"{id}-words", "container"), lines, (16, 10))
    emblem = f"{game.id}-emblem"
    picture = Fill(Widget(emblem, emblem, art=GlowingEmblemArt(game.emblem, game.accent)), 56, 260)
    content = by_shape(Column(picture, words, gap=2), Row(picture.grow(), words.grow(1.25), gap=4))
    held = ", ".join(medal_name(t, medal) for medal in medals if medal)
    spoken = sentences([t(rules.title), t(rules.tagline), status, held])
    return tile(id, spoken, Control(action, default=True), content, pad=(8, 10), accent=game.accent)


def tile_row(tiles: list[Node]) -> Node:
    row = row_or_column(*(each.grow() for each in tiles), gap=22, tall_gap=18)
    row.flexible = True
    return Sized(row, MAX_TILE_WIDTH * len(tiles))
