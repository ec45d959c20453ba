"""A round of Higher or Lower as widgets and sounds."""

from functools import partial
from typing import ClassVar

from game.core.model import Events, Score
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.core.text import N_
from game.countries.country import Country
from game.desktop.audio import CommonSound, Sound
from game.games.higher_lower.art import CountUpArt, GaugeArt, GivenAnswerArt
from game.games.higher_lower.map_art import MapArt, Pin
from game.games.higher_lower.model import HIGHER, LOWER, Ending, Event, Practice, Streak
from game.gfx import icons
from game.gfx.icons import Icon
from game.scenes.round_view import Cue, Cues, Play, RoundView
from game.services import Services
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Node, Picture, Row, SameSize, Sized
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.buttons import ButtonArt
from game.widgets.panels import flag, panel
from game.widgets.text import AlertKind, Label, alert, stat, text

FLAGS_AHEAD, HURRY_SECONDS = 4, 5
ANSWERS = {HIGHER: N_("Higher"), LOWER: N_("Lower")}


class HigherLowerSound(Sound):
    """The sounds that only this game has."""

    WRONG = "wrong"


class StreakView(RoundView[Streak]):
    """Two cards, with the timer and the map between them. Classic and Close Call use it."""

    cues: ClassVar[Cues] = {
        Event.RIGHT: Cue(CommonSound.RIGHT),
        Event.WRONG: Cue(HigherLowerSound.WRONG),
    }

    def __init__(self, services: Services, model: Streak, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.fetch_flags()

    def fetch_flags(self) -> None:
        coming = self.model.countries[len(self.model.questions) - 1 :][:FLAGS_AHEAD]
        self.services.flags.prefetch(country.code for country in coming)

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.ASKED in events:
            self.fetch_flags()
        if RoundEvent.SECOND_PASSED in events and self.model.seconds_left <= HURRY_SECONDS:
            self.services.audio.play(CommonSound.TICK)

    def stats(self, best: Score | None) -> list[Node]:
        t, points, high = self.t, self.model.points, best.value if best else 0
        score = stat("score", t("Score"), str(points), points, tone=Tone.ACCENT, spoken=False)
        return (
            [score]
            if self.is_replay
            else [score, stat("high-score", t("Best"), str(high), high, spoken=False)]
        )

    def board(self, viewport: Viewport) -> Node:
        question, (known, following) = self.model.question, self.cards()
        gauge = Picture(self.gauge(), 1, 84, 112)
        pins = (
            Pin(question.known.code, Tone.HIGHLIGHT, icons.DIAMOND),
            Pin(question.next.code, Tone.ACCENT, icons.RING),
        )
        world = Widget("map", "map", art=MapArt(pins))
        if viewport.tall:
            between = Row(Sized(gauge, 112), Sized(Fill(world, 100, 170), 340), gap=28)
            return Sized(Column(known, between, following), 760)
        width = min(260, viewport.width * 0.19)
        middle = Sized(Column(gauge, Fill(world, 60, width * 0.8), gap=28), width)
        return Sized(Row(known.grow(), middle, following.grow(), gap=18), max_height=560)

    def cards(self) -> tuple[Node, Node]:
        """Each line takes the room of the same line on the other card, so that the two match."""
        t, question = self.t, self.model.question
        # After the first question, the known country has just been heard as the next one.
        is_first = len(self.model.questions) == 1
        known_name = country_name(t, "country-known", question.known, 38, spoken=False)
        next_name = country_name(t, "country-next", question.next, 38, spoken=False)
        known_figure = population(t, "population-known", question.known, 54, spoken=False)
        known = f"{t.country(question.known.name)} {t.rounded(question.known.population)}. "
        asked = f"{t.country(question.next.name)}?"
        ask = text(
            "question",
            t("Higher or lower?"),
            24,
            rows=1,
            tone=Tone.QUIET,
            speech=known * is_first + asked,
            detail=t("Higher or lower?"),
        )
        next_figure = self.revealed_figure() if question.answer or self.model.over else ask
        people = text("people", t("people"), 22, tone=Tone.QUIET, speech="")
        answers = Row(
            self.answer_button(HIGHER, Intent.UP, icons.UP),
            self.answer_button(LOWER, Intent.DOWN, icons.DOWN),
        )
        left = (
            SameSize(known_name, next_name),
            SameSize(known_figure, ask),
            SameSize(people, answers),
        )
        right = SameSize(next_name, known_name), SameSize(next_figure, known_figure), answers
        verdict = None if not question.answer else Tone.SUCCESS if question.right else Tone.ERROR
        return card("known", question.known, left, None), card(
            "next", question.next, right, verdict
        )

    def revealed_figure(self) -> Node:
        figure = self.model.question.next.population
        words = self.t.number(figure)
        widget = Widget(
            "population-next",
            "count-up",
            words,
            value=figure,
            art=CountUpArt(),
            speech=self.t.rounded(figure),
            detail=words,
        )
        return Label(widget, 54, bold=True, rows=1)

    def answer_button(self, answer: str, shortcut: Intent, arrow: Icon) -> Node:
        t, question = self.t, self.model.question
        widget = Widget(
            f"{answer}-button",
            "button",
            t(ANSWERS[answer]),
            enabled=not question.answer,
            art=ButtonArt(Tone.ACCENT, arrow),
            control=Control(partial(self.play, answer), shortcut=shortcut, default=True, spoken=""),
        )
        if question.answer == answer and question.right:
            art = GivenAnswerArt(Tone.SUCCESS, icons.TICK)
            widget = widget._replace(
                role="answer", state="success", art=art, speech=t("Correct"), urgent=True
            )
        elif question.answer == answer:
            art = GivenAnswerArt(Tone.DANGER, icons.CROSS)
            widget = widget._replace(
                role="answer", state="error", art=art, speech=t("Wrong Answer"), urgent=True
            )
        return Label(
            widget, 26, bold=True, pad=(8, 8), min_size=(0, 68), rows=2, has_icon=True
        ).grow()

    def gauge(self) -> Widget:
        model, seconds = self.model, self.model.seconds_left

        def art() -> GaugeArt:
            tone = Tone.WARNING if seconds <= HURRY_SECONDS else Tone.ACCENT
            return GaugeArt(round(model.time_left / (model.limit or 1), 3), tone)

        return Widget("timer", "gauge", str(seconds), value=seconds, art=art(), live_art=art)

    def headline(self) -> str:
        perfect = self.model.outcome is Ending.PERFECT
        return self.t("Perfect Score") if perfect else self.t("Game Over")

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, high_score = self.t, None
        if is_new_best:
            high_score = alert(
                "alert-new-high-score", t("New High Score"), AlertKind.SUCCESS, icon=icons.STAR
            )
        tally = text("final-score", self.tally(), 34, bold=True, value=self.model.points)
        return [self.headline_row(), self.cause_alert(), high_score, tally]

    def headline_row(self) -> Node:
        if self.model.outcome is Ending.PERFECT:
            return alert(
                "alert-perfect-score", self.headline(), AlertKind.SUCCESS, size=40, icon=icons.CROWN
            )
        return alert("alert-game-over", self.headline(), AlertKind.ERROR, size=40)

    def cause_alert(self) -> Node | None:
        if self.model.outcome is Ending.WRONG_ANSWER:
            return alert(
                "alert-wrong-answer", self.t("Wrong Answer"), AlertKind.ERROR, icon=icons.CROSS
            )
        if self.model.outcome is Ending.TIMES_UP:
            return alert("alert-times-up", self.t("Time's Up"), AlertKind.WARNING, icon=icons.CLOCK)
        return None

    def tally(self) -> str:
        return describe_points(self.t, self.model.score())


class PracticeView(StreakView):
    """The gauge counts the questions, and the end is no Game Over."""

    def gauge(self) -> Widget:
        asked, total = len(self.model.questions), self.model.total
        return Widget(
            "progress",
            "gauge",
            f"{asked}/{total}",
            value=asked,
            art=GaugeArt(asked / total),
            speech=self.t("Question {n} of {all}", n=asked, all=total),
            urgent=True,
        )

    def headline(self) -> str:
        perfect = self.model.outcome is Ending.PERFECT
        return super().headline() if perfect else self.t("Practice done")

    def headline_row(self) -> Node:
        if self.model.outcome is Ending.PERFECT:
            return super().headline_row()
        return text("message", self.headline(), 46, bold=True, tone=Tone.ACCENT)

    def tally(self) -> str:
        answered = sum(bool(question.answer) for question in self.model.questions)
        return self.t("{right} of {all} right", right=self.model.points, all=answered)


def view_of(services: Services, model: Streak, play: Play | None) -> StreakView:
    view = PracticeView if isinstance(model, Practice) else StreakView
    return view(services, model, play)


def card(side: str, country: Country, lines: tuple[Node, ...], edge: Tone | None) -> Node:
    content = Column(flag(f"flag-{side}", country.code, 54, 260), Column(*lines, gap=4), gap=18)
    node = panel(f"card-{side}", content, edge=edge)
    node.flexible = True
    return node


def country_name(
    t: Translator,
    id: str,
    country: Country,
    size: float,
    *,
    align: float = 0.5,
    rows: int = 2,
    spoken: bool = True,
) -> Node:
    words = t.country(country.name)
    return text(
        id,
        words,
        size,
        bold=True,
        align=align,
        rows=rows,
        value=country.code or None,
        speech=words * spoken,
        detail=words,
    )


def population(
    t: Translator,
    id: str,
    country: Country,
    size: float,
    *,
    align: float = 0.5,
    bold: bool = True,
    spoken: bool = True,
) -> Node:
    figure = country.population
    return text(
        id,
        t.number(figure),
        size,
        bold=bold,
        align=align,
        rows=1,
        tone=Tone.HIGHLIGHT,
        value=figure,
        speech=t.rounded(figure) * spoken,
        detail=t.number(figure),
    )
