"""Challenge codes."""

import json
from dataclasses import replace
from datetime import date

import pytest

from game.core import code_format
from game.core.challenge import Challenge, read_code, table_of_code, write_code
from game.core.model import Score
from game.core.rules import Option, OptionGroup
from game.countries.builtin import built_in
from game.countries.country import CountryList
from game.engine.text import UserError
from tests.support import FIRST_RELEASE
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
        with pytest.raises(UserError, match="typo"):
            read_code(typo, FIRST_GAMES)


def test_a_code_that_other_figures_would_deal_differently_says_so(monkeypatch):
    grown = [c._replace(figure=c.figure + 1) for c in built_in().countries]
    monkeypatch.setattr(
        "game.games.higher_lower.dealing.built_in", lambda *_: CountryList(tuple(grown))
    )
    with pytest.raises(UserError, match="cannot deal"):
        read_code(CODE, FIRST_GAMES)


def test_a_code_has_room_for_many_games_modes_options_and_values():
    values = {str(n): str(n) for n in range(40)}
    options = tuple(Option(f"o{n}", "0", (OptionGroup("g", "G", values),)) for n in range(6))
    classic = RULES["reflex"].modes[0]
    modes = tuple(
        replace(classic, id=f"m{n}", star_rules=None, options=options, version=9) for n in range(20)
    )
    games = [replace(RULES["reflex"], id=f"g{n}", modes=modes) for n in range(20)]
    setup = games[19].new_setup("m19", {f"o{n}": str(39 - n) for n in range(6)}, 2**26 - 1)
    challenge = Challenge(setup, Score(99_999, 5000))
    assert read_code(write_code(challenge, games), games) == challenge


def test_a_score_too_large_for_the_first_format_is_carried_exactly():
    challenge = Challenge(RULES["reflex"].new_setup("reaction", {}, 5), Score(2450))
    code = write_code(challenge, FIRST_GAMES)
    assert (read_code(code, FIRST_GAMES), len(code)) == (challenge, len(CODE))


@pytest.mark.parametrize("code", json.loads((FIRST_RELEASE / "codes.json").read_text("utf-8")))
def test_a_first_release_code_is_written_anew_as_the_same_challenge(code):
    challenge = read_code(code, FIRST_GAMES)
    again = write_code(challenge, FIRST_GAMES)
    assert (code_format.unpack(again).format, read_code(again, FIRST_GAMES)) == (2, challenge)


def test_a_code_holds_a_new_option():
    hints = Option("hints", "off", (OptionGroup("g", "G", {"on": "On", "off": "Off"}),))
    classic = RULES["match"].modes[0]
    games = [replace(RULES["match"], modes=(replace(classic, options=(*classic.options, hints)),))]
    for value in ("off", "on"):
        challenge = Challenge(games[0].new_setup("classic", {"hints": value}, 5), Score(12))
        code = write_code(challenge, games)
        assert read_code(code, games) == challenge


def test_a_code_names_its_data_and_a_copy_without_that_data_refuses_it():
    today = replace(RULES["match"], data_changes=())
    later = replace(today, data_changes=(date(2099, 1, 1),))
    challenge = Challenge(later.new_setup("classic", {}, 5), Score(12))
    code = write_code(challenge, [later])
    assert read_code(code, [later]) == challenge
    with pytest.raises(UserError, match=r"^This version cannot deal that round\. You and your"):
        read_code(code, [today])


def test_a_code_of_a_personal_mode_an_unknown_game_or_a_later_format_is_refused():
    practice = Challenge(RULES["higher-lower"].new_setup("practice", {}, 5), Score(12))
    for code in (
        write_code(practice, FIRST_GAMES),
        code_format.pack(code_format.unpack(CODE)._replace(game=7)),
        code_format.with_checksum("111".ljust(84, "0")),
    ):
        with pytest.raises(UserError, match="cannot deal"):
            read_code(code, FIRST_GAMES)


def test_a_score_that_format_1_cannot_hold_goes_into_format_2_under_the_first_rules_too():
    challenge = Challenge(RULES["match"].new_setup("classic", {}, 5), Score(2048))
    code = write_code(challenge, FIRST_GAMES)
    assert (code_format.unpack(code).format, read_code(code, FIRST_GAMES)) == (2, challenge)


def test_a_released_code_gives_a_new_option_its_default():
    hints = Option("hints", "off", (OptionGroup("g", "G", {"on": "On", "off": "Off"}),))
    classic = RULES["higher-lower"].modes[0]
    later = replace(classic, options=(*classic.options, hints))
    games = [RULES["reflex"], replace(RULES["higher-lower"], modes=(later,))]
    assert read_code(CODE, games).setup.options["hints"] == "off"


def test_a_code_of_a_players_table_is_dealt_from_that_table():
    rules, table = RULES["higher-lower"], code_format.TableChoice(99, 1, 2024)
    items = rules.mode("quiz").deal(rules.new_setup("quiz", {}, 77)).items

    def deal_own(setup):
        return setup._replace(list_id="mine", items=items)

    challenge = Challenge(deal_own(rules.new_setup("quiz", {}, 5)), Score(7), table)
    code = write_code(challenge, FIRST_GAMES)
    assert (table_of_code(code), table_of_code(CODE)) == (table, None)
    assert read_code(code, FIRST_GAMES, deal_own) == challenge
    assert not read_code(CODE, FIRST_GAMES, deal_own).setup.list_id
    with pytest.raises(UserError, match="cannot deal"):
        read_code(code, FIRST_GAMES)
