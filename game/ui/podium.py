"""A podium with animals on it, for a party and for a household's daily run."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from pygame import Rect

from game.core.model import Score
from game.core.rules import describe_points
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.adaptive import dropped_first
from game.engine.ui.layout import Column, Node, Row, Sized, entering
from game.engine.ui.pictures import Fill, Picture
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Colour
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance, Weight, Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import caption
from game.ui.avatars import AvatarArt

STEP_HEIGHTS = 160, 118, 88, 66  # the last is for every further place too


class Placed(NamedTuple):
    """Somebody on a podium."""

    id: str
    place: int
    name: str
    points: int
    colour: Colour
    avatar: AvatarArt


def podium(t: Translator, ranked: Sequence[Placed]) -> Node:
    """The first stands in the middle, with a crown. The last is the first to drop in."""

    def giving_way(length: float) -> Scaled:
        return Scaled(length, 0.55 * length)

    def step(each: Placed) -> Node:
        id, height = each.id, giving_way(STEP_HEIGHTS[: each.place][-1])
        speech = each.name + ": " + describe_points(t, Score(each.points))
        size = giving_way(96 if each.place == 1 else 82)
        animal = Picture(Widget(f"{id}-symbol", "icon", art=each.avatar), 1, size, size)
        crown = dropped_first(emoji(f"{id}-crown", "crown", 48)) if each.place == 1 else None
        landing = Entrance(offset=(0, -50), delay_ms=130 * (len(ranked) - each.place), fades=True)
        block = Widget(
            id,
            "podium",
            each.name,
            each.points,
            art=StepArt(each.colour),
            speech=speech,
            urgent=each.place == 1,
        )
        return Column(
            Sized(Node(), max_height=inf),
            entering(Column(crown, animal, gap=0), landing),
            Fill(block, height, height),
            caption(f"{id}-name", each.name, 21, bold=True),
            gap=4,
        ).grow()

    first, *others = map(step, ranked)
    return Sized(Row(*others[:1], first, *others[1:]), 170 * len(ranked), max_height=400)


@dataclass
class StepArt(Art):
    """A step of the podium, with the points on it."""

    colour: Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        face = canvas.raised_box(Rect(widget.rect), canvas.px(18), self.colour)
        top = Rect(face.topleft, (face.w, min(face.h, canvas.px(70))))
        lines = canvas.fitted(canvas.t.number(int(widget.number)), top, top.h * 0.56, Weight.BLACK)
        canvas.write_on(self.colour, lines, top)
