"""Reads a player's own list of countries, as people really save one."""

import hashlib
from pathlib import Path

from game.core.countries import CountryList
from game.core.text import N_, Problem, printable
from game.shell.files import naming, read_text
from game.shell.lists.entries import read_countries
from game.shell.lists.sheets import read_sheet


def read_list(path: Path) -> CountryList:
    """Raises a Problem that names the file, the row and the cause."""
    with naming(path):
        countries = read_countries(read_sheet(read_text(path), path.suffix.lower()))
        if len(countries) < 2:
            raise Problem(N_("A list needs at least two entries."))
    # Known by its content, a list keeps its records when it is renamed or sorted.
    id = hashlib.sha256(ascii(sorted(map(tuple, countries))).encode()).hexdigest()[:12]
    return CountryList(tuple(countries), id, printable(path.stem)[:100] or id)
