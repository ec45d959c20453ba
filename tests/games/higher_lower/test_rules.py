"""Higher or Lower's modes, their options and their dealers."""

from game.countries.builtin import built_in
from game.games.higher_lower.dealing import Dealer
from game.games.higher_lower.model import Ending
from game.games.higher_lower.options import POOL
from game.games.higher_lower.rules import RULES


def test_the_modes_keep_their_order_and_only_practice_is_personal():
    assert [(mode.id, mode.uses_history, mode.end_move) for mode in RULES.modes[:3]] == [
        ("classic", False, "end"),
        ("close-call", False, "end"),
        ("practice", True, "end"),
    ]


def test_the_pools_keep_the_default_and_the_order_that_codes_rely_on():
    assert (POOL.default, POOL.remembered) == ("easy", True)
    assert list(POOL.values)[:10] == [
        *("very-easy", "easy", "medium", "hard", "all"),
        *("africa", "americas", "asia", "europe", "oceania"),
    ]


def test_the_stored_outcomes_and_which_are_wins():
    assert {ending.id for ending in Ending if ending.won} == {"perfect", "finished"}
    lost = {ending.id for ending in Ending if not ending.won}
    assert lost == {"wrong-answer", "times-up", "ended"}


def test_a_dealer_orders_the_data_that_the_setup_names(monkeypatch):
    monkeypatch.setattr(
        "game.games.higher_lower.dealing.built_in",
        lambda version, measure: {7: built_in()}[version],
    )
    last_only = Dealer(lambda setup, countries, weights: countries[-1:])
    dealt = last_only(RULES.new_setup("classic", {"pool": "all"})._replace(data_version=7), ())
    assert [item["name"] for item in dealt] == [built_in().countries[-1].name]
