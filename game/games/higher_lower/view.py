"""A round of Higher or Lower as widgets, sounds and effects."""

from math import inf

from game.core.model import Events
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.countries.country import YEAR_STYLE, ratio
from game.engine.desktop.audio import Sound
from game.engine.gfx.effects import Confetti, Sparks
from game.engine.text import N_
from game.engine.ui.adaptive import by_width, dropped_first
from game.engine.ui.layout import Column, Node, Row, Sized, Stack, entering, spoken_on_request
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill, Square
from game.engine.ui.sizes import Box, Scaled, with_text
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance, Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import pill
from game.engine.widgets.text import AlertKind, Label, StatArt, alert, stat, text
from game.games.higher_lower.art import COUNT_MS, GaugeArt, StreakArt
from game.games.higher_lower.cards import KNOWN_COLOUR, NEXT_COLOUR, Cards, pair_card
from game.games.higher_lower.how_to import example_step
from game.games.higher_lower.layout import CARD_HEIGHT, MIDDLE_WIDTH, CardsOnMap
from game.games.higher_lower.map_art import MapArt, Pin
from game.games.higher_lower.measures import map_would_tell, relation, wording_of, written
from game.games.higher_lower.model import HIGHER, LOWER, Ending, Event, Question, Streak
from game.play.flags import flag
from game.play.how_to import Step
from game.play.layout import Arrangement
from game.play.mascot.model import Mood
from game.play.mascot.widgets import TAIL_DOWN, BubbleArt, mascot, speak
from game.play.page import Hint
from game.play.result import big_points
from game.play.round_view import EndSounds, Play, RoundView
from game.services import Services

FLAGS_AHEAD, HURRY_SECONDS, GAUGE_SIZE = 4, 5, 60
CHEER_EVERY = 5  # right answers in a row


YEAR_HINT = Hint(
    N_("Or click the later one"),
    N_("Or tap the later one"),
    N_("{up} for later · {down} for earlier"),
    spoken=False,
)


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
    """Two cards before a map, with the mascot between them. Classic and Close Call use it."""

    end_sounds = EndSounds(
        HigherLowerSound.LOSE, HigherLowerSound.WIN, HigherLowerSound.BEST, HigherLowerSound.PERFECT
    )

    hint = Hint(
        N_("Or click the one that has more"),
        N_("Or tap the one that has more"),
        N_("{up} for higher · {down} for lower"),
        spoken=False,
    )

    def __init__(self, services: Services, model: Streak, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.fetch_flags()
        if self.hint is StreakView.hint and model.countries[0].style == YEAR_STYLE:
            self.hint = YEAR_HINT

    @property
    def high_score(self) -> int:
        return self.best.result.score.value if self.best else 0

    @property
    def has_just_passed_best(self) -> bool:
        return 0 < self.high_score == self.model.points - 1 and self.model.question.right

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
        elif Event.RIGHT in events and self.has_just_passed_best:
            self.sound(HigherLowerSound.PASSED_BEST, delay_ms=COUNT_MS)
            self.effect(Confetti("mascot", 30, delay_ms=COUNT_MS))
        elif Event.RIGHT in events:
            self.sound(HigherLowerSound.RIGHT, step=points - 1, delay_ms=COUNT_MS)
            self.effect(Sparks("score-icon", GOLD, count=8, delay_ms=COUNT_MS))
        if Event.RIGHT in events and self.mood is not Mood.HAPPY:
            speak(self.services, self.mood, COUNT_MS + 200)
        if Event.ASKED in events:
            self.fetch_flags()
        if RoundEvent.SECOND_PASSED in events and self.is_in_a_hurry:
            self.sound(HigherLowerSound.HURRY)

    @property
    def mood(self) -> Mood:
        """It thinks along until there is an answer, so it gives none away."""
        question = self.model.question
        if not question.answer:
            return Mood.THINKING
        if not question.right:
            return Mood.WINCING
        if self.has_just_passed_best:
            return Mood.PROUD
        return Mood.HAPPY if self.model.run_length % CHEER_EVERY else Mood.CHEERING

    def how_to(self) -> list[Step]:
        first = self.model.countries[0]
        words = sentences([self.t(wording_of(first).question), self.stakes()])
        return [example_step(first.measure, words)]

    def stakes(self) -> str:
        """What a round is played for, after the question on the start screen."""
        each = self.t.plural("{n} second each", "{n} seconds each", self.model.seconds_left)
        return sentences([each, self.t("One mistake ends it")])

    def stats(self) -> list[Node]:
        points = self.model.points
        # A score that rose at once would give the verdict away.
        art = StatArt(Tone.HIGHLIGHT, delay_ms=COUNT_MS if points and not self.model.over else 0)
        score = Widget(
            "score",
            "stat",
            str(points),
            points,
            art=art,
            detail=describe_points(self.t, self.model.score()),
        )
        figure = Label(score, Scaled(30, 20), bold=True, min_size=(24, 0), rows=1)
        return [
            pill("score-pill", Row(emoji("score-icon", "fire", 34), figure, gap=4), pad=(14, 5))
        ]

    def best_stat(self) -> Node:
        return stat(
            "high-score",
            self.t("Best"),
            str(self.high_score),
            self.high_score,
            spoken=False,
            size=22,
        )

    # During a round

    def board(self) -> Node:
        """The streak, a strip of the map and the cards, for a replay."""
        cards = Cards(self.t, self.model, self.play)
        middle = Column(self.meter(), self.middle())
        row = Row(cards.known().grow(), Sized(middle, MIDDLE_WIDTH), cards.next().grow())
        return Column(
            self.streak(),
            self.question_map(),
            Sized(row, 940, min_height=CARD_HEIGHT, max_height=0),
        )

    def arrangement(self) -> Arrangement:
        cards, number = Cards(self.t, self.model, self.play), len(self.model.questions)
        last, streak = self.last_pair(), self.streak()
        centred = Stack(Row(last, Node().grow()), Sized(streak, 400))
        top = by_width(with_text(1200), centred, Row(last, streak.grow()))
        return CardsOnMap(
            cards.known(), self.middle(), cards.next(), top, number, self.question_map
        )

    def middle(self) -> Node:
        """The mascot, who says how the two figures compare once both are known."""
        delay_ms, number = COUNT_MS * bool(self.model.question.answer), len(self.model.questions)
        friend = mascot(self.services, self.mood, 170, key=number, delay_ms=delay_ms)
        said = relation_line(self.t, self.model.question)
        return Column(
            Sized(Node(), max_height=inf),
            said,
            Sized(friend, min_height=130, max_height=130),
            gap=14,
        )

    def last_pair(self) -> Node | None:
        """The question before this one, small, so that there is time to take it in."""
        if (pair := self.model.last_pair) is None:
            return None
        t, (known, following, _) = self.t, pair
        sides = [
            (flag(f"last-{id}-flag", one, 24, 24), written(t, one, other))
            for id, one, other in (("known", known, following), ("next", following, known))
        ]
        (first_flag, first), (second_flag, second) = sides
        sign = {HIGHER: "<", LOWER: ">"}.get(pair.right_answer, "=")
        detail = f"{t.country(known.name)} {first}, {t.country(following.name)} {second}"
        figures = text(
            "last-pair",
            f"{first}  {sign}  {second}",
            17,
            bold=True,
            rows=1,
            speech="",
            detail=detail,
        )
        return pill("last-pair-pill", Row(first_flag, figures, second_flag, gap=10), pad=(14, 6))

    def question_map(
        self, free: Box | None = None, left: Box | None = None, right: Box | None = None
    ) -> Node:
        return question_map(self.model, free, left, right)

    def streak(self) -> Node:
        won = tuple(question.next for question in self.model.questions if question.right)
        speech = self.t("New High Score") if self.has_just_passed_best else ""
        art = StreakArt(won, self.high_score)
        return Fill(Widget("streak", "picture", value=len(won), art=art, speech=speech), 30, 30)

    def meter(self) -> Node:
        """What the player is running out of, for the header."""
        return Square(self.gauge(), GAUGE_SIZE)

    def gauge(self) -> Widget:
        """The timer."""
        model = self.model

        def art() -> GaugeArt:
            return GaugeArt(round(model.time_left / (model.limit or 1), 3), self.is_in_a_hurry)

        return Widget(
            "timer",
            "gauge",
            str(model.seconds_left),
            value=model.seconds_left,
            art=art(),
            live_art=None if model.question.answer else art,  # it stands still during a reveal
            detail=time_left(self.t, model.seconds_left),
        )

    # The result

    def headline(self) -> str:
        return self.t("Perfect Score") if self.is_perfect else self.t("Game Over")

    def headline_row(self) -> Node:
        t, outcome = self.t, self.model.outcome
        if self.is_perfect:
            return alert("alert-perfect-score", self.headline(), AlertKind.SUCCESS, 30)
        cause = None
        if outcome is Ending.WRONG_ANSWER:
            cause = alert("alert-wrong-answer", t("Wrong Answer"), AlertKind.ERROR, 19)
        elif outcome is Ending.TIMES_UP:
            cause = alert("alert-times-up", t("Time's Up"), AlertKind.WARNING, 19)
        return Column(alert("alert-game-over", self.headline(), AlertKind.ERROR, 34), cause, gap=-4)

    def final_score(self) -> Node:
        return big_points(self.t, self.model.score())

    def verdict(self) -> Node:
        """The flags that were won say it all."""
        return dropped_first(spoken_on_request(Sized(self.streak(), 460)))

    def round_picture(self) -> Node:
        return pair_card(self.t, self.model.question_to_recall)


def question_map(
    model: Streak, free: Box | None, left: Box | None = None, right: Box | None = None
) -> Node:
    """The map with the question's countries lit, and joined to any cards that are given."""
    question = model.question
    pins = [Pin(question.known.code, KNOWN_COLOUR, left)]
    if question.answer or model.over or not map_would_tell(question.next):
        pins.append(Pin(question.next.code, NEXT_COLOUR, right))
    has_map = 2 * sum(bool(country.region) for country in model.countries) > len(model.countries)
    art, key = MapArt(tuple(pins), free) if has_map else None, 2 * len(model.questions) + len(pins)
    return Fill(Widget("map", "map", art=art, animation_key=key), 0, inf)


def relation_line(t: Translator, question: Question) -> Node | None:
    """How the two figures compare, in a bubble that comes when the second has been counted up."""
    if not question.answer:
        return None
    words, times = relation(t, question.known, question.next), ratio(question.known, question.next)
    id, value = ("ratio", round(times, 2)) if question.known.has_ratio else ("relation", None)
    widget = Widget(id, "text", words, value, art=BubbleArt(TAIL_DOWN), detail=words)
    said = Label(widget, Scaled(21, 14), bold=True, pad=(12, 10), rows=4)
    return entering(
        Row(said), Entrance(offset=(0, 12), delay_ms=COUNT_MS, length_ms=180, fades=True)
    )


def time_left(t: Translator, seconds: int) -> str:
    """The timer, for when the screen is read out."""
    return t("Time") + " " + t.plural("{n} second", "{n} seconds", seconds)
