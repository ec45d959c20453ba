"""Challenge codes."""

import pytest

from game.core import code_format
from game.core.challenge import Challenge, read_code, write_code
from game.core.model import Score
from game.core.rules import Option, OptionGroup
from game.core.text import Problem
from game.countries.builtin import built_in
from tests.support.simulation import FIRST_GAMES, RULES

CODE = "4G00G-002D4-0H005-Q3EGV"


def test_a_released_code_reads_in_any_case_spacing_and_with_look_alikes():
    sloppy = " ".join(CODE.lower().replace("0", "o").replace("1", "l").replace("-", ""))
    read = read_code(sloppy, FIRST_GAMES)
    assert read == read_code(CODE, FIRST_GAMES)
    assert (read.setup.game, read.setup.seed, read.score.value) == ("higher-lower", 1234, 17)


def test_every_wrong_or_swapped_character_is_caught():
    code = code_format.normalised(CODE)
    typos = {code[:i] + c + code[i + 1 :] for i in range(20) for c in code_format.ALPHABET}
    typos |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(19)}
    for typo in typos - {code}:
        with pytest.raises(Problem, match="typo"):
            read_code(typo, FIRST_GAMES)


def test_a_code_that_other_figures_would_deal_differently_says_so(monkeypatch):
    grown = [c._replace(population=c.population + 1) for c in built_in().countries]
    monkeypatch.setattr(
        "game.games.higher_lower.rules.built_in", lambda _: built_in()._replace(countries=grown)
    )
    with pytest.raises(Problem, match="cannot deal"):
        read_code(CODE, FIRST_GAMES)


def test_a_code_has_room_for_many_games_modes_options_and_values():
    values = {str(n): str(n) for n in range(40)}
    options = tuple(Option(f"o{n}", "0", (OptionGroup("g", "G", values),)) for n in range(6))
    classic = RULES["reflex"].modes[0]
    modes = tuple(classic._replace(id=f"m{n}", options=options, version=9) for n in range(20))
    games = [RULES["reflex"]._replace(id=f"g{n}", modes=modes) for n in range(20)]
    setup = games[19].new_setup("m19", {f"o{n}": str(39 - n) for n in range(6)}, 2**26 - 1)
    challenge = Challenge(setup, Score(99_999, 5000))
    assert read_code(write_code(challenge, games), games) == challenge


def test_a_score_too_large_for_the_first_format_is_carried_exactly():
    challenge = Challenge(RULES["reflex"].new_setup("reaction", {}, 5), Score(2450))
    code = write_code(challenge, FIRST_GAMES)
    assert (read_code(code, FIRST_GAMES), len(code)) == (challenge, len(CODE))
