"""The figures beside the circle during a round."""

from typing import NamedTuple

from game.engine.ui.adaptive import dropped_first
from game.engine.ui.layout import Column, Node, Trimmed
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import Label, StatArt, caption, in_room_for, text
from game.games.reflex.art import PlusOneArt
from game.games.reflex.model import Circle


class Lead(NamedTuple):
    """How a round stands against the player's best one."""

    words: str
    is_ahead: bool


def points_lead(t: Translator, points: int) -> Lead:
    if points > 0:
        return Lead(t("{n} ahead", n=points), True)
    return Lead(t("{n} behind", n=-points) if points else t("Tied"), False)


def lead_line(t: Translator, lead: Lead | None) -> Node:
    """It always takes the same room, so that nothing moves when it appears."""
    if lead is None:
        return in_room_for(None, 2, 17)
    words = t.labelled(t("Against your best"), lead.words)
    tone = Tone.HIGHLIGHT if lead.is_ahead else Tone.QUIET
    line = text("lead", words, 17, rows=2, tone=tone, speech="", detail=words)
    return in_room_for(line, 2, 17)


def hit_lines(model: Circle, words: str, tone: Tone, *, spoken: bool) -> Node:
    """A "+1" that rises with each hit, over a few words on that hit, such as its time."""
    plus_one = Widget("point", "point", "+1", art=PlusOneArt(), animation_key=model.points)
    remark = Widget(
        "reaction",
        "stat",
        words,
        value=model.last_reaction,
        art=StatArt(tone),
        animation_key=len(model.reactions),
        speech=words if spoken else "",
    )
    line = Label(remark, 26, bold=True, rows=1) if words else Node()
    return Column(dropped_first(Label(plus_one, 48, bold=True)), in_room_for(line, 1, 26), gap=0)


def large_figure(
    id: str, value: int, under: str, size: float, tone: Tone, speech: str = ""
) -> Node:
    """A number that is read from the corner of the eye, over what it counts."""
    words = f"{value} {under}"
    widget = Widget(id, "stat", str(value), value, art=StatArt(tone), speech=speech, detail=words)
    figure = Trimmed(Label(widget, Scaled(size, size * 0.55), bold=True, rows=1), 0.1)
    return Column(figure, caption(f"{id}-caption", under, 28, Tone.QUIET, bold=True), gap=4)
