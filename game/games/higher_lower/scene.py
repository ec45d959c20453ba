"""Higher or Lower's Classic on the screen, and the parts that its other modes use too."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.core.model import Events
from game.core.runner import RoundEvent
from game.countries.country import DATE_STYLE, YEAR_STYLE
from game.engine.desktop.audio import Sound
from game.engine.gfx import Confetti, Sparks, icons
from game.engine.text import N_, dotted, sentences
from game.engine.ui.adaptive import by_shape, by_text_size
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized
from game.engine.ui.pictures import Square
from game.engine.ui.scene import Push
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import AlertKind, Label, StatArt, alert, fine_print, stat
from game.games.higher_lower import cards
from game.games.higher_lower.art import GaugeArt, SlideOut, example_step
from game.games.higher_lower.measures import question_of, source_of, unit_of, written
from game.games.higher_lower.model import HIGHER, LOWER, Ending, Event, Streak
from game.games.higher_lower.review import ReviewScene
from game.round.mode_view import EndSounds, Intro, Number, PlayArea, RoundContext, Summary
from game.ui.page import Hint


class HigherLowerSound(Sound):
    """Higher or Lower's sounds, which are plucked strings."""

    RIGHT = "right", 8
    WRONG = "wrong"
    HURRY = "hurry"
    PASSED_BEST = "passed-best"
    LOSE = "higher-lower-lose"
    WIN = "higher-lower-win"
    BEST = "higher-lower-best"
    PERFECT = "higher-lower-perfect"


END_SOUNDS = EndSounds(
    HigherLowerSound.LOSE, HigherLowerSound.WIN, HigherLowerSound.BEST, HigherLowerSound.PERFECT
)
HINT = Hint(keys=N_("{up} for higher · {down} for lower"), spoken=False)
_YEAR_HINT = Hint(keys=N_("{up} for later · {down} for earlier"), spoken=False)
HURRY_SECONDS, GAUGE_SIZE, _QUESTIONS_AHEAD = 5, 60, 3


@dataclass
class HigherLowerScene:
    """Classic and Close Call: two cards and two buttons, under a map with both countries."""

    round: RoundContext[Streak]

    def intro(self) -> Intro:
        return question_intro(self.round, self.round.t("One mistake ends it"))

    def board(self) -> PlayArea:
        return question_area(self.round, self._timer())

    def on_events(self, events: Events) -> None:
        answer_events(self.round, events)
        if RoundEvent.SECOND_PASSED in events and self.round.model.seconds_left <= HURRY_SECONDS:
            self.round.sound(HigherLowerSound.HURRY)

    def summary(self) -> Summary:
        t, points = self.round.t, self.round.model.points
        return streak_summary(self.round, Number(str(points), points, t("in a row")))

    def _timer(self) -> Node:
        model = self.round.model

        def art() -> GaugeArt:
            share = round(model.time_left / (model.limit or 1), 3)
            return GaugeArt(share, hurry=model.seconds_left <= HURRY_SECONDS)

        live_art = None if model.question.answer else art  # it stands still during a reveal
        return timer(self.round, art(), live_art)


def question_intro(round: RoundContext[Any], stakes: str) -> Intro:
    fetch_flags(round)
    first = round.model.countries[0]
    words = sentences([question_of(round.t, first), stakes])
    return Intro([example_step(round.model.countries, words)], best_id="high-score")


def question_area(round: RoundContext[Any], meter: Node) -> PlayArea:
    """`meter` is what the player is running out of, for the header."""
    t, model = round.t, round.model
    both = cards.two_cards(t, model, round.play)
    higher, lower = (cards.answer_button(t, model.question, a, round.play) for a in (HIGHER, LOWER))
    # The buttons stand well apart from the cards and each other, so that a near miss does nothing.
    wide = Row(both.grow(2.9), Column(higher, lower, gap=28).grow(), gap=56)
    tall = Column(both, Row(higher.grow(), lower.grow(), gap=40), gap=44)
    stage = Column(cards.question_map(model), Sized(by_shape(wide, tall), 1130, max_height=0))
    hint = _YEAR_HINT if model.countries[0].style in (YEAR_STYLE, DATE_STYLE) else HINT
    foot = cards.question_line(t, model.question)

    def next_question() -> PlayArea:
        return question_area(replace(round, model=model.at_next_question()), meter)

    ahead = next_question if model.question.answer and not model.decided() else None
    return PlayArea(stage, hint, figures=[*score_figures(round), meter], foot=foot, ahead=ahead)


def score_figures(round: RoundContext[Any]) -> list[Node | None]:
    t, points, best = round.t, round.model.points, _high_score(round)
    speech = t("New High Score") if _has_just_passed_best(round) else ""
    detail = t.plural("{n} point", "{n} points", points)
    art = StatArt(Tone.HIGHLIGHT)
    score = Widget("score", "stat", str(points), points, art=art, speech=speech, detail=detail)
    figure = Label(score, Scaled(34, 22), min_size=(24, 0))
    record = stat("high-score", t("Best"), str(best), best, spoken=False, size=20)
    shows_best = not (round.is_replay or round.model.setup.seats)
    streak = Row(emoji("score-icon", "fire", 34), figure, gap=4)
    return [by_text_size(record, None) if shows_best else None, streak]


def timer(
    round: RoundContext[Any], art: GaugeArt, live_art: Callable[[], GaugeArt] | None = None
) -> Node:
    t, seconds = round.t, round.model.seconds_left
    detail = t("Time") + " " + t.plural("{n} second", "{n} seconds", seconds)
    widget = Widget("timer", "gauge", str(seconds), seconds, art=art, detail=detail)
    return Square(widget._replace(live_art=live_art), GAUGE_SIZE)


def answer_events(round: RoundContext[Any], events: Events) -> None:
    model = round.model
    if Event.WRONG in events:
        round.sound(HigherLowerSound.WRONG)
    elif Event.RIGHT in events and _has_just_passed_best(round):
        round.sound(HigherLowerSound.PASSED_BEST)
        round.effect(Confetti("score", 30))
    elif Event.RIGHT in events:
        round.sound(HigherLowerSound.RIGHT, step=model.points - 1)
        round.effect(Sparks("score-icon", GOLD, count=8))
    if Event.ASKED in events:
        gone = model.questions[-2].known
        round.effect(SlideOut(gone, written(round.t, gone)))
        fetch_flags(round)


def fetch_flags(round: RoundContext[Any]) -> None:
    coming = round.model.pairs[len(round.model.questions) - 1 :][:_QUESTIONS_AHEAD]
    round.services.flags.prefetch(dict.fromkeys(each.code for pair in coming for each in pair))


def streak_summary(
    round: RoundContext[Any], number: Number, finished: Node | None = None
) -> Summary:
    """`finished` is the verdict, if the round is neither lost nor perfect."""
    t, model, first = round.t, round.model, round.model.countries[0]
    is_perfect, size = model.outcome is Ending.PERFECT, Scaled(44, 26)
    causes = {
        Ending.WRONG_ANSWER: alert("alert-wrong-answer", t("Wrong Answer"), AlertKind.ERROR, 20),
        Ending.TIMES_UP: alert("alert-times-up", t("Time's Up"), AlertKind.WARNING, 20),
    }
    over = alert("alert-game-over", t("Game Over"), AlertKind.ERROR, size)
    title = finished or Column(over, causes.get(model.outcome), gap=-4)
    if is_perfect:
        title = alert("alert-perfect-score", t("Perfect Score"), AlertKind.SUCCESS, Scaled(36, 22))
    news = alert("alert-new-high-score", t("New High Score"), AlertKind.SUCCESS, Scaled(22, 15))

    def review() -> Push:
        return Push(ReviewScene(round.services, model))

    source = t("Figures: {source}", source=model.setup.list_name or t(source_of(first)))
    credit = fine_print("source", dotted(unit_of(t, first), source), 16)
    details = [Row(button("review-button", t("Review"), review, icon=icons.LIST)), credit]
    picture = cards.pair_card(t, model.question_to_recall)
    summary = Summary(title, number, picture, details=details, sounds=END_SOUNDS)
    return summary._replace(is_perfect=is_perfect, alert=news if round.is_new_best else None)


def _high_score(round: RoundContext[Any]) -> int:
    return round.best.result.score.value if round.best else 0


def _has_just_passed_best(round: RoundContext[Any]) -> bool:
    return bool(0 < _high_score(round) == round.model.points - 1 and round.model.question.right)
