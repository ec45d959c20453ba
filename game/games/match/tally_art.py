"""The pictures beside the board: the pairs found so far, and a mark for each move."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from math import ceil

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.games.match.art import TURN_MS, OwnerMark, draw_picture
from game.games.match.faces import ColourFace, Face


class MoveMark(Enum):
    """How a move went, as an icon and its colour."""

    PAIR = icons.DISC, Tone.ACCENT
    UNLUCKY = icons.RING, Tone.QUIET
    SLIP = icons.CROSS, Tone.HIGHLIGHT


def cells(rect: Rect, count: int, largest: int) -> Iterator[Rect]:
    """So many squares in even rows, as large as fits, in the middle of a rectangle."""
    rows = max(
        range(1, count + 1), key=lambda n: min(largest, rect.w / ceil(count / n), rect.h / n)
    )
    columns = ceil(count / rows)
    side = min(largest, rect.w / columns, rect.h / rows)
    for i in range(count):
        row, column = divmod(i, columns)
        yield Rect(
            rect.centerx + (column - columns / 2) * side,
            rect.centery + (row - rows / 2) * side,
            side,
            side,
        )


@dataclass
class TrayArt(Art):
    """A place for each pair, which its symbol or its picture pops into when it is found."""

    pairs: int
    found: tuple[tuple[Face, OwnerMark | None], ...]  # each with the player who took it, in Versus
    animation_ms = TURN_MS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        for i, cell in enumerate(cells(Rect(widget.rect), self.pairs, canvas.px(76))):
            radius = cell.w * 0.42
            if i >= len(self.found):
                canvas.disc(cell.center, radius * 0.8, canvas.theme.raised)
                continue
            face, owner = self.found[i]
            if look.before and i == len(self.found) - 1:
                radius *= 0.4 + 0.6 * look.eased
            if owner is not None:
                canvas.disc(cell.center, radius + canvas.px(4), owner.colour)
                canvas.disc(cell.center, radius, canvas.theme.background)
                radius *= 0.88
            if isinstance(face, ColourFace):
                canvas.badge(face.symbol, cell.center, radius, face.colour)
            elif not face.has_picture:
                canvas.disc(cell.center, radius, canvas.theme.paper)
                canvas.label(face.name[:1], cell, radius * 1.2, canvas.theme.background)
            else:
                room = Rect(0, 0, radius * 1.8, radius * 1.8).move_to(center=cell.center)
                draw_picture(canvas, face, room, canvas.theme.text)


@dataclass
class MovesArt(Art):
    """A mark for each move of a round, in the order that they were made."""

    marks: tuple[MoveMark, ...]
    MAX_MARKS = 240

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        marks = self.marks[-self.MAX_MARKS :]
        for mark, cell in zip(
            marks, cells(Rect(widget.rect), max(1, len(marks)), canvas.px(30)), strict=False
        ):
            icon, tone = mark.value
            canvas.icon(icon, cell.center, cell.w * 0.74, canvas.colour(tone))
