"""How a game declares its modes, their options and their scoring."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple

from game.core.duel import DUEL
from game.core.medals import Medals
from game.core.model import JsonObject, M, Model, Score, Setup
from game.core.round import ComputerPlayer
from game.core.text import N_, Translate


class OptionGroup(NamedTuple):
    """Values of an option that the start screen offers under one heading."""

    id: str
    name: str
    values: dict[str, str]  # the id of each value, with its name
    daily_only: bool = False  # the daily run deals these, and free play does not offer them


class Option(NamedTuple):
    """Something to choose before a round, such as the size of the board.

    Rounds from before the option existed were played with its default, so that never changes.
    Challenge codes number the values by their order: only append.
    """

    id: str
    default: str
    groups: tuple[OptionGroup, ...]
    remembered: bool = False  # between launches
    # The first release wrote its options into every key and code. Leave this off for a new one.
    in_first_release: bool = False
    whole_list: str = ""  # the value that leaves nothing out, whose name may not suit an own list

    @property
    def values(self) -> dict[str, str]:
        return {value: name for group in self.groups for value, name in group.values.items()}

    def tells_apart(self, value: str) -> bool:
        """Whether keys, labels and stored rounds name a value. They omit a later default."""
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


POINTS = Scoring(N_("Score"), describe_points)


class Mode(NamedTuple, Generic[M]):
    """One way to play a game. Challenge codes number `options` by their order: only append."""

    id: str
    name: str
    summary: str  # one line, for its card on the start screen
    model: Callable[[Setup], M]
    scoring: Scoring
    options: tuple[Option, ...] = ()
    # The type of each of the model's details, or [type] for a list, to check stored rounds by.
    details: Mapping[str, type | list[type]] = {}
    # Raise it when a seed deals, or moves lead to, something else. See `Rules.retired`.
    version: int = 1
    # Chooses the setup's items from the game's built-in data.
    dealer: Callable[[Setup], Sequence[JsonObject]] = lambda setup: ()
    computers: Callable[[M], Sequence[ComputerPlayer]] = lambda model: ()
    # Reactions are timed: input is stamped as it arrives, and a pause ends with a count-in.
    real_time: bool = False
    # The move that ends a round early and keeps its score, if there is one.
    end_move: str = ""
    # It is dealt from the player's own history, so it has no challenge code.
    personal: bool = False
    # It is dealt for a whole class: its code has no score to beat, and can name an own list.
    is_quiz: bool = False
    medals: Medals | None = None

    @property
    def is_duel(self) -> bool:
        """It needs seats, so only a party offers it. It has no bests and no challenge code."""
        return self.id == DUEL

    def valid_options(self, wanted: Mapping[str, str]) -> dict[str, str]:
        """A value for each of this mode's options: the wanted one, or else the default."""
        return {option.id: option.value_in(wanted) for option in self.options}

    def distinguishing_options(self, setup: Setup) -> dict[str, str]:
        """The options that tell a round apart. Adding an option with its default adds none."""
        return {
            option.id: value
            for option in self.options
            if option.tells_apart(value := option.value_in(setup.options))
        }

    def leaderboard_key(self, setup: Setup) -> str:
        """Rounds with the same key compete for one best, whatever their versions."""
        unnamed = {option.id for option in self.options if option.in_first_release}
        options = ",".join(
            value if id in unnamed else f"{id}={value}"
            for id, value in sorted(self.distinguishing_options(setup).items())
        )
        return f"{setup.game}/{setup.mode}/{setup.list_id}/{options}/{setup.pace:g}"

    def deal_key(self, setup: Setup) -> str:
        """Rounds with the same key have the same deal, whatever their timing."""
        return f"{self.leaderboard_key(setup).rpartition('/')[0]}/{setup.seed}"

    def deal(self, setup: Setup) -> Setup:
        """The setup with its items."""
        return setup._replace(items=tuple(self.dealer(setup)))

    def merit(self, model: M) -> int | None:
        return self.medals.merit(model) if self.medals else None

    def new_model(self, setup: Setup) -> M:
        """A setup that was stored before an option existed gets that option's default."""
        return self.model(setup._replace(options=self.valid_options(setup.options)))


def in_computer_seats(
    new_player: Callable[[Any, int], ComputerPlayer],
) -> Callable[[Model], list[ComputerPlayer]]:
    """The `computers` of a duel. `new_player` is given the model and a seat."""
    return lambda model: [
        new_player(model, number) for number, seat in enumerate(model.setup.seats) if seat.level
    ]


class Rules(NamedTuple, Generic[M]):
    """All of a game that needs no screen. Each game's rules.py has one, named RULES."""

    id: str
    title: str
    tagline: str
    # The first is Classic. Challenge codes number the modes by their order: only append.
    modes: tuple[Mode[M], ...]
    # The moves that there are, from which the tests common to all games play at random.
    moves: tuple[str, ...]
    # Earlier versions of the modes, which old replays and challenge codes are played with.
    retired: tuple[Mode[M], ...] = ()
    # The days on which the game's data changed, oldest first. Each began a new data version.
    data_changes: tuple[date, ...] = ()
    # The options of its leg of the daily run on a day, where they are not the defaults.
    daily_options: Callable[[date], Mapping[str, str]] = lambda day: {}

    @property
    def solo_modes(self) -> list[Mode[M]]:
        return [mode for mode in self.modes if not mode.is_duel]

    @property
    def has_duel(self) -> bool:
        return any(mode.is_duel for mode in self.modes)

    def mode(self, id: str) -> Mode[M]:
        """Today's version of a mode."""
        return {mode.id: mode for mode in self.modes}[id]

    def mode_of(self, setup: Setup) -> Mode[M]:
        """The version of the mode that a setup names. Raises KeyError if there is none."""
        versions = {(mode.id, mode.version): mode for mode in (*self.retired, *self.modes)}
        return versions[setup.mode, setup.rules_version]

    def data_version(self, day: date = date.max) -> int:
        """The version of the data on a day, or else the latest."""
        return 1 + sum(change <= day for change in self.data_changes)

    def new_setup(self, mode_id: str, options: Mapping[str, str], seed: int = 0) -> Setup:
        """A setup under today's rules and data, with no items dealt yet."""
        mode = self.mode(mode_id)
        return Setup(
            game=self.id,
            mode=mode.id,
            options=mode.valid_options(options),
            seed=seed,
            rules_version=mode.version,
            data_version=self.data_version(),
        )
