"""The rules of Reaction, its stars and its entry in the list of modes."""

from dataclasses import dataclass, replace
from math import inf
from typing import Any

from game.core.model import Details, Events, Score, Setup
from game.core.rng import Rng
from game.core.rules import Counts, Mode, Scoring, simple_option
from game.core.stars import Scale, StarRules, at_most
from game.engine.text import N_, Translate
from game.games.reflex.model import (
    GREEN,
    NEUTRAL,
    RED,
    Circle,
    CircleDetails,
    Ending,
    Event,
    Light,
    median,
    memoryless_wait,
    milliseconds,
)


@dataclass(frozen=True)
class _ReactionDetails(CircleDetails):
    """What is kept about a reaction test."""

    false_starts: int
    lapses: int  # trials of half a second or more


ANIMALS = Scale(
    ("snail", inf, N_("Calm as a snail!")),
    ("turtle", 450, N_("Steady as a turtle!")),
    ("dog", 380, N_("Lively as a dog!")),
    ("cat", 280, N_("Quick as a cat!")),
    ("hare", 245, N_("Fast as a hare!")),
    ("eagle", 220, N_("Swift as an eagle!")),
)


# Five trials are over too soon for a stop of the world tour.
_TRIALS = simple_option(
    "trials", N_("Length"), {"5": N_("Usual"), "7": N_("Long")}, "5", is_hidden=True
)


class Reaction(Circle):
    """A few trials, each a red wait, green, and a neutral rest."""

    MIN_WAIT_MS, MEAN_EXTRA_MS, MAX_WAIT_MS = 1500, 1500, 7000
    LAPSE_MS = 500
    # With more than these allowed, guessing when green will come would pay.
    MAX_FALSE_STARTS: float = 3
    GIVE_UP_MS = 5000
    REST_MS = 900

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, RED)
        self.trials, self.false_starts = int(_TRIALS.value_in(setup.options)), 0
        self.jumped_early = False  # in the trial that has just ended
        self.switch(RED, self.draw_wait(self.rng))

    def draw_wait(self, rng: Rng) -> int:
        return memoryless_wait(rng, self.MIN_WAIT_MS, self.MEAN_EXTRA_MS, self.MAX_WAIT_MS)

    def rest(self) -> Events:
        return self.switch(NEUTRAL, self.stretched(self.REST_MS))

    def expire(self) -> Events:
        if self.colour == NEUTRAL:
            self.jumped_early = False
            return self.switch(RED, self.draw_wait(self.rng))
        return self.switch(GREEN, None) if self.colour == RED else self._finish_trial()

    def on_shown(self, before: Light) -> Events:
        if self.seen == GREEN:
            self.switch_at = self.now + self.stretched(self.GIVE_UP_MS)
        return []

    def hit(self) -> Events:
        if NEUTRAL in (self.seen, self.colour):
            return []
        if self.green_since is None or self.now - self.green_since < self.MIN_REACTION_MS:
            self.false_starts += 1
            self.last_reaction, self.jumped_early = None, True
            is_void = self.false_starts > self.MAX_FALSE_STARTS
            return [Event.FAULTED, *(self.end(Ending.VOID) if is_void else self.rest())]
        return self._finish_trial()

    def _finish_trial(self) -> Events:
        events = self.score_hit()
        return events + (self.end(Ending.FINISHED) if self.points == self.trials else self.rest())

    def interrupt(self) -> None:
        self.rest()

    @property
    def lapses(self) -> int:
        return sum(time >= self.LAPSE_MS for time in self.reactions)

    def score(self) -> Score:
        """The median reaction time. A void test has no score, and so sets no best."""
        return Score(0 if self.outcome is Ending.VOID else median(self.reactions))

    def details(self) -> Details:
        return _ReactionDetails(self.reactions, self.false_starts, self.lapses)

    def dealt_values(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self.draw_wait(rng) for _ in range(self.trials)]


class _ReactionV1(Reaction):
    """Version 1, for old replays and codes: no number of false starts made a test void."""

    MAX_FALSE_STARTS = inf


def _reaction_star_score(model: Reaction) -> int | None:
    """Minus the median. False starts are checked here, since version 1 never made a test void."""
    return None if model.false_starts > Reaction.MAX_FALSE_STARTS else -model.score().value


def describe_reaction(t: Translate, score: Score) -> str:
    return milliseconds(t, score.value) if score.value else t("No result")


REACTION = Mode(
    id="reaction",
    view="game.games.reflex.modes.reaction_view.ReactionView",
    emoji="stopwatch",
    name=N_("Reaction"),
    summary=N_("Which animal are you as quick as?"),
    model=Reaction,
    version=2,
    details=_ReactionDetails,
    scoring=Scoring(N_("Milliseconds"), describe_reaction, lower_wins=True),
    counts=Counts.WINS_ONLY,
    star_rules=StarRules(
        _reaction_star_score,
        ANIMALS.describe_goal,
        {(): at_most(700, 380, 280, 220)},
        meaning=N_("Your usual time, in thousandths of a second. Less is better."),
    ),
    options=(_TRIALS,),
    real_time=True,
)
REACTION_V1 = replace(REACTION, version=1, model=_ReactionV1)
