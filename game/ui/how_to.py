"""A rule, acted out: a few pictures side by side that each move in turn, twice, and then rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look
from game.engine.text import sentences
from game.engine.ui.layout import Column, Node, Panel, Row, Scaled
from game.engine.ui.pictures import Picture
from game.engine.ui.widget import Action, Control, Point, Widget
from game.engine.widgets.text import caption, in_room_for, text

_SHOW_MS, _SHOWS = 3900, 2


class Step(NamedTuple):
    """One picture of a rule, over a few words.

    Its art acts as `look.progress` goes from 0 to 1. At 1 it has to tell the step by itself,
    since that is all that reduced motion shows.
    """

    art: Art
    words: str
    aspect: float = 1


@dataclass
class _InTurnArt(Art):
    """Gives a step's art its own part of the time, and lights it up meanwhile."""

    art: Art
    index: int
    count: int
    animation_ms = _SHOW_MS * _SHOWS

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        progress = look.progress * _SHOWS * self.count % self.count - self.index
        is_acting = look.progress < 1 and 0 <= progress < 1
        if self.count > 1:
            theme, edge = canvas.theme, canvas.theme.text if is_acting else canvas.theme.outline
            canvas.box(Rect(widget.rect), canvas.px(26), theme.panel, edge, canvas.px(3))
        self.art.draw(canvas, widget, look._replace(progress=progress if is_acting else 1))


def draw_finger(canvas: Canvas, tip: Point, size: float, lifted: float = 0) -> None:
    """A finger that presses a place, or is lifted off it by a share of its size."""
    centre = (tip[0] + size * (0.1 + 0.2 * lifted), tip[1] + size * (0.42 + 0.4 * lifted))
    canvas.emoji("finger", centre, size)


def acted_out(steps: Sequence[Step], key: int = 0, on_press: Action | None = None) -> Node:
    """The pictures with their words. They act again whenever `key` changes."""

    def cell(n: int, step: Step) -> Node:
        art = _InTurnArt(step.art, n, len(steps))
        control = Control(on_press, focusable=False) if on_press else None
        picture = Widget(f"rule-{n + 1}", "picture", art=art, animation_key=key, control=control)
        words = caption(f"rule-{n + 1}-words", step.words, 22, rows=2)
        framed = Picture(picture, step.aspect, 60, 260)
        return Column(framed, in_room_for(words, 2, 22), gap=8).grow()

    words = sentences(step.words for step in steps)
    cells = Row(*(cell(n, step) for n, step in enumerate(steps)), gap=14)
    whole = Panel(Widget("how-to", "container", words, speech=words), cells, (0, 0))
    whole.flexible = True
    return whole


def in_words(steps: Sequence[Step]) -> Node:
    """The rule with no pictures, for which large text leaves no room."""
    return text("how-to", sentences(step.words for step in steps), Scaled(20, 14), bold=True)
