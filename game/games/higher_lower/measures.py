"""How each measure is put into words."""

from typing import NamedTuple

from game.countries.country import POPULATION, Country
from game.engine.text import N_, Translate, elided


class Wording(NamedTuple):
    """The texts that differ from one measure to the next, marked with N_."""

    name: str
    unit: str  # under a figure
    question: str
    more: str  # after a ratio, as in "twice as many"
    less: str
    source: str


WORDINGS = {
    POPULATION: Wording(
        N_("Population"),
        N_("people"),
        N_("More people, or fewer?"),
        N_("as many"),
        N_("fewer"),
        N_("Country State City, checked against the CIA World Factbook"),
    ),
    "area": Wording(
        N_("Area"),
        N_("km²"),
        N_("Larger, or smaller?"),
        N_("as large"),
        N_("smaller"),
        N_("World Countries, checked against the CIA World Factbook"),
    ),
    "density": Wording(
        N_("Density"),
        N_("people per km²"),
        N_("More crowded, or less?"),
        N_("as crowded"),
        N_("less crowded"),
        N_("Country State City, World Countries and the CIA World Factbook"),
    ),
    "income": Wording(
        N_("Income"),
        N_("dollars per person"),
        N_("Richer, or poorer?"),
        N_("as much"),
        N_("less"),
        N_("The CIA World Factbook: GDP at purchasing power"),
    ),
}
# For a column of a player's own table.
OWN_WORDING = Wording("", "", N_("Higher or lower?"), N_("as much"), N_("less"), "")


def wording_of(country: Country) -> Wording:
    return WORDINGS.get(country.measure, OWN_WORDING)


def unit_of(t: Translate, country: Country) -> str:
    """The unit under a figure, with any year. A player's column goes by its own heading."""
    unit = (
        t(WORDINGS[country.measure].unit)
        if country.measure in WORDINGS
        else elided(country.measure, 40)
    )
    return f"{unit}, {country.year}" if country.year else unit


def map_would_tell(country: Country) -> bool:
    """Whether its shape on the map may give its figure away. Any own column could be an area."""
    return country.measure not in (POPULATION, "density", "income")
