"""Players, rounds and scores in words."""

import pytest

from game.core.model import Score
from game.core.players import Player
from game.core.round import PlayContext
from game.engine.text import dotted
from game.engine.ui.translation import translator
from game.ui.wording import describe_play_context, describe_score, describe_setup, player_name
from tests.support.simulation import RULES, seats

T = translator("en")


def test_a_dotted_line_leaves_out_what_is_empty_or_repeated():
    assert dotted("Easy · Area", "", "Daily run", "Easy") == "Easy · Area · Daily run"


@pytest.mark.parametrize(
    ("name", "german"), [("Star", "Stern"), ("Star 2", "Stern 2"), ("Star Lee", "Star Lee")]
)
def test_only_a_ready_made_name_is_translated(name, german):
    assert player_name(translator("de"), Player(1, name, "star")) == german


@pytest.mark.parametrize(
    ("game", "mode", "options", "changes", "words"),
    [
        ("reflex", "survival", {}, {}, "Survival"),
        ("reflex", "survival", {}, {"pace": 1.5}, "Survival · More time ×1.5"),
        ("reflex", "survival", {}, {"rules_version": 1}, "Survival · Old rules"),
        ("reflex", "duel", {}, {"pace": 2, "seats": seats(1, 2)}, "Duel"),
        ("higher-lower", "classic", {}, {}, "Classic · Easy"),
        (
            "higher-lower",
            "quiz",
            {"measure": "area", "pool": "all"},
            {},
            "Quiz · All Countries · Area",
        ),
        (
            "higher-lower",
            "quiz",
            {"pool": "all"},
            {"list_id": "1", "list_name": "Peaks"},
            "Quiz · Peaks",
        ),
    ],
)
def test_a_round_is_named_by_what_sets_it_apart(game, mode, options, changes, words):
    setup = RULES[game].new_setup(mode, options, 1)._replace(**changes)
    assert describe_setup(T, RULES[game], setup) == words


@pytest.mark.parametrize(("game", "words"), [("match", "No result"), ("higher-lower", "0 points")])
def test_zero_is_no_result_where_only_wins_count(game, words):
    assert (
        describe_score(T, RULES[game], RULES[game].new_setup("classic", {}, 1), Score(0)) == words
    )


def test_each_context_has_its_words():
    assert {each.value: describe_play_context(T, each) for each in PlayContext} == {
        "free": "",
        "daily": "Daily run",
        "daily-practice": "Daily run · Practice",
        "challenge": "A friend's code",
        "challenge-practice": "A friend's code · Practice",
        "party": "Party",
        "tour": "World tour",
        "twist": "Daily twist",
    }
