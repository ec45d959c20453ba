"""A podium with animals on it, for a party and for a household's daily run."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, inf
from typing import NamedTuple

from pygame import Rect

from game.core.model import Score
from game.core.rules import describe_points
from game.engine.gfx import Art, Canvas, Look
from game.engine.ui.adaptive import hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, altered
from game.engine.ui.pictures import Fill, Picture
from game.engine.ui.theme import CREAM, GOLD, Colour
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance, Weight, Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import caption
from game.ui.avatars import AvatarArt
from game.ui.crowd import Crowd, CrowdTileArt

_STEP_HEIGHTS = 160, 118, 88, 66  # the last is for every further place too


class Placed(NamedTuple):
    """One entry for `podium`: who it is, their place and their points."""

    id: str
    place: int
    name: str
    points: int
    colour: Colour
    avatar: AvatarArt


def podium(t: Translator, ranked: Sequence[Placed]) -> Node:
    """Those who share a place share a step. The first is in the middle, and drops in last."""
    groups = [[*group] for _, group in groupby(ranked, lambda each: each.place)]
    shares = [min(4, 0.4 + 0.6 * len(group)) for group in groups]
    steps = (_step(t, group, 130 * (len(groups) - n)) for n, group in enumerate(groups))
    first, *others = (step.grow(share) for step, share in zip(steps, shares, strict=True))
    return Sized(Row(*others[:1], first, *others[1:]), 190 * sum(shares), max_height=430)


def _step(t: Translator, group: Sequence[Placed], delay_ms: int) -> Node:
    """One alone is the step's widget, and has their name under it. Several are tiles on it."""

    def giving_way(length: float) -> Scaled:
        return Scaled(length, 0.55 * length)

    def said(each: Placed) -> str:
        return each.name + ": " + describe_points(t, Score(each.points))

    (id, place, name, points, colour, avatar), is_shared = group[0], len(group) > 1
    size, height = giving_way(96 if place == 1 else 82), giving_way(_STEP_HEIGHTS[:place][-1])
    animals: Node = Picture(Widget(f"{id}-symbol", "icon", art=avatar), 1, size, size)
    art = _StepArt(colour)
    block = Widget(id, "podium", name, points, art=art, speech=said(group[0]), urgent=place == 1)
    if is_shared:
        tiles = []
        for each in group:
            face, detail = CrowdTileArt(each.avatar, ""), said(each)
            tile = Widget(each.id, "panel", each.name, points, art=face, detail=detail)
            tiles.append(tile._replace(speech=detail) if len(group) < 5 else tile)
        most = 120 * ceil(len(group) / 6)
        animals = Sized(Crowd(tiles), min_height=giving_way(110), max_height=most)
        art = _StepArt(GOLD if place == 1 else CREAM)
        block = Widget(f"place-{place}", "podium", value=points, art=art)
        name = " "
    crown = hidden_with_large_text(emoji(f"{id}-crown", "crown", 48)) if place == 1 else None
    landing = Entrance(offset=(0, -50), delay_ms=delay_ms, fades=True)
    top = Column(crown, animals, gap=0)
    top.flexible = False
    above = Sized(Node(), max_height=inf)
    above.flexible = True
    under = caption(f"{id}-name", name, 21)
    return Column(above, altered(top, entrance=landing), Fill(block, height, height), under, gap=4)


@dataclass
class _StepArt(Art):
    """A step of the podium, with the points on it."""

    colour: Colour
    draws_words = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        face = canvas.raised_box(Rect(widget.rect), canvas.px(18), self.colour)
        top = Rect(face.topleft, (face.w, min(face.h, canvas.px(70))))
        words = describe_points(canvas.t, Score(int(widget.number)))  # a bare 1 reads as a place
        lines = canvas.fitted(words, top.inflate(-canvas.px(16), 0), top.h * 0.44, Weight.BLACK)
        canvas.write_on(self.colour, lines, top)
