"""A round's result: one verdict, the stars, one number, one sentence, a picture and one button."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NamedTuple

from game.arcade import ResultExtras
from game.core.model import Score
from game.core.round import PlayContext
from game.core.runner import RoundRunner
from game.engine.gfx import Confetti, Sparks
from game.engine.ui.adaptive import Flow, IfItFits, by_shape, by_text_size, hidden_with_large_text
from game.engine.ui.layout import (
    Column,
    Node,
    Row,
    Scaled,
    Sized,
    Trimmed,
    altered,
    spoken_on_request,
)
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Entrance
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import group
from game.engine.widgets.text import caption, strong
from game.round.mode_view import ModeView, Number, RoundContext
from game.ui.mascot.model import Chatter, Mood, moment_after, mood_after
from game.ui.mascot.widgets import mascot, speak
from game.ui.stars import AwardSound, describe_stars, goal_line, lands_at, stars

RISE = Entrance(offset=(0, 26), length_ms=300, fades=True)
# The scraps of confetti for a win, a new best and a perfect score.
WIN_SCRAPS, BEST_SCRAPS, PERFECT_SCRAPS = 26, 64, 110
_GUARD_MS = 500


class NextStep(NamedTuple):
    """The main button of a result, for a round that is one of a series such as the daily run."""

    label: Callable[[], str]
    action: Action
    is_due: Callable[[], bool] = lambda: True  # until it is, Play Again stays the main button
    may_repeat: bool = True
    id: str = "next-button"


class Guard:
    """Keeps a result's buttons off until a player who was still tapping has stopped."""

    def __init__(self) -> None:
        self._ms = 0

    @property
    def is_up(self) -> bool:
        return self._ms > 0

    def start(self) -> None:
        self._ms = _GUARD_MS

    def note_press(self) -> None:
        self._ms = _GUARD_MS if self.is_up else 0

    def update(self, ms: int) -> bool:
        """Returns whether it has just come down."""
        was_up, self._ms = self.is_up, max(0, self._ms - ms)
        return was_up and not self.is_up

    def around(self, node: Node) -> Node:
        return altered(node, enabled=False) if self.is_up else node


class Result:
    """Lays a mode's Summary out. Making one plays the finale."""

    def __init__(
        self,
        context: RoundContext[Any],
        runner: RoundRunner[Any],
        mode_view: ModeView,
        extras: Sequence[ResultExtras],
        chatter: Chatter,
    ) -> None:
        self._context, self._runner, self._mode_view = context, runner, mode_view
        self._extras, won = extras, runner.model.result().won
        if runner.record and (lead := runner.source.lead_over_friend(runner.record)) is not None:
            won, context.lost_to_friend = lead >= 0, lead <= 0
        context.best, context.is_new_best = runner.best, runner.is_new_best
        self._is_success = bool(runner.source.mission and runner.award and runner.award.rating)
        moment = moment_after(runner, won)
        self._mood, self._line = mood_after(moment, won or self._is_success), chatter.line(moment)
        self._play_finale(won)

    def details(self) -> list[Node | None]:
        added = (row for each in self._extras for row in each.details)
        summary, has_news = self._mode_view.summary(), any(e.sentence for e in self._extras)
        return [summary.sentence if has_news else None, *summary.details, *added]

    def view(self, again: Action, next_step: NextStep | None, doors: list[Node | None]) -> Node:
        """`doors` are the small buttons, Options and Details."""
        t, summary, extras = self._context.t, self._mode_view.summary(), self._extras
        main, other = self._buttons(summary.again, again, next_step)
        award, most = self._runner.award, self._runner.model.most_points
        goal = award and goal_line(t, award.slot, award.next_rating, most)
        news = next((each.sentence for each in extras if each.sentence), None)
        kind_word = sentence(t(self._line), "mascot-line")
        # A mission with a star is a success, however its round has ended.
        is_turned = self._is_success and not self._runner.model.result().won
        title = verdict(t("You did it!")) if is_turned else summary.verdict
        said = news or summary.sentence or (None if summary.alert else kind_word)
        number = _number(summary.number)
        side = Column(title, self._stars(), number, summary.alert, said, gap=Scaled(12, 4))
        # The main button is at the very bottom, where no game has anything to hit.
        go_on = Column(goal and hidden_with_large_text(spoken_on_request(goal)), Row(main), gap=8)
        picture = next((each.picture for each in extras if each.picture), summary.picture)
        host = (summary.host or self._mascot)(self._mood)
        buttons = Flow(other, *doors, *(each.button for each in extras))
        usual = Row(buttons.grow(1.9), Sized(host, min_height=150, max_height=150).grow())
        foot = by_text_size(usual, Row(buttons.grow(6), Sized(host, max_height=80).grow()))
        stage = Column(Sized(spoken_on_request(picture), Scaled(580, 700), max_height=inf), foot)
        right = Column(Sized(side, max_height=inf), go_on, gap=4)
        wide = Row(stage.grow(1.15), right.grow(), gap=32)
        return group("result", by_shape(wide, Column(side, stage, go_on, gap=20)))

    def _mascot(self, mood: Mood) -> Node:
        return mascot(self._context.services, mood, 170)

    def _buttons(
        self, special: tuple[str, str] | None, again: Action, step: NextStep | None
    ) -> tuple[Node, Node | None]:
        """The main button, and in a series a small one for the other way on."""
        id, words = special or ("play-again-button", self._context.t("Play Again"))
        if step is None or not step.is_due():
            other = step and button(step.id, step.label(), step.action)
            return main_button(id, words, again, debounced=True), other
        other = button(id, self._context.t("Play Again"), again, debounced=True)
        main = main_button(step.id, step.label(), step.action)
        return main, other if step.may_repeat else None

    def _stars(self) -> Node | None:
        t, award, size = self._context.t, self._runner.award, Scaled(92, 52)
        if award is None or award.is_practice:
            return None
        speech = describe_stars(t, award.rating) if award.rating else ""
        value = int(award.rating or 0) if self._runner.play_context is PlayContext.TOUR else None
        return stars(self._stars_id(), award.rating, size, lands=True, speech=speech, value=value)

    def _stars_id(self) -> str:
        if self._runner.play_context is PlayContext.TOUR:
            return "stop-stars"
        return "medal" if self._runner.award and self._runner.award.rating else "no-medal"

    def _play_finale(self, won: bool) -> None:
        """The closing tune and its confetti, a note for each star, and last the mascot's voice."""
        context, runner, summary = self._context, self._runner, self._mode_view.summary()
        sounds, award = summary.sounds, runner.award
        if won and summary.is_perfect:
            sound, scraps = sounds.perfect, PERFECT_SCRAPS
        elif runner.is_new_best and runner.earlier_best:  # a first score is no record to beat
            sound, scraps = sounds.best, BEST_SCRAPS
        elif won or (award and award.is_new):
            sound, scraps = sounds.win, WIN_SCRAPS
        else:
            sound, scraps = sounds.lose, 0
        context.sound(sound)
        if scraps:
            context.effect(Confetti("result", scraps))
        count = award.rating or 0 if award else 0
        for star in range(count):
            context.services.audio.play(AwardSound.STAR, star, lands_at(star))
        if award and award.is_new:
            last = lands_at(count - 1)
            context.effect(Sparks(self._stars_id(), GOLD, count=8 + 6 * count, delay_ms=last))
        speak(context.services, self._mood, lands_at(count) + 200)


def verdict(words: str, *, value: int | None = None, state: str | None = None) -> Node:
    """How the round went, in a few words, such as "You Win!"."""
    return strong("message", words, Scaled(44, 26), rows=2, value=value, state=state)


def sentence(
    words: str, id: str = "cause", value: str | int | None = None, state: str | None = None
) -> Node:
    size, tone = Scaled(24, 16), Tone.SUCCESS
    return strong(id, words, size, tone, rows=3, value=value, state=state)


def points(t: Translator, score: Score, out_of: int | None = None) -> Number:
    unit = t("of {full}", full=out_of) if out_of else t.plural("point", "points", score.value)
    return Number(str(score.value), score.value, unit)


def _number(number: Number) -> Node:
    """It is large already, so it makes room for larger text, and takes its unit beside it."""
    words, value, unit, id = number
    speech = f"{words} {unit}".strip()
    figure = strong(id, words, Scaled(140, 70), value=value, speech=speech)
    figure, under = Trimmed(figure, 0.12), None
    if unit:
        under = caption(f"{id}-unit", unit, Scaled(22, 16), Tone.QUIET, rows=2)
    upright = Column(figure, under, gap=2)
    return altered(by_text_size(upright, IfItFits(Row(figure, under), upright)), entrance=RISE)
