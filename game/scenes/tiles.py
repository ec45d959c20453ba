"""A game as a large button with its picture, for the menu and the daily challenge."""

from typing import Any

from game.gfx import icons
from game.scenes.game import Game
from game.services import Services
from game.ui.layout import Column, Node, Panel, Row, SameSize, Sized
from game.ui.narrator import sentences
from game.ui.viewport import Viewport
from game.ui.widget import Action, Control, Widget
from game.widgets.panels import TileArt
from game.widgets.text import note, text

TILE_WIDTH = 365


def game_tile(
    viewport: Viewport,
    services: Services,
    game: Game[Any],
    *,
    id: str,
    status: str,
    action: Action,
    done: bool = False,
) -> Node:
    t, rules = services.t, game.rules
    # Each tagline takes the room of the longest, so that the tiles line up.
    taglines = (
        note(f"{id}-tagline", t(each.tagline), speech="") for each in (rules, *services.rules)
    )
    tick = icons.TICK if done else None
    words = Column(
        text(f"{id}-title", t(rules.title), 31, bold=True, rows=1, speech=""),
        SameSize(*taglines) if viewport.text_scale < 1.4 else None,
        text(f"{id}-status", status, 19, bold=True, rows=2, tone=game.accent, icon=tick, speech=""),
        gap=5,
    )
    picture = game.emblem_picture(1.6, 40, 190)
    content = (
        Row(picture.grow(), words.grow(1.4)) if viewport.tall else Column(picture, words, gap=16)
    )
    widget = Widget(
        id,
        "tile",
        sentences([t(rules.title), t(rules.tagline), status]),
        state="done" if done else None,
        enabled=True,
        art=TileArt(game.accent),
        control=Control(action, default=True),
    )
    return Panel(widget, content, (22, 24 / viewport.text_scale))


def tile_row(viewport: Viewport, tiles: list[Node]) -> Node:
    """Side by side in a wide window, and one above the other in a tall one."""
    row = Column(*tiles, gap=18) if viewport.tall else Row(*(t.grow() for t in tiles), gap=22)
    row.flexible = True
    return Sized(row, TILE_WIDTH * len(tiles) * viewport.text_scale)
