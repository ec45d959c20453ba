"""The rules of Survival, its stars and its entry in the list of modes."""

from bisect import bisect_right
from dataclasses import replace
from math import inf
from typing import Any

from game.core.model import Events, Setup
from game.core.rng import Rng
from game.core.rules import Mode, stars_for_points
from game.core.stars import Goals
from game.engine.text import N_
from game.games.reflex.model import GREEN, NEUTRAL, RED, Circle, CircleDetails, Ending, Event, Light


class Survival(Circle):
    """Greens that get shorter and red decoys, each after a neutral gap. Three lives."""

    LIVES = 3
    HOTTER_AT = 5, 12, 20  # points
    # With a gap this long, the circle flashes at most twice a second.
    GAP_MS = (500, 1100)
    DECOY_MS, DECOY_CHANCE = 650, 0.3
    FIRST_GREEN_MS, SHORTEST_GREEN_MS, SHRINK_PER_MILLE = 780, 100, 970

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, NEUTRAL)
        self.lives = self.LIVES
        self.last_fault: Ending | None = None  # until the next colour
        self._green_ms = self.FIRST_GREEN_MS
        self._settled = True  # whether the colour on the screen has had its hit
        self.gap()

    @property
    def safe_share(self) -> float:
        """How much of this green is left, from 1 down to 0."""
        left = self.switch_at - self.now if self.switch_at else inf
        return min(1, left / self.stretched(self._green_ms))

    @property
    def heat(self) -> int:
        """How far the round has come, from 0 to 3. It changes only the look and the sound."""
        return bisect_right(self.HOTTER_AT, self.points)

    def _draw_signal(self, rng: Rng) -> tuple[int, Light]:
        return rng.between(*self.GAP_MS), RED if rng.chance(self.DECOY_CHANCE) else GREEN

    def gap(self) -> Events:
        length, self.coming = self._draw_signal(self.rng)
        return self.switch(NEUTRAL, self.stretched(length))

    def expire(self) -> Events:
        return self.switch(self.coming, None) if self.colour == NEUTRAL else self.gap()

    def on_shown(self, before: Light) -> Events:
        # A green is missed only once it has left the screen.
        missed = before == GREEN and not self._settled
        self._settled = self.seen == NEUTRAL
        if self.seen != NEUTRAL:
            self.last_fault = None
            length = self._green_ms if self.seen == GREEN else self.DECOY_MS
            self.switch_at = self.now + self.stretched(length)
        return self._lose_life(Ending.MISSED_GREEN) if missed else []

    def hit(self) -> Events:
        if self._settled:
            return []
        self._settled = True
        if self.colour != NEUTRAL:
            self.gap()
        if self.seen == RED:
            return self._lose_life(Ending.HIT_RED)
        shorter = self._green_ms * self.SHRINK_PER_MILLE // 1000
        self._green_ms = max(self.SHORTEST_GREEN_MS, shorter)
        return self.score_hit()

    def _lose_life(self, cause: Ending) -> Events:
        self.lives -= 1
        self.last_reaction, self.last_fault = None, cause
        return [Event.FAULTED] + ([] if self.lives else self.end(cause))

    def interrupt(self) -> None:
        self._settled = True
        if self.colour != NEUTRAL:
            self.gap()

    def dealt_values(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self._draw_signal(rng) for _ in range(20)]


class _SurvivalV1(Survival):
    """Version 1, for old replays and codes: a hit was a reaction however soon it came."""

    MIN_REACTION_MS = 0


SURVIVAL = Mode(
    id="survival",
    view="game.games.reflex.modes.survival_view.SurvivalView",
    emoji="heart",
    name=N_("Survival"),
    summary=N_("I get faster and faster. Keep up!"),
    model=Survival,
    version=2,
    details=CircleDetails,
    star_rules=stars_for_points({(): Goals(0, 23, 33, 41)}),
    real_time=True,
)
SURVIVAL_V1 = replace(SURVIVAL, version=1, model=_SurvivalV1)
