"""The rules of Line-up, how it deals, and its entry in the list of modes.

A move is "gap 0" and so on: the place before the card of that number, smallest first.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from game.core.model import Events, JsonObject, Setup
from game.core.rng import Rng
from game.core.rules import PastRounds, describe_points_goal, simple_option
from game.core.stars import Goals, StarRules
from game.countries.country import Country, is_fair
from game.engine.text import N_
from game.games.higher_lower.dealing import Dealer, Item, pool
from game.games.higher_lower.model import (
    CLASSIC,
    END,
    HIGHER,
    LOWER,
    Ending,
    Event,
    Question,
    Streak,
    star_score,
)
from game.games.higher_lower.options import MEASURE, POOL

_LINE, _ATTEMPTS = 10, 6
_LINES = simple_option(
    "lines", N_("Length"), {"1": N_("One line"), "3": N_("Three lines"), "6": N_("Six lines")}, "3"
)
# The points for each star. With one line, the last is a perfect round.
_STAR_POINTS = {"1": (6, 8, 9), "3": (6, 14, 25), "6": (6, 14, 30)}


class _Placing(NamedTuple):
    """A card that has been put on the line."""

    country: Country
    chosen: int  # the gap
    place: int  # where it belongs

    @property
    def right(self) -> bool:
        return self.chosen == self.place


class LineUp(Streak):
    """Each new card goes among those on the line. A wrong place costs one of three lives.

    For Review and the atlas, each card is also a question against the neighbour that decided it.
    """

    QUESTION_MS = None
    LIVES = 3
    RIGHT_REVEAL_MS, WRONG_REVEAL_MS, TRIUMPH_MS = 900, 2000, 2200

    def __init__(self, setup: Setup) -> None:
        # The indexes of the items that each begin a line.
        self._starts = [
            n for n, item in enumerate(setup.items) if n == 0 or item.get("starts_line")
        ]
        if any(end - start < 2 for start, end in pairwise([*self._starts, len(setup.items)])):
            raise ValueError("a line needs two cards")
        self.lives, self._next_card = self.LIVES, 0
        self.line: list[Country] = []
        self.placings: list[_Placing] = []
        super().__init__(setup)

    @property
    def total(self) -> int:
        return len(self.countries) - len(self._starts)

    @property
    def is_line_full(self) -> bool:
        ends = (*self._starts, len(self.countries))
        return bool(self.question.answer) and self._next_card in ends

    def ask(self) -> Events:
        if self._next_card in self._starts:
            self.line, self._next_card = [self.countries[self._next_card]], self._next_card + 1
        self.questions.append(Question(self.line[0], self.countries[self._next_card]))
        self.asked_at = self.answered_at = self.now
        return [Event.ASKED]

    def deadline(self) -> int | None:
        if not self.question.answer:
            return None
        reveal = self.RIGHT_REVEAL_MS if self.question.right else self.WRONG_REVEAL_MS
        is_triumph = self.is_line_full and self.lives
        return self.answered_at + self.stretched(max(reveal, self.TRIUMPH_MS * bool(is_triumph)))

    def possible_moves(self) -> Sequence[str]:
        return *(f"gap {gap}" for gap in range(_LINE)), END

    def play(self, move: str) -> Events:
        if move == END:
            return super().play(move)
        gap = next((gap for gap in range(len(self.line) + 1) if move == f"gap {gap}"), None)
        return [] if gap is None or self.question.answer else self.place(gap)

    def place(self, gap: int) -> Events:
        card, figures = self.question.next, [country.figure for country in self.line]
        # Beside an equal figure, either side is right.
        place = min(max(gap, bisect_left(figures, card.figure)), bisect_right(figures, card.figure))
        if place > gap or gap == 0:
            self.questions[-1] = Question(self.line[gap], card, LOWER)
        else:
            self.questions[-1] = Question(self.line[gap - 1], card, HIGHER)
        self.line.insert(place, card)
        self.placings.append(_Placing(card, gap, place))
        self._next_card, self.answered_at = self._next_card + 1, self.now
        self.points, self.lives = self.points + (gap == place), self.lives - (gap != place)
        return [Event.RIGHT if gap == place else Event.WRONG]

    def decided(self) -> Ending | None:
        if not self.lives:
            return Ending.WRONG_ANSWER
        if self._next_card < len(self.countries):
            return None
        return Ending.PERFECT if self.lives == self.LIVES else Ending.FINISHED

    def items_used(self) -> tuple[JsonObject, ...]:
        # With two cards of the next line, so that a replay cannot take this one for the last.
        later = (start for start in self._starts if start >= self._next_card)
        end = next(later, len(self.countries))
        return self.setup.items[: end + 2]

    def dealt_values(self) -> list[Any]:
        return [*super().dealt_values(), self._starts]


class _LineStart(NamedTuple):
    """The card that a line begins with, as it is dealt."""

    country: Country

    def to_json(self) -> JsonObject:
        return self.country.to_json() | {"starts_line": True}


def _deal_lines(setup: Setup, countries: Sequence[Country], _: PastRounds) -> list[Item]:
    rng, used, items = Rng("line-up", setup.seed), set[str](), list[Item]()
    everyone = sorted(pool(countries, setup.options[POOL.id]), key=attrgetter("figure", "key"))
    for _line in range(int(_LINES.value_in(setup.options))):
        tries = (_fair_line(rng, everyone, used) for _ in range(_ATTEMPTS))
        longest = max(tries, key=len)
        first, *others = line = rng.shuffled(longest)
        used |= {country.key for country in line}
        items += [_LineStart(first), *others]
    return items


def _fair_line(rng: Rng, countries: Sequence[Country], used: Set[str]) -> list[Country]:
    """Up to ten, and those of earlier lines last. A list with no fair pair gives its two ends."""
    line: list[Country] = []
    for country in sorted(rng.shuffled(countries), key=lambda country: country.key in used):
        if len(line) < _LINE and all(is_fair(country, other) for other in line):
            line.append(country)
    return line if len(line) > 1 else [countries[0], countries[-1]]


LINE_UP = replace(
    CLASSIC,
    id="line-up",
    view="game.games.higher_lower.modes.line_up_view.LineUpView",
    emoji="steps",
    name=N_("Line-up"),
    summary=N_("Where does it go? Put them in order!"),
    model=LineUp,
    star_rules=StarRules(
        star_score,
        describe_points_goal,
        {(lines,): Goals(0, *points) for lines, points in _STAR_POINTS.items()},
        by=(_LINES.id,),
    ),
    options=(POOL, MEASURE, _LINES),
    dealer=Dealer(_deal_lines),
)
