"""Reads a player's own list of countries, as people really save one."""

import hashlib
from pathlib import Path

from game.core.text import N_, Problem, printable
from game.countries.country import CountryList
from game.countries.lists.entries import read_countries
from game.countries.lists.sheets import read_sheet
from game.files import naming_file, read_text


def read_list(path: Path) -> CountryList:
    """Raises a Problem that names the file, the row and the cause."""
    with naming_file(path):
        countries = read_countries(read_sheet(read_text(path), path.suffix.lower()))
        if len(countries) < 2:
            raise Problem(N_("A list needs at least two entries."))
    # Known by its content, a list keeps its records when it is renamed or sorted.
    content = sorted(
        (c.name, c.code, c.population, c.difficulty, c.low, c.high, c.region) for c in countries
    )
    id = hashlib.sha256(ascii(content).encode()).hexdigest()[:12]
    return CountryList(tuple(countries), id, printable(path.stem)[:100] or id)
