"""How a game declares its modes, their options and their scoring."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property
from operator import attrgetter
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple

from game.core.duel import CROWD, DUEL, YES, DuelDetails
from game.core.model import Details, JsonObject, M, Result, Score, Setup
from game.core.round import ComputerPlayer, Record, Round
from game.core.stars import Goals, StarRules
from game.engine.text import N_, Translate


class OptionGroup(NamedTuple):
    """Values of an option that are offered under one heading."""

    id: str
    name: str
    values: dict[str, str]  # the id of each value, with its name
    is_hidden: bool = False  # a feature deals these, and free play does not offer them
    is_on_start: bool = False  # the start screen offers it too, and not only Options


class Option(NamedTuple):
    """Something to choose before a round, such as the size of the board.

    Rounds from before the option existed were played with its default, so that never changes.
    Challenge codes number the values by their order: only append.
    """

    id: str
    default: str
    groups: tuple[OptionGroup, ...]
    remembered: bool = False  # between launches
    easiest: str = ""  # what Take it easy starts with, if not the default
    # The first release wrote its options into every key and code. Leave this off for a new one.
    in_first_release: bool = False
    # The value that means "all", which is labelled differently on a player's own list.
    everything_value: str = ""

    @property
    def values(self) -> dict[str, str]:
        return {value: name for group in self.groups for value, name in group.values.items()}

    @property
    def is_hidden(self) -> bool:
        """Whether only a feature sets it, and never the player."""
        return all(group.is_hidden for group in self.groups)

    def is_named_in_keys(self, value: str) -> bool:
        """Whether keys, labels and stored rounds include a value. A newer default is left out."""
        return value != self.default or self.in_first_release

    def value_in(self, options: Mapping[str, str]) -> str:
        """This option's value among the given ones, or its default if that is not a valid one."""
        value = options.get(self.id, self.default)
        return value if value in self.values else self.default


class Scoring(NamedTuple):
    """How a mode's scores are ordered, and how they are put into words."""

    measure: str  # the title of a chart's axis, such as "Moves"
    describe: Callable[[Translate, Score], str]
    lower_wins: bool = False

    def rank(self, score: Score) -> int:
        """One number that is higher for a better score."""
        return (-score.value if self.lower_wins else score.value) * 10**6 - score.centiseconds


def describe_points(t: Translate, score: Score) -> str:
    return t.plural("{n} point", "{n} points", score.value)


def describe_points_goal(t: Translate, points: int) -> str:
    return describe_points(t, Score(points))


POINTS = Scoring(N_("Score"), describe_points)


class Counts(Enum):
    """Which of a mode's rounds can set a best or earn a star."""

    EVERY_ROUND = auto()  # a lost one too, as in a streak, which always ends with a mistake
    WINS_ONLY = auto()
    NO_ROUND = auto()


class CodeKind(Enum):
    """What the code of a mode's round is for."""

    CHALLENGE = auto()  # a friend plays the same deal, with a score to beat
    GROUP = auto()  # many play the same deal, with nobody to beat. It can name an own table.
    NONE = auto()


# The details of the player's latest rounds of a game, oldest first.
PastRounds = Sequence[Details]


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode(Generic[M]):
    """One way to play a game. It stands beside its model, and its game's rules.py lists it."""

    id: str
    name: str
    summary: str  # one line, for Options
    emoji: str  # its picture, from assets/emoji
    model: Callable[[Setup], M]
    view: str  # the full name of its `ModeView`, so that the rules can be imported without pygame
    details: type[Details]  # the class of what the model's `details` returns
    scoring: Scoring = POINTS
    counts: Counts = Counts.EVERY_ROUND
    star_rules: StarRules | None = None
    options: tuple[Option, ...] = ()  # challenge codes number these by their order: only append
    # Takes a value for each option, and changes those that do not go together.
    reconcile: Callable[[dict[str, str]], dict[str, str]] = lambda options: options
    # Raise it when the same seed or moves would give another round. See `Rules.retired`.
    version: int = 1
    # Chooses the setup's items from the game's built-in data.
    dealer: Callable[[Setup, PastRounds], Sequence[JsonObject]] = lambda setup, past: ()
    uses_history: bool = False  # whether `dealer` is given the player's past rounds
    code: CodeKind = CodeKind.CHALLENGE
    computers: Callable[[M], Sequence[ComputerPlayer]] = lambda model: ()
    # Reactions are timed: each press gets its exact time, and a pause ends with a count-in.
    real_time: bool = False
    is_for_party: bool = False  # the lobby offers it. A game's first such mode is in the cup.
    mistake: Enum | None = None  # the event that a replay marks on its bar
    # The move that ends a round early and keeps its score, if there is one.
    end_move: str = ""
    waits_if_left: bool = False  # leaving suspends a round, where it would make that move

    def __post_init__(self) -> None:
        if self.scoring.lower_wins and self.counts is Counts.EVERY_ROUND:
            raise ValueError(f"{self.id}: if less is better, losing early would set a best")
        if (self.uses_history or self.is_duel) and self.code is not CodeKind.NONE:
            raise ValueError(f"{self.id}: a code can carry neither a history nor seats")

    @property
    def is_duel(self) -> bool:
        """Whether it is played by several seats, and so is not offered on the start screen."""
        return issubclass(self.details, DuelDetails)

    @property
    def is_for_class(self) -> bool:
        """Whether its seats are pupils, so that its rounds are shown to the teacher alone."""
        return self.is_duel and not self.is_for_party

    @property
    def has_choices(self) -> bool:
        """Whether it has any option for a player to choose."""
        return not all(option.is_hidden for option in self.options)

    def valid_options(self, wanted: Mapping[str, str]) -> dict[str, str]:
        """A value for each of this mode's options: the wanted one, or else the default."""
        return self.reconcile({option.id: option.value_in(wanted) for option in self.options})

    def allows(self, options: Mapping[str, str], option_id: str, value: str) -> bool:
        """Whether an option can have a value while the others are as they are."""
        return self.valid_options({**options, option_id: value})[option_id] == value

    def distinguishing_options(self, setup: Setup) -> dict[str, str]:
        """The options that go into a round's keys and its record. See `is_named_in_keys`."""
        values = ((option, option.value_in(setup.options)) for option in self.options)
        return {option.id: value for option, value in values if option.is_named_in_keys(value)}

    def leaderboard_key(self, setup: Setup) -> str:
        """The key of the rounds that compete for one best, whatever their versions."""
        unnamed = {option.id for option in self.options if option.in_first_release}
        chosen = sorted(self.distinguishing_options(setup).items())
        options = ",".join(value if id in unnamed else f"{id}={value}" for id, value in chosen)
        return f"{setup.game}/{setup.mode}/{setup.list_id}/{options}/{setup.pace:g}"

    def deal_key(self, setup: Setup) -> str:
        """The key of the rounds that have the same deal, whatever their pace."""
        return f"{self.leaderboard_key(setup).rpartition('/')[0]}/{setup.seed}"

    def deal(self, setup: Setup, past: PastRounds = ()) -> Setup:
        """The setup, with the items that `dealer` chooses for it."""
        return setup._replace(items=tuple(self.dealer(setup, past)))

    def is_counted(self, result: Result) -> bool:
        return self.counts is Counts.EVERY_ROUND or (self.counts is Counts.WINS_ONLY and result.won)

    def rank(self, result: Result) -> int | None:
        """A number that is higher for a better round. None for one that can set no best."""
        has_score = result.score.value > 0
        return self.scoring.rank(result.score) if has_score and self.is_counted(result) else None

    def star_score(self, model: M) -> int | None:
        """A finished round's star score, or None if it can earn no rating."""
        if self.star_rules and self.is_counted(model.result()):
            return self.star_rules.score_of(model)
        return None

    def new_model(self, setup: Setup) -> M:
        """Build the model. An option that is newer than the setup gets its default."""
        return self.model(setup._replace(options=self.valid_options(setup.options)))


def duel_mode(computer: Callable[[M, int], ComputerPlayer], **others: Any) -> Mode[M]:
    """A game's mode for several seats. `computer` makes the player of a seat that has a level."""

    def computers(duel: M) -> list[ComputerPlayer]:
        return [computer(duel, n) for n, seat in enumerate(duel.setup.seats) if seat.level]

    return Mode(
        id=DUEL,
        name=N_("Duel"),
        is_for_party=True,
        details=DuelDetails,
        counts=Counts.NO_ROUND,
        code=CodeKind.NONE,
        computers=computers,
        **others,
    )


class ModeList(Sequence[Mode[Any]]):
    """Modes by their names within a package. They are imported when one is first needed."""

    def __init__(self, package: str | None, *names: str) -> None:
        self._names = [f"{package}.{name}" for name in names]

    @cached_property
    def _modes(self) -> tuple[Mode[Any], ...]:
        return tuple(map(resolve_name, self._names))

    def __getitem__(self, index: Any) -> Any:
        return self._modes[index]

    def __iter__(self) -> Iterator[Mode[Any]]:
        return iter(self._modes)

    def __len__(self) -> int:
        return len(self._names)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[M]):
    """All of a game that needs no screen. Each game's rules.py has one, named RULES."""

    id: str
    title: str
    tagline: str
    # The first is Classic. Challenge codes number the modes by their order: only append.
    modes: Sequence[Mode[Any]]
    # The ids of the modes on the start screen. Options has them all.
    featured: tuple[str, ...] = ()
    # Earlier versions of the modes, which old replays and challenge codes are played with.
    retired: Sequence[Mode[Any]] = ()
    # Later versions of modes, which only a player's own tables are dealt under.
    for_own_tables: Sequence[Mode[Any]] = ()
    # The days on which the game's data changed, oldest first. Each began a new data version.
    data_changes: tuple[date, ...] = ()
    # The options of the round that a date deals (see `core.daily`), if not the defaults.
    daily_options: Callable[[date], Mapping[str, str]] = lambda day: {}

    @property
    def all_versions(self) -> tuple[Mode[Any], ...]:
        return *self.retired, *self.for_own_tables, *self.modes

    @property
    def solo_modes(self) -> list[Mode[M]]:
        return [mode for mode in self.modes if not mode.is_duel]

    @property
    def party_modes(self) -> list[Mode[Any]]:
        return [mode for mode in self.modes if mode.is_for_party]

    @property
    def easiest_options(self) -> dict[str, str]:
        return {o.id: o.easiest for mode in self.modes for o in mode.options if o.easiest}

    def mode(self, id: str) -> Mode[M]:
        """Today's version of a mode."""
        return {mode.id: mode for mode in self.modes}[id]

    def mode_of(self, setup: Setup) -> Mode[M]:
        """The version of the mode that a setup names. Raises KeyError if there is none."""
        versions = {(mode.id, mode.version): mode for mode in self.all_versions}
        return versions[setup.mode, setup.rules_version]

    def replayed(self, record: Record) -> M:
        """The model at the end of a stored round, which must have its moves."""
        again = Round(self.mode_of(record.setup).new_model(record.setup))
        again.replay(record.moves, record.duration)
        return again.model

    def data_version(self, day: date = date.max) -> int:
        """The version of the data on a day, or else the latest."""
        return 1 + sum(change <= day for change in self.data_changes)

    def new_setup(self, mode_id: str, options: Mapping[str, str], seed: int = 0) -> Setup:
        """A setup under today's rules and data, with no items dealt yet."""
        mode = self.mode(mode_id)
        setup = Setup(self.id, mode.id, mode.valid_options(options), seed)
        return setup._replace(rules_version=mode.version, data_version=self.data_version())


def simple_option(
    id: str, name: str, values: dict[str, str], default: str, is_hidden: bool = False, **others: Any
) -> Option:
    """An option with one group of values, whose chips have ids such as `length-short`."""
    return Option(id, default, (OptionGroup(id, name, values, is_hidden),), **others)


def stars_for_points(goals: Mapping[tuple[str, ...], Goals], by: tuple[str, ...] = ()) -> StarRules:
    """Stars that go by a round's points. `by` are the ids of the options that key the goals."""
    return StarRules(attrgetter("points"), describe_points_goal, goals, by)


CROWDED = simple_option(
    CROWD, N_("Duel"), {"no": N_("Duel"), YES: N_("All at once")}, "no", is_hidden=True
)
