"""A round of Higher or Lower as widgets, sounds and effects."""

from math import inf

from game.core.model import Events
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti, Sparks
from game.engine.text import N_
from game.engine.ui.adaptive import Flow, by_shape
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Box
from game.engine.ui.theme import STANDARD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import AlertKind, alert, stat, text
from game.games.higher_lower.art import COUNT_MS, GaugeArt, RunArt, StreakArt, VerdictArt
from game.games.higher_lower.cards import Cards
from game.games.higher_lower.layout import CARD_HEIGHT, MIDDLE_WIDTH, CardsOnMap
from game.games.higher_lower.map_art import MapArt, Pin, SkylineArt
from game.games.higher_lower.measures import map_would_tell, wording_of
from game.games.higher_lower.model import Ending, Event, Streak, StreakDetails
from game.play.page import Hint
from game.play.result import big_number
from game.play.round_view import EndSounds, HowToRow, Play, RoundView
from game.services import Services

FLAGS_AHEAD, HURRY_SECONDS = 4, 5


class HigherLowerSound(Sound):
    """Higher or Lower's sounds, which are plucked strings."""

    COUNT = "count"
    RIGHT = "right", 8
    WRONG = "wrong"
    HURRY = "hurry"
    PASSED_BEST = "passed-best"
    LOSE = "higher-lower-lose"
    WIN = "higher-lower-win"
    BEST = "higher-lower-best"
    PERFECT = "higher-lower-perfect"


class StreakView(RoundView[Streak]):
    """Two cards before a map, under a row of the flags won. Classic and Close Call use it."""

    end_sounds = EndSounds(
        HigherLowerSound.LOSE, HigherLowerSound.WIN, HigherLowerSound.BEST, HigherLowerSound.PERFECT
    )

    hint = Hint(
        N_("Click Higher or Lower"),
        N_("Tap Higher or Lower"),
        N_("{up} for higher · {down} for lower"),
        spoken=False,
    )

    def __init__(self, services: Services, model: Streak, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.has_map = 2 * sum(bool(country.region) for country in model.countries) > len(
            model.countries
        )
        self.fetch_flags()

    @property
    def high_score(self) -> int:
        return self.best.result.score.value if self.best else 0

    @property
    def is_perfect(self) -> bool:
        return self.model.outcome is Ending.PERFECT

    @property
    def is_in_a_hurry(self) -> bool:
        return bool(self.model.limit) and self.model.seconds_left <= HURRY_SECONDS

    def fetch_flags(self) -> None:
        coming = self.model.countries[len(self.model.questions) - 1 :][:FLAGS_AHEAD]
        self.services.flags.prefetch(country.code for country in coming)

    def react(self, events: Events) -> None:
        points = self.model.points
        if Event.RIGHT in events or Event.WRONG in events:
            self.sound(HigherLowerSound.COUNT)
        if Event.WRONG in events:
            self.sound(HigherLowerSound.WRONG, delay_ms=COUNT_MS)
        elif Event.RIGHT in events and self.high_score and points == self.high_score + 1:
            self.sound(HigherLowerSound.PASSED_BEST, delay_ms=COUNT_MS)
            self.effect(Confetti("streak", 30, delay_ms=COUNT_MS))
        elif Event.RIGHT in events:
            self.sound(HigherLowerSound.RIGHT, step=points - 1, delay_ms=COUNT_MS)
            self.effect(Sparks(self.gauge().id, STANDARD.success, count=10, delay_ms=COUNT_MS))
        if Event.ASKED in events:
            self.fetch_flags()
        if RoundEvent.SECOND_PASSED in events and self.is_in_a_hurry:
            self.sound(HigherLowerSound.HURRY)

    def how_to(self) -> list[HowToRow]:
        t, seconds = self.t, (self.model.limit or 0) // 1000
        return [
            HowToRow(
                icons.ARROWS,
                t(wording_of(self.model.countries[0]).question),
                t("Compare the next with the last"),
            ),
            HowToRow(
                icons.CLOCK, t.plural("{n} second", "{n} seconds", seconds), t("For each question")
            ),
            HowToRow(
                icons.CROSS,
                t("One mistake ends it"),
                t("A wrong answer, or a late one"),
                Tone.DANGER,
            ),
        ]

    def stats(self) -> list[Node]:
        t, points = self.t, self.model.points
        # A score that rose at once would give the verdict away.
        delay_ms = COUNT_MS if points and not self.model.over else 0
        score = stat(
            "score",
            t("Score"),
            str(points),
            points,
            tone=Tone.ACCENT,
            spoken=False,
            delay_ms=delay_ms,
        )
        best = stat("high-score", t("Best"), str(self.high_score), self.high_score, spoken=False)
        return [score] if self.is_replay else [score, best]

    # During a round

    def board(self) -> Node:
        """The streak, a strip of the map and the cards, for a replay."""
        known, middle, following = self.cards(Tone.ACCENT)
        row = Row(known.grow(), Sized(middle, MIDDLE_WIDTH), following.grow(), gap=0)
        return Column(
            self.streak(),
            self.question_map() if self.has_map else None,
            Sized(row, min_height=CARD_HEIGHT, max_height=0),
        )

    def cards(self, edge: Tone) -> tuple[Node, Node, Node]:
        """The known country, the gauge and the next country. A tall window stands them upright."""
        flat, upright = (
            Cards(self.t, self.model, self.play, upright=each) for each in (False, True)
        )
        known, following = (
            by_shape(flat.known(), upright.known()),
            by_shape(flat.next(edge), upright.next(edge)),
        )
        return known, flat.middle(self.gauge()), following

    def on_the_map(self) -> CardsOnMap:
        """The round as the game shows it: the cards and the streak, before the map."""
        cards = self.cards(Tone.WARNING if self.is_in_a_hurry else Tone.ACCENT)
        return CardsOnMap(*cards, self.streak(), len(self.model.questions), self.question_map)

    def question_map(
        self, free: Box | None = None, left: Box | None = None, right: Box | None = None
    ) -> Node:
        """The map with the question's countries lit, and joined to any cards that are given."""
        question = self.model.question
        pins = [Pin(question.known.code, Tone.HIGHLIGHT, left)]
        if question.answer or self.model.over or not map_would_tell(question.next):
            pins.append(Pin(question.next.code, Tone.ACCENT, right))
        return self.backdrop(MapArt(tuple(pins), free), 2 * len(self.model.questions) + len(pins))

    def backdrop(self, art: MapArt, question: int = 0) -> Node:
        return Fill(
            Widget("map", "map", art=art if self.has_map else SkylineArt(), animation_key=question),
            0,
            inf,
        )

    def streak(self) -> Node:
        won = tuple(question.next for question in self.model.questions if question.right)
        passed = 0 < self.high_score == len(won) - 1 and self.model.question.right
        speech = self.t("New High Score") if passed else ""
        return Fill(
            Widget(
                "streak",
                "picture",
                value=len(won),
                art=StreakArt(won, self.high_score),
                speech=speech,
            ),
            32,
            32,
        )

    def gauge(self) -> Widget:
        """The widget between the cards, which shows the verdict once there is one."""
        widget, question = self.progress(), self.model.question
        if question.answer:
            return widget._replace(art=VerdictArt(question.right), live_art=None, animation_key=1)
        return widget

    def progress(self) -> Widget:
        model = self.model

        def art() -> GaugeArt:
            return GaugeArt(round(model.time_left / (model.limit or 1), 3), self.is_in_a_hurry)

        return Widget(
            "timer",
            "gauge",
            str(model.seconds_left),
            value=model.seconds_left,
            art=art(),
            live_art=art,
            detail=time_left(self.t, model.seconds_left),
        )

    # The result

    def headline(self) -> str:
        return self.t("Perfect Score") if self.is_perfect else self.t("Game Over")

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, high_score = self.t, None
        if is_new_best:
            high_score = alert(
                "alert-new-high-score", t("New High Score"), AlertKind.SUCCESS, icon=icons.STAR
            )
        return [
            Flow(self.headline_chip(), self.cause_chip(), high_score, gap=8),
            self.final_score(),
        ]

    def headline_chip(self) -> Node:
        if self.is_perfect:
            return alert(
                "alert-perfect-score", self.headline(), AlertKind.SUCCESS, icon=icons.CROWN
            )
        return alert("alert-game-over", self.headline(), AlertKind.ERROR)

    def cause_chip(self) -> Node | None:
        if self.model.outcome is Ending.WRONG_ANSWER:
            return alert("alert-wrong-answer", self.t("Wrong Answer"), AlertKind.ERROR)
        if self.model.outcome is Ending.TIMES_UP:
            return alert("alert-times-up", self.t("Time's Up"), AlertKind.WARNING)
        return None

    def final_score(self) -> Node:
        points = self.model.points
        return big_number(
            "final-score",
            str(points),
            points,
            size=170,
            speech=describe_points(self.t, self.model.score()),
        )

    def round_picture(self) -> Node:
        model = self.model
        art = RunArt(
            tuple(model.countries[: len(model.questions) + 1]),
            bool(StreakDetails.of(model.details()).missed),
        )
        return titled_picture(self.t("Your run"), Widget("round-picture", "picture", art=art))


def titled_picture(title: str, picture: Widget) -> Node:
    heading = text(
        "round-picture-title", title, 21, bold=True, align=0, speech=title if picture.speech else ""
    )
    return Column(heading, Fill(picture, 70, 700), gap=4)


def time_left(t: Translator, seconds: int) -> str:
    """The timer, for when the screen is read out."""
    return t("Time") + " " + t.plural("{n} second", "{n} seconds", seconds)
