"""A duel's seats as cards around the stage, with their names and colours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from pygame import Rect

from game.core.duel import RIVALS
from game.core.model import Seat
from game.core.players import AVATARS, SYMBOLS, avatar_of
from game.engine.gfx import Art, Canvas, Look
from game.engine.text import told_apart
from game.engine.ui.adaptive import by_shape
from game.engine.ui.layout import Column, Length, Node, Row, SameSize, Sized
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import STANDARD, WHITE, Colour, contrast, mix
from game.engine.ui.widget import Widget
from game.services import Services
from game.ui.avatars import AvatarArt
from game.ui.symbols import SYMBOL_FACES
from game.ui.wording import SHORT_NAME_LENGTH, short_name


def seat_names(services: Services, seats: Sequence[Seat]) -> list[str]:
    """Each seat's name. A guest, or a player who has been removed, is named after their symbol."""
    t, players = services.t, services.store.players.by_id
    computers = [seat for seat in seats if seat.level]
    typed = told_apart(tuple(seat.name for seat in seats if seat.name), SHORT_NAME_LENGTH)

    def name(seat: Seat) -> str:
        if seat.level in RIVALS:
            return t(AVATARS[seat.level])
        if seat.level:
            number = f" {computers.index(seat) + 1}" if len(computers) > 1 else ""
            return t("Computer") + number
        player = players.get(seat.player)
        if player:
            return short_name(t, player)
        return typed.get(seat.name) or t(SYMBOLS[seat.symbol])

    return list(map(name, seats))


def seat_art(services: Services, seat: Seat) -> AvatarArt:
    """A saved player's own animal, the animal of a guest's symbol, or for the computer a robot."""
    player = services.store.players.by_id.get(seat.player)
    avatar = player.avatar if player else seat.avatar or avatar_of(seat.symbol)
    if seat.level:
        avatar = seat.level if seat.level in RIVALS else "robot"
    return AvatarArt(avatar, seat.symbol)


def seat_avatar(services: Services, id: str, seat: Seat, size: Length) -> Node:
    art = seat_art(services, seat)
    return Picture(Widget(id, "icon", value=art.avatar, art=art), 1, size, size)


def seat_colour(seat: Seat) -> Colour:
    """The colour of its symbol, made lighter if it would be lost on a panel."""
    colour = SYMBOL_FACES[seat.symbol].colour
    return colour if contrast(colour, STANDARD.panel) >= 4 else mix(colour, WHITE, 0.35)


def card_places(seats: Sequence[Seat]) -> list[int]:
    """Where each seat's card stands: in its corner if all have chosen one, and else in order."""
    corners = [seat.corner for seat in seats if seat.corner is not None]
    return corners if len(corners) == len(seats) else list(range(len(seats)))


def around_stage(cards: Mapping[int, Node], stage: Node, *, share: float, height: float) -> Node:
    """Cards by their places, two to a row, around a stage that is `share` times as wide as one."""
    rows = sorted({place // 2 for place in cards})
    empty = SameSize(Node(), next(iter(cards.values())))
    cells = ([cards.get(2 * row + side, empty) for side in (0, 1)] for row in rows)
    grid = [[Sized(cell, max_height=height) for cell in row] for row in cells]
    stage = Sized(stage, max_height=inf)
    left, right = (Column(*side, gap=18).grow() for side in zip(*grid, strict=True))
    lines = [Sized(Row(*(c.grow() for c in line)), max_height=height * 0.7) for line in grid]
    above = 1 if rows[0] == 0 else 0
    wide = Row(left, stage.grow(share), right, gap=20)
    return by_shape(wide=wide, tall=Column(*lines[:above], stage, *lines[above:]))


@dataclass
class SeatArt(Art):
    """A panel with an edge in a seat's colour, which is thick and glows while the seat is lit."""

    colour: Colour
    is_lit: bool = False

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, radius = Rect(widget.rect), canvas.theme, canvas.px(28)
        if self.is_lit:
            out = canvas.px(7)
            halo = mix(theme.panel, self.colour, 0.35)
            canvas.box(rect.inflate(2 * out, 2 * out), radius + out, None, halo, out + 1)
        edge = self.colour if self.is_lit else mix(theme.outline or theme.panel, self.colour, 0.3)
        canvas.box(rect, radius, theme.panel, edge, canvas.px(6 if self.is_lit else 2))
