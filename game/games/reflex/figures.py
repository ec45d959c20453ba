"""The figures around the circle: those beside it during a round, and those on the result."""

from typing import NamedTuple

from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import Label, StatArt, caption, in_room_for, text
from game.games.reflex.art import PlusOneArt, TimelineArt
from game.games.reflex.model import Circle, Ending, median, milliseconds


class Lead(NamedTuple):
    """How a round stands against the player's best one."""

    words: str
    is_ahead: bool


def points_lead(t: Translator, points: int) -> Lead:
    if points > 0:
        return Lead(t("{n} ahead", n=points), True)
    return Lead(t("{n} behind", n=-points) if points else t("Tied"), False)


def lead_lines(t: Translator, lead: Lead, align: float) -> Node:
    words, tone = lead.words, Tone.HIGHLIGHT if lead.is_ahead else Tone.QUIET
    return Column(
        text("lead", words, 34, bold=True, align=align, rows=1, tone=tone, speech="", detail=words),
        caption("lead-caption", t("against your best round"), 17, Tone.QUIET, align=align, rows=9),
        gap=0,
    )


def hit_lines(model: Circle, words: str, tone: Tone, *, align: float, spoken: bool) -> Node:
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
    line = Label(remark, 32, bold=True, align=align, rows=1) if words else Node()
    return Column(Label(plus_one, 52, bold=True, align=align), in_room_for(line, 1, 32), gap=0)


def pip_row(pips: Widget) -> Node:
    return Sized(Fill(pips, 44, 44), 600)


def timeline(t: Translator, model: Circle) -> Node:
    """The picture of a finished round: its colours and its hits from left to right."""
    ended_on_red = model.outcome is Ending.HIT_RED
    art = TimelineArt(tuple(model.colours), tuple(model.hits), model.now, ended_on_red)
    title = caption("round-picture-title", t("Your round"), 21, bold=True, align=0, rows=9)
    picture = Fill(Widget("round-picture", "picture", art=art), 90, 70 + 44 * art.rows)
    return Column(title, picture, gap=6)


def cause_of_loss(t: Translator, model: Circle) -> str:
    match model.outcome:
        case Ending.HIT_RED if len(model.colours) == 1:
            return t("You tapped before the first green")
        case Ending.HIT_RED:
            late = model.now - model.colours[-1][0]
            return t("Red came {n} ms before your tap", n=t.number(late))
        case Ending.MISSED_GREEN:
            return t("You missed a green")
    return t("The time ran out")


def cause_line(model: Circle, words: str) -> Node:
    result = model.result()
    tone = Tone.ACCENT if result.won else Tone.ERROR
    return text("cause", words, 26, bold=True, align=0, tone=tone, value=result.outcome)


def reaction_facts(t: Translator, times: list[int]) -> Node | None:
    if not times:
        return None
    middle, quickest = median(times), min(times)
    return Row(
        fact("reactions", milliseconds(t, middle), middle, t("median reaction")),
        fact("quickest", milliseconds(t, quickest), quickest, t("quickest")),
        gap=24,
    )


def fact(id: str, words: str, value: int, meaning: str) -> Node:
    """A figure about the round, over what it means."""
    figure = text(
        id, words, 30, bold=True, align=0, rows=1, value=value, speech=f"{meaning}: {words}"
    )
    under = text(f"{id}-caption", meaning, 16, align=0, tone=Tone.QUIET, speech="")
    return Column(figure, in_room_for(under, 2, 16), gap=-3).grow()
