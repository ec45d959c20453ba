"""The rules of On the Beat, its stars and its entry in the list of modes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle, islice, product
from math import inf
from typing import Any

from game.core.model import Details, Events, Score, Setup
from game.core.rules import Counts, Mode, Scoring, simple_option
from game.core.stars import Scale, StarRules, at_most
from game.engine.text import N_, Translate
from game.games.reflex.model import GREEN, NEUTRAL, Circle, CircleDetails, Ending, Event

# The times from beat to beat that a tempo is drawn from, in turn. A slow beat is the hardest to
# keep. Each is a whole number of the loop's ticks, so that the beats sound evenly.
_TEMPOS = {
    "easy": ((600, 650), (500, 550), (650, 700)),
    "normal": ((600, 650), (450, 500), (800, 850)),
    "hard": ((900, 950), (400, 450), (1100, 1200)),
}
_LENGTH = simple_option(
    "tempos", N_("Length"), {"1": N_("Short"), "3": N_("Usual"), "6": N_("Long")}, "3"
)
LEVEL = simple_option(
    "beats",
    N_("Difficulty"),
    {"easy": N_("Easy"), "normal": N_("Medium"), "hard": N_("Hard")},
    "normal",
    easiest="easy",
)
STEADINESS = Scale(
    ("tornado", inf, N_("Wild as a whirlwind!")),
    ("monkey", 130, N_("Playful as a monkey!")),
    ("frog", 75, N_("Bouncy as a frog!")),
    ("penguin", 55, N_("In step like a penguin!")),
    ("drum", 38, N_("Good as a drummer!")),
    ("robot", 28, N_("Exact as a robot!")),
    ("stopwatch", 20, N_("Steady as a clock!")),
)
# The mean error in ms at which the progress is nothing, and then that of each star.
_ERRORS = {"easy": (200, 75, 38, 20), "normal": (200, 75, 38, 20), "hard": (260, 130, 55, 28)}


class Phase(Enum):
    """What a round of On the Beat is doing."""

    RESTING = auto()
    COUNTING_IN = auto()  # the circle beats, and taps along with it do not count
    TAPPING = auto()


@dataclass(frozen=True)
class _BeatDetails(CircleDetails):
    """What is kept about a round of On the Beat. It has no reaction times."""

    errors_ms: list[int]  # of each gap between two taps. One that was too short is negative.


class Beat(Circle):
    """The circle beats four times, and the player taps the next eight beats alone.

    Only the gaps between taps count, so the delay of a loudspeaker does not. Whoever stops, or is
    interrupted, hears the tempo again and taps the rest.
    """

    LEAD_BEATS, TAPS = 4, 8
    FLASH_MS, FIRST_REST_MS, REST_MS = 150, 2000, 3200
    # A tempo is heard again after so many silent beats, but only so often in a row.
    PATIENCE, MAX_REPEATS = 4, 2

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, NEUTRAL)
        ranges = islice(cycle(_TEMPOS[setup.options[LEVEL.id]]), int(setup.options[_LENGTH.id]))
        self.periods = [self.rng.choice(choices) for choices in ranges]
        self.errors: list[list[int]] = [[]]  # for each tempo so far
        self.repeats = 0
        self.rest(self.FIRST_REST_MS)

    @property
    def period(self) -> int:
        return self.periods[len(self.errors) - 1]

    @property
    def taps(self) -> int:
        """How many of this tempo's taps have been made."""
        return len(self.errors[-1]) + (self._last_tap is not None)

    @property
    def all_errors(self) -> list[int]:
        return [error for errors in self.errors for error in errors]

    def rest(self, length: int) -> Events:
        self.phase, self.beats = Phase.RESTING, 0
        self._last_tap: int | None = None
        return self.switch(NEUTRAL, length)

    def _listen(self) -> Events:
        self.phase = Phase.TAPPING
        return self.switch(NEUTRAL, self.stretched(self.PATIENCE * self.period))

    def expire(self) -> Events:
        if self.phase is Phase.TAPPING:
            self.repeats += 1
            if self.repeats > self.MAX_REPEATS:
                return self.end(Ending.TIMES_UP)
            return self.rest(self.FIRST_REST_MS)
        if self.colour is GREEN:
            # A tap that is nearer to the last beat than to the next one was made along with it.
            is_last = self.beats == self.LEAD_BEATS
            gap = self.period // 2 if is_last else self.period
            return self.switch(NEUTRAL, gap - self.FLASH_MS)
        if self.beats == self.LEAD_BEATS:
            return self._listen()
        self.phase, self.beats = Phase.COUNTING_IN, self.beats + 1
        return self.switch(GREEN, self.FLASH_MS)

    def hit(self) -> Events:
        if self.phase is not Phase.TAPPING:
            return []
        if self._last_tap is not None:
            self.errors[-1].append(self.now - self._last_tap - self.period)
            self.repeats = 0
        self._last_tap, self.points = self.now, self.points + 1
        if self.taps < self.TAPS:
            return [Event.SCORED, *self._listen()]
        if len(self.errors) == len(self.periods):
            return [Event.SCORED, *self.end(Ending.FINISHED)]
        self.errors.append([])
        return [Event.SCORED, *self.rest(self.REST_MS)]

    def interrupt(self) -> None:
        self.rest(self.FIRST_REST_MS)

    def score(self) -> Score:
        """The mean error. It is at least 1, since 0 stands for no score."""
        return Score(0 if self.outcome is Ending.TIMES_UP else max(1, mean_error(self.all_errors)))

    def details(self) -> Details:
        return _BeatDetails([], self.all_errors)

    def dealt_values(self) -> list[Any]:
        return self.periods


def mean_error(errors: Sequence[int]) -> int:
    return round(sum(map(abs, errors)) / max(1, len(errors)))


def beat_star_score(model: Beat) -> int:
    """Minus the mean error. A slower beat would be harder, so more time divides the error."""
    return -round(model.score().value / model.setup.pace)


def _describe_error(t: Translate, score: Score) -> str:
    return STEADINESS.describe_goal(t, -score.value) if score.value else t("No result")


BEAT = Mode(
    id="beat",
    view="game.games.reflex.modes.beat_view.BeatView",
    emoji="drum",
    name=N_("On the Beat"),
    summary=N_("I start a beat. You keep it going!"),
    model=Beat,
    details=_BeatDetails,
    scoring=Scoring(N_("Milliseconds"), _describe_error, lower_wins=True),
    counts=Counts.WINS_ONLY,
    star_rules=StarRules(
        beat_star_score,
        STEADINESS.describe_goal,
        {
            (length, level): at_most(*_ERRORS[level])
            for length, level in product(_LENGTH.values, LEVEL.values)
        },
        by=(_LENGTH.id, LEVEL.id),
        meaning=N_("How far your taps are from the beat. Less is better."),
    ),
    options=(_LENGTH, LEVEL),
    real_time=True,
)
