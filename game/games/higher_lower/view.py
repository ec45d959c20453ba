"""A round of Higher or Lower as widgets, sounds and effects."""

from math import inf

from game.core.model import Events
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.desktop.audio import Sound
from game.games.higher_lower.art import COUNT_MS, GaugeArt, MissedArt, RunArt, StreakArt, VerdictArt
from game.games.higher_lower.cards import Cards
from game.games.higher_lower.map_art import MapArt, Pin, SkylineArt
from game.games.higher_lower.measures import wording_of
from game.games.higher_lower.model import Ending, Event, Streak
from game.gfx import icons
from game.gfx.effects import Confetti, Sparks
from game.scenes.regions import Area
from game.scenes.result import big_number
from game.scenes.round_view import Finales, Play, RoundView, Rule
from game.services import Services
from game.ui.layout import Column, Fill, Flow, Node, Row, Sized, entering
from game.ui.theme import STANDARD, Tone
from game.ui.viewport import Box, Viewport
from game.ui.widget import Entrance, Widget
from game.widgets.text import AlertKind, alert, stat, text

FLAGS_AHEAD, HURRY_SECONDS = 4, 5
MIDDLE_WIDTH, CARD_HEIGHT = 136, 262


class HigherLowerSound(Sound):
    """Plucked strings."""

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

    finales = Finales(
        HigherLowerSound.LOSE, HigherLowerSound.WIN, HigherLowerSound.BEST, HigherLowerSound.PERFECT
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

    def rules(self) -> list[Rule]:
        t, seconds = self.t, (self.model.limit or 0) // 1000
        return [
            Rule(
                icons.ARROWS,
                t(wording_of(self.model.countries[0]).question),
                t("Compare the next with the last"),
            ),
            Rule(
                icons.CLOCK, t.plural("{n} second", "{n} seconds", seconds), t("For each question")
            ),
            Rule(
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

    def board(self, viewport: Viewport) -> Node:
        """The cards and the streak without the map, for a replay."""
        cards = Cards(self.t, self.model, self.play, upright=viewport.tall)
        middle = Sized(cards.middle(self.gauge()), MIDDLE_WIDTH)
        row = Row(cards.known().grow(), middle, cards.next(Tone.ACCENT).grow(), gap=0)
        return Column(self.streak(), Sized(row, min_height=CARD_HEIGHT), gap=30)

    def areas(self, viewport: Viewport, box: Box, window: Box) -> tuple[Node, list[Area]]:
        """The map that fills the window, and what lies on it within a box."""
        model, larger = self.model, viewport.chosen_text_scale - 1
        height = 470 + 150 * larger if viewport.tall else CARD_HEIGHT + 124 * larger
        above, below = box.split_down(box.h - height)
        streak, free = above.split_down(32, 14)
        left, rest = below.split_across((below.w - MIDDLE_WIDTH) / 2, 6)
        middle, right = rest.split_across(MIDDLE_WIDTH - 12, 6)
        cards, number = Cards(self.t, model, self.play, upright=viewport.tall), len(model.questions)
        known = cards.known()
        following = cards.next(Tone.WARNING if self.is_in_a_hurry else Tone.ACCENT)
        if number > 1:  # the right card slides over to the left, and a new one follows it in
            known = entering(known, Entrance(number, (right.x - left.x, 0), length_ms=300))
            following = entering(
                following, Entrance(number, (window.right - right.x, 0), length_ms=300)
            )
        pins = (
            Pin(model.question.known.code, Tone.HIGHLIGHT, left),
            Pin(model.question.next.code, Tone.ACCENT, right),
        )
        backdrop = self.backdrop(MapArt(pins, free._replace(h=max(40, free.h - 22))), number)
        return backdrop, [
            (streak, self.streak()),
            (middle, cards.middle(self.gauge())),
            (left, known),
            (right, following),
        ]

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
            tuple(model.countries[: len(model.questions) + 1]), bool(model.details()["missed"])
        )
        return titled_picture(self.t("Your run"), Widget("round-picture", "picture", art=art))


class PracticeView(StreakView):
    """The gauge counts the questions, and the end is no Game Over but what was missed."""

    def rules(self) -> list[Rule]:
        t = self.t
        return [
            super().rules()[0],
            Rule(icons.HASH, t("Twenty questions"), t("No timer and no game over")),
            Rule(icons.TIMER, t("Misses come back"), t("Until you know them")),
        ]

    def progress(self) -> Widget:
        asked, total = len(self.model.questions), self.model.total
        speech = self.t("Question {n} of {all}", n=asked, all=total)
        art = GaugeArt(asked / total)
        return Widget(
            "progress",
            "gauge",
            f"{asked}/{total}",
            value=asked,
            art=art,
            speech="" if self.model.question.answer else speech,
            urgent=True,
        )

    def headline(self) -> str:
        return super().headline() if self.is_perfect else self.t("Practice done")

    def headline_chip(self) -> Node:
        if self.is_perfect:
            return super().headline_chip()
        return text("message", self.headline(), 30, bold=True, tone=Tone.ACCENT)

    def final_score(self) -> Node:
        right, answered = self.model.points, sum(bool(q.answer) for q in self.model.questions)
        speech = self.t("{right} of {all} right", right=right, all=answered)
        return big_number("final-score", f"{right} / {answered}", right, size=104, speech=speech)

    def round_picture(self) -> Node:
        t = self.t
        missed = tuple(
            dict.fromkeys(q.next for q in self.model.questions if q.answer and not q.right)
        )
        if not missed:
            return super().round_picture()
        names = ", ".join(t.country(country.name) for country in missed)
        return titled_picture(
            t("What you missed"),
            Widget("round-picture", "picture", names, art=MissedArt(missed), speech=names),
        )


class QuizView(PracticeView):
    """Practice under another name, with the same questions for everyone."""

    def rules(self) -> list[Rule]:
        ten = Rule(icons.HASH, self.t("Ten questions"), self.t("No timer and no game over"))
        return [super().rules()[0], ten]

    def headline(self) -> str:
        return super().headline() if self.is_perfect else self.t("Quiz done")


def titled_picture(title: str, picture: Widget) -> Node:
    heading = text(
        "round-picture-title", title, 21, bold=True, align=0, speech=title if picture.speech else ""
    )
    return Column(heading, Fill(picture, 70, 700), gap=4)
