"""The menu's tiles: one for each game, and those of the features."""

from math import inf
from typing import Any

from pygame import Rect

from game.arcade import Game
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.adaptive import by_shape, by_text_size, dropped_first
from game.engine.ui.layout import Column, Node, Panel, Row, SameSize, Sized, TopColumn
from game.engine.ui.narrator import sentences
from game.engine.ui.sizes import Length, Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import piece
from game.engine.widgets.text import Label, caption
from game.services import Services
from game.ui.stars import describe_stars, star_count
from game.ui.tiles import MenuTile

# Up to this text size, the tiles have room for their second lines.
ROOMY_UP_TO = 1.25


def game_tile(services: Services, game: Game[Any], stars: int, action: Action) -> Node:
    t, id = services.t, f"menu-{game.id}"
    title, picture = t(game.rules.title), game.emblem_picture(40, 170)
    # Each title takes the room of the longest, so that the tiles line up.
    titles = (t(rules.title) for rules in (game.rules, *services.rules))
    names = (
        caption(f"{id}-title", each, Scaled(27, 20), Tone.DARK, bold=True, rows=2)
        for each in titles
    )
    words = Column(
        SameSize(*names), Row(dark_pill(f"{id}-pill", star_count(f"{id}-stars", stars, 20))), gap=6
    )
    content = by_shape(
        Column(Sized(picture, max_height=inf), words, gap=4), Row(picture.grow(), words.grow(1.3))
    )
    spoken = sentences([title, t(game.rules.tagline), describe_stars(t, stars) if stars else ""])
    widget = Widget(id, "tile", spoken, enabled=True, control=Control(action, default=True))
    return piece(widget, content, game.accent, pad=(10, 18))


def dark_pill(id: str, content: Node) -> Node:
    return Panel(Widget(id, "panel", art=DarkPillArt()), content, (16, 3))


class DarkPillArt(Art):
    """A ground for gold on a bright tile."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), widget.rect.h, canvas.theme.background)


def small_tile(tile: MenuTile) -> Node:
    title = caption(f"{tile.id}-title", tile.title, Scaled(30, 22), Tone.DARK, bold=True, align=0)
    words = Column(title, by_text_size(tile.line, None, up_to=ROOMY_UP_TO), gap=-2)
    content = Row(emoji(f"{tile.id}-icon", tile.emoji, Scaled(78, 48)), words.grow(), gap=16)
    return as_piece(tile, Sized(content, max_height=inf), pad=(20, 12))


def large_tile(tile: MenuTile) -> Node:
    title = caption(f"{tile.id}-title", tile.title, Scaled(40, 26), Tone.DARK, bold=True, align=0)
    invitation = Widget(f"{tile.id}-invitation", "text", tile.invitation, art=InvitationArt())
    button = Label(invitation, 24, bold=True, pad=(26, 0), min_size=(150, 58), rows=1)
    foot = by_text_size(Row(button, Node().grow(), gap=0), None, up_to=ROOMY_UP_TO)
    words = Column(Sized(TopColumn(title, tile.line, gap=-2), max_height=inf), foot, gap=6)
    picture = tile.picture or emoji(f"{tile.id}-icon", tile.emoji, Scaled(104, 60))
    return as_piece(
        tile, Row(words.grow(), dropped_first(picture).grow(), gap=14), pad=(22, Scaled(20, 12))
    )


class InvitationArt(Art):
    """What looks like a button on the large tile, all of which is one."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        face = canvas.raised_box(Rect(widget.rect), canvas.px(18), canvas.theme.paper)
        canvas.write(widget.lines, face, canvas.theme.background)


def as_piece(tile: MenuTile, content: Node, pad: tuple[Length, Length]) -> Node:
    widget = Widget(tile.id, "tile", tile.title, enabled=True, control=Control(tile.action))
    return piece(widget, content, tile.colour, pad)
