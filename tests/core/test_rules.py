"""Modes, options, scoring and versions, as a game declares them."""

from dataclasses import replace
from datetime import date

import pytest

from game.core.duel import Ending
from game.core.model import Score, Setup
from game.core.rules import POINTS, Counts, Option, OptionGroup
from game.engine.ui.translation import translator
from tests.support.simulation import RULES, play_any

GROUPS = OptionGroup("few", "Few", {"0": "None", "1": "One"}), OptionGroup("all", "All", {"9": "9"})
HINTS = Option("hints", "0", GROUPS)
BOARD = RULES["match"].mode("classic")
WITH_HINTS = replace(BOARD, options=(*BOARD.options, HINTS))


def test_an_option_has_the_values_of_all_its_groups_in_order():
    assert list(HINTS.values) == ["0", "1", "9"]


@pytest.mark.parametrize(
    ("wanted", "value"), [({"hints": "9"}, "9"), ({"hints": "7"}, "0"), ({"other": "1"}, "0")]
)
def test_a_missing_or_unknown_value_becomes_the_default(wanted, value):
    assert WITH_HINTS.valid_options(wanted) == {
        "pairs": "10",
        "deck": "colours",
        "region": "all",
        "hints": value,
    }


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({}, "match/classic//colours,10/1"),
        ({"options": {"hints": "0"}, "seed": 7, "rules_version": 2}, "match/classic//colours,10/1"),
        ({"options": {"hints": "1", "pairs": "6"}}, "match/classic//colours,hints=1,6/1"),
        ({"pace": 1.5, "list_id": "abc"}, "match/classic/abc/colours,10/1.5"),
    ],
)
def test_a_leaderboard_goes_by_options_timing_and_list_and_outlasts_a_new_option(changes, key):
    assert WITH_HINTS.leaderboard_key(Setup("match", "classic", {})._replace(**changes)) == key


def test_a_setup_from_before_an_option_is_played_with_its_default():
    model = WITH_HINTS.new_model(Setup("match", "classic", {"pairs": "6"}))
    assert model.setup.options == {"pairs": "6", "deck": "colours", "region": "all", "hints": "0"}


def test_ranks_are_what_released_saves_hold():
    assert POINTS.rank(Score(15, 505)) == 14_999_495
    assert POINTS._replace(lower_wins=True).rank(Score(12, 30)) == -12_000_030


def test_points_are_put_into_words():
    assert [POINTS.describe(translator("en"), Score(n)) for n in (1, 2)] == ["1 point", "2 points"]


def test_a_setup_names_the_version_that_plays_it():
    rules, old = RULES["reflex"], Setup("reflex", "survival", {}, rules_version=1)
    assert (rules.mode_of(old).id, rules.mode_of(old).version) == ("survival", 1)
    assert rules.mode_of(old._replace(rules_version=2)) is rules.mode("survival")
    with pytest.raises(KeyError):
        rules.mode_of(old._replace(rules_version=3))


def test_a_data_version_begins_on_the_day_of_its_change():
    rules = replace(RULES["match"], data_changes=(date(2027, 1, 2), date(2027, 1, 4)))
    assert [rules.data_version(date(2027, 1, day)) for day in (1, 2, 3, 4)] == [1, 2, 2, 3]


def test_a_new_setup_has_todays_versions():
    rules = replace(RULES["reflex"], data_changes=(date(2027, 1, 2), date(2027, 1, 4)))
    assert rules.new_setup("reaction", {"unknown": "1"}) == Setup(
        "reflex", "reaction", {"trials": "5"}, seed=0, pace=1.0, rules_version=2, data_version=3
    )


def test_a_mode_in_which_less_is_better_cannot_count_lost_rounds():
    with pytest.raises(ValueError, match="losing early"):
        replace(BOARD, counts=Counts.EVERY_ROUND)


def test_a_mode_that_deals_from_a_history_cannot_have_a_code():
    with pytest.raises(ValueError, match="neither a history nor seats"):
        replace(BOARD, uses_history=True)


@pytest.mark.parametrize(
    ("counts", "won", "lost"),
    [
        (Counts.EVERY_ROUND, True, True),
        (Counts.WINS_ONLY, True, False),
        (Counts.NO_ROUND, False, False),
    ],
)
def test_a_round_gets_a_rank_and_a_star_only_where_its_mode_counts_it(counts, won, lost):
    mode, board = (
        replace(BOARD, scoring=POINTS, counts=counts),
        play_any("match", "classic", 1).model,
    )
    for outcome, expected in ((Ending.WON, won), (Ending.LOST, lost)):
        board.outcome = outcome
        found = mode.rank(board.result()), mode.star_score(board)
        assert [each is not None for each in found] == [expected] * 2
