"""A game's modes and their options, as far as they can be told without a screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.core.countries import Country
from game.core.model import Mark, Model, Setup

# How badly the player knows each country, by its key. A known one is left out.
Trouble = Mapping[str, int]
Dealer = Callable[[Setup, Sequence[Country], Trouble], Sequence[Country]]


class Group(NamedTuple):
    """Values of an option that are offered under one heading."""

    id: str
    name: str
    values: dict[str, str]  # each with its name


class Choice(NamedTuple):
    """An option of a mode. Challenge codes count on the order of `values`: only append."""

    id: str
    default: str
    groups: tuple[Group, ...]
    remembered: bool = False

    @property
    def values(self) -> dict[str, str]:
        return {value: name for group in self.groups for value, name in group.values.items()}


class Mode(NamedTuple):
    id: str
    name: str
    how_to: str
    model: Callable[[Setup], Model]
    choices: tuple[Choice, ...] = ()
    dealer: Dealer | None = None
    lower_wins: bool = False
    # Dealt from the player's own history, so no other copy could deal it.
    personal: bool = False
    takes_own_list: bool = False

    def options(self, wanted: Mapping[str, str]) -> dict[str, str]:
        """This mode's options: the wanted ones where it has them, and else its defaults."""
        return {
            choice.id: wanted[choice.id]
            if wanted.get(choice.id) in choice.values
            else choice.default
            for choice in self.choices
        }

    def build(self, setup: Setup, countries: Sequence[Country], trouble: Trouble) -> Model:
        """Deal a new round."""
        dealt = self.dealer(setup, countries, trouble) if self.dealer else ()
        return self.model(setup._replace(countries=tuple(dealt)))

    def rank(self, mark: Mark) -> int:
        """One number that is higher for a better round."""
        return (-mark.value if self.lower_wins else mark.value) * 10**6 - mark.centiseconds


class Rules(NamedTuple):
    """Challenge codes count on the order of `modes`: only append. The first is Classic."""

    id: str
    modes: tuple[Mode, ...]
    # The moves that there are, from which the tests common to all games play at random.
    moves: tuple[str, ...]

    def mode(self, name: str) -> Mode:
        return {mode.id: mode for mode in self.modes}[name]
