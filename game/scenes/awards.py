"""What a result says of medals: the one that the round has earned, and the next to try for."""

from typing import Any

from game.core.cabinet import Award, Contest
from game.core.medals import Medal
from game.desktop.audio import CommonSound
from game.gfx.effects import Sparks
from game.scenes.round_view import RoundView
from game.ui.layout import Column, Node, Picture, Row, Sized, entering
from game.ui.narrator import sentences
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.widget import Entrance, Widget
from game.widgets.medals import (
    CEREMONY_AFTER_MS,
    COLOURS,
    MedalArt,
    NewMedalArt,
    bar,
    medal_name,
    medal_picture,
)
from game.widgets.text import text

WITH_THE_MEDAL = Entrance(offset=(0, 10), delay_ms=CEREMONY_AFTER_MS, fades=True)


def play_ceremony(view: RoundView[Any], award: Award | None) -> None:
    if award and award.is_new and award.medal:
        view.sound(CommonSound.MEDAL, step=award.medal - 1, delay_ms=CEREMONY_AFTER_MS)
        colour, count = COLOURS[award.medal], 8 + 6 * award.medal
        view.effect(Sparks("medal", colour, count=count, delay_ms=CEREMONY_AFTER_MS + 200))


def describe_goal(t: Translator, contest: Contest, medal: Medal) -> str:
    goal = contest.medals.describe(t, contest.goals[medal])
    return t("{medal}: {goal}", medal=medal_name(t, medal), goal=goal)


def award_rows(
    t: Translator, award: Award | None, *, stacked: bool, size: float = 60
) -> list[Node | None]:
    """Stacked, the goal comes under the medal. Otherwise they share one row."""
    if award is None:
        return []
    goal = next_goal(t, award)
    medal = earned(t, award, size, max(16, size / 4.4))
    if goal and award.next_medal and (stacked or not medal):
        goal = Row(medal_picture("next-medal", award.next_medal, 38), goal.grow())
    if stacked or not (medal and goal):
        return [medal, goal and Sized(goal, 420)]
    return [Sized(Row(medal, goal.grow(), gap=24), 420)]


def earned(t: Translator, award: Award, size: float, text_size: float) -> Node | None:
    if (medal := award.medal) is None:
        return None
    name = medal_name(t, medal)
    words = t("New: {medal}", medal=name) if award.is_new else name
    spoken = (
        t("New medal: {medal}", medal=name) if award.is_new else t("Medal: {medal}", medal=name)
    )
    art = NewMedalArt(medal) if award.is_new else MedalArt(medal)
    widget = Widget("medal", "medal", name, value=medal.id, state=medal.id, art=art, speech=spoken)
    caption = text("medal-name", words, text_size, bold=True, rows=1, speech="")
    return Column(
        Picture(widget, 1, size * 0.8, size),
        entering(caption, WITH_THE_MEDAL) if award.is_new else caption,
        gap=size / 20,
    )


def next_goal(t: Translator, award: Award) -> Node | None:
    """The bar shows this round's way towards it, or the best round's if this one does not count."""
    if (medal := award.next_medal) is None:
        return None
    contest = award.contest
    words, condition = describe_goal(t, contest, medal), contest.medals.condition
    condition = condition and t(condition)
    merit = award.earlier_merit if award.is_practice else award.merit
    spoken = sentences([t("Next medal"), words, condition])
    lines = Column(
        text("next-goal", words, 19, bold=True, align=0, rows=3, value=medal.id, speech=spoken),
        text("next-goal-condition", condition, 15, align=0, tone=Tone.QUIET, speech="")
        if condition
        else None,
        gap=-2,
    )
    progress = bar("next-goal-bar", contest.goals.progress(merit, medal), COLOURS[medal])
    return Column(lines, progress, gap=5)
