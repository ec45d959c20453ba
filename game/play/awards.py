"""What a result says of medals: the one that the round has earned, and the next to try for."""

from typing import Any

from game.core.cabinet import Award, MedalSlot
from game.core.medals import Medal
from game.engine.gfx.effects import Sparks
from game.engine.ui.adaptive import by_text_size
from game.engine.ui.layout import Column, Node, Row, Sized, entering
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance, Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.text import caption, text
from game.play.medals import (
    CEREMONY_AFTER_MS,
    COLOURS,
    AwardSound,
    MedalArt,
    NewMedalArt,
    medal_name,
    medal_picture,
)
from game.play.round_view import RoundView

WITH_THE_MEDAL = Entrance(offset=(0, 10), delay_ms=CEREMONY_AFTER_MS, fades=True)


def play_ceremony(view: RoundView[Any], award: Award | None) -> None:
    if award and award.is_new and award.medal:
        view.sound(AwardSound.MEDAL, step=award.medal - 1, delay_ms=CEREMONY_AFTER_MS)
        colour, count = COLOURS[award.medal], 8 + 6 * award.medal
        view.effect(Sparks("medal", colour, count=count, delay_ms=CEREMONY_AFTER_MS + 200))


def describe_goal(t: Translator, slot: MedalSlot, medal: Medal) -> str:
    goal = slot.medals.describe(t, slot.goals[medal])
    return t("{medal}: {goal}", medal=medal_name(t, medal), goal=goal)


def award_rows(t: Translator, award: Award | None, *, large: bool = False) -> list[Node | None]:
    """The medal and the next goal. They share a row, unless the medal or the text is large."""
    if award is None:
        return []
    size = 132 if large else 60
    medal = by_text_size(earned(t, award, size), earned(t, award, 60)) if award.medal else None
    if not (award.next_medal and (goal := next_goal(t, award))):
        return [medal]
    alone = Sized(Row(medal_picture("next-medal", award.next_medal, 38), goal.grow()), 420)
    if large or medal is None:
        return [medal, alone]
    both = Sized(Row(medal, goal.grow(), gap=24), 420)
    return [by_text_size(both, medal), by_text_size(None, alone)]


def earned(t: Translator, award: Award, size: float) -> Node | None:
    if (medal := award.medal) is None:
        return None
    name = medal_name(t, medal)
    words = t("New: {medal}", medal=name) if award.is_new else name
    spoken = (
        t("New medal: {medal}", medal=name) if award.is_new else t("Medal: {medal}", medal=name)
    )
    art = NewMedalArt(medal) if award.is_new else MedalArt(medal)
    widget = Widget("medal", "medal", name, value=medal.id, state=medal.id, art=art, speech=spoken)
    label = caption("medal-name", words, max(16, size / 4.4), bold=True)
    return Column(
        Picture(widget, 1, size * 0.8, size),
        entering(label, WITH_THE_MEDAL) if award.is_new else label,
        gap=size / 20,
    )


def next_goal(t: Translator, award: Award) -> Node | None:
    """The next medal's goal, and a bar of this round's progress (in practice, the best's)."""
    if (medal := award.next_medal) is None:
        return None
    slot = award.slot
    words, condition = describe_goal(t, slot, medal), slot.medals.condition
    condition = condition and t(condition)
    medal_score = award.earlier_score if award.is_practice else award.medal_score
    spoken = sentences([t("Next medal"), words, condition])
    lines = Column(
        text("next-goal", words, 19, bold=True, align=0, rows=3, value=medal.id, speech=spoken),
        text("next-goal-condition", condition, 15, align=0, tone=Tone.QUIET, speech="")
        if condition
        else None,
        gap=-2,
    )
    progress = bar("next-goal-bar", slot.goals.progress(medal_score, medal), COLOURS[medal])
    return Column(lines, progress, gap=5)
