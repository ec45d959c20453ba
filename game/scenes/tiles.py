"""Large buttons with pictures, for the menu."""

from dataclasses import dataclass
from math import hypot
from typing import Any

import pygame
from pygame import Rect

from game.core.medals import Medal
from game.gfx import icons
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas, SpriteCanvas
from game.scenes.game import Game, SideTile
from game.scenes.wording import player_name, short_name
from game.services import Services
from game.ui.layout import Column, Fill, Node, Panel, Row, SameSize, Sized, part_of
from game.ui.narrator import sentences
from game.ui.theme import Colour, Tone, mix
from game.ui.viewport import Viewport
from game.ui.widget import Action, Control, Widget
from game.ui.widget import Rect as WidgetRect
from game.widgets.medals import medal_name, medal_picture
from game.widgets.panels import TileArt
from game.widgets.symbols import SYMBOLS, SymbolArt, symbol_picture
from game.widgets.text import text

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


class CompanyArt(Art):
    """The party's picture: four players' symbols in a huddle, or in a row if there is room."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        is_row, side = rect.w > 1.5 * rect.h, rect.h * (0.78 if rect.w > 1.5 * rect.h else 0.56)
        for n, name in enumerate(("star", "drop", "hexagon", "club")):
            across, down = (n / 3, 0.5 + (n % 2 - 0.5) * look.lit) if is_row else (n % 2, n // 2)
            place = Rect(
                rect.x + (rect.w - side) * across, rect.y + (rect.h - side) * down, side, side
            )
            canvas.disc(place.center, side / 2 + canvas.px(2), canvas.theme.panel)
            SymbolArt(SYMBOLS[name]).draw(canvas, widget._replace(rect=WidgetRect(*place)), look)


def draw_glow(canvas: SpriteCanvas, accent: Colour) -> None:
    theme, small = canvas.theme, pygame.Surface((9, 5), pygame.SRCALPHA)
    for x in range(9):
        for y in range(5):
            light = max(0, 1 - hypot((x - 3.6) / 5.5, (y - 1.6) / 4.5))
            small.set_at((x, y), mix(theme.panel, accent, theme.glow * (0.55 + 1.7 * light)))
    canvas.surface.blit(pygame.transform.smoothscale(small, canvas.rect.size), (0, 0))
    canvas.round_off(canvas.rect, canvas.px(16))


def game_tile(
    viewport: Viewport,
    services: Services,
    game: Game[Any],
    *,
    status: str,
    medals: list[Medal | None],
    action: Action,
) -> Node:
    """`medals` has the best medal of each mode."""
    t, rules, id = services.t, game.rules, f"menu-{game.id}"
    # Each line takes the room of the longest of its kind, so that the tiles line up.
    games = (rules, *services.rules)
    titles = (
        text(
            f"{id}-title", t(g.title), 30, bold=True, align=0, rows=1 + (len(games) > 4), speech=""
        )
        for g in games
    )
    taglines = (
        text(f"{id}-tagline", t(g.tagline), 17, align=0, tone=Tone.QUIET, speech="") for g in games
    )
    roomy = viewport.text_scale < 1.4
    shelf = Row(
        *(
            medal_picture(f"{id}-medal-{n}", m, 30 if viewport.width > 1100 else 19)
            for n, m in enumerate(medals)
        ),
        gap=3,
    )
    best = text(
        f"{id}-status", status, 18, bold=True, align=roomy, rows=1, tone=game.accent, speech=""
    )
    words = Column(
        SameSize(*titles),
        SameSize(*taglines) if roomy else best,
        Sized(Row(shelf, (best if roomy else Node()).grow()), min_height=38 if roomy else 0),
        gap=2,
    )
    words_with_margin = Panel(Widget(f"{id}-words", "container"), words, (16, 10))
    emblem = f"{game.id}-emblem"
    picture = Fill(Widget(emblem, emblem, art=GlowingEmblemArt(game.emblem, game.accent)), 56, 260)
    if viewport.tall:
        content: Node = Row(picture.grow(), words_with_margin.grow(1.25), gap=4)
    else:
        content = Column(picture, words_with_margin, gap=2)
    widget = Widget(
        id,
        "tile",
        sentences(
            [
                t(rules.title),
                t(rules.tagline),
                status,
                ", ".join(medal_name(t, m) for m in medals if m),
            ]
        ),
        enabled=True,
        art=TileArt(game.accent),
        control=Control(action, default=True),
    )
    return Panel(widget, part_of(id, content), (8, 10))


def tile_row(viewport: Viewport, tiles: list[Node]) -> Node:
    """Side by side in a wide window, and one above the other in a tall one."""
    row = Column(*tiles, gap=18) if viewport.tall else Row(*(t.grow() for t in tiles), gap=22)
    row.flexible = True
    return Sized(row, MAX_TILE_WIDTH * len(tiles))


def link_tile(viewport: Viewport, tile: SideTile) -> Node:
    (id, art, title, line, action), roomy = tile, viewport.text_scale < 1.4
    lines = Column(
        text(f"{id}-title", title, 26, bold=True, align=0, rows=2, speech=""),
        text(f"{id}-line", line, 16, align=0, rows=2, tone=Tone.QUIET, speech="")
        if roomy
        else None,
        gap=0,
    )
    badge = Sized(
        Fill(Widget(f"{id}-icon", "icon", art=art), 58, 58), 58 if viewport.width < 1200 else 128
    )
    widget = Widget(
        id, "button", title, enabled=True, art=TileArt(Tone.ACCENT), control=Control(action)
    )
    return Panel(widget, part_of(id, Row(lines.grow(), badge if roomy else None)), (24, 16))


def player_chip(viewport: Viewport, services: Services, medals: int, action: Action) -> Node:
    """Who is playing, with their number of medals."""
    t, player, id = services.t, services.player, "player-button"
    count, name = t.plural("{n} medal", "{n} medals", medals), player_name(t, player)
    playing = t("Player: {name}", name=name)
    has_company = len(services.store.players.all) > 1
    lines = Column(
        text(
            f"{id}-name",
            short_name(t, player),
            19,
            bold=True,
            align=0,
            rows=1,
            speech=playing if has_company else "",
        ),
        text(f"{id}-medals", count, 14, align=0, rows=1, tone=Tone.QUIET, value=medals, speech="")
        if viewport.text_scale < 1.4
        else None,
        gap=-3,
    )
    arrow = text(f"{id}-arrow", "", 13, tone=Tone.QUIET, icon=icons.DOWN)
    content = Row(symbol_picture(f"{id}-symbol", player.symbol, 40), lines.grow(), arrow, gap=10)
    control = Control(action, spoken=sentences([playing, count]))
    widget = Widget(
        id,
        "button",
        name,
        value=player.name,
        enabled=True,
        art=TileArt(Tone.ACCENT),
        control=control,
    )
    chip = Panel(widget, part_of(id, content), (12, 9))
    return Sized(chip, max(200, chip.width(viewport)))
