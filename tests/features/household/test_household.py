"""Where the players at home stand in a round, and handing over to the next."""

from datetime import date

import pytest

from game.core.model import Score
from game.features.household.model import Household
from tests.support.simulation import RULES, any_record

MODE, TODAY = RULES["higher-lower"].mode("classic"), date(2027, 3, 10)


def add(store, player, points, day=10):
    record = any_record("higher-lower", player=player.id, rank=MODE.scoring.rank(Score(points)))
    record = record._replace(
        result=record.result._replace(score=Score(points)),
        played_at=f"2027-03-{day:02}T12:00:00+00:00",
    )
    store.add(record)
    return record


@pytest.fixture
def players(store):
    return [store.players.all[0], *(store.players.add(name, "sun") for name in ("Ada", "Bo", "Cy"))]


def test_bests_are_ranked_and_a_player_further_down_stays_in_sight(store, players):
    records = [add(store, *each) for each in zip(players, (1, 7, 9, 7), strict=True)]
    home = Household(store, MODE, records[0], TODAY)
    assert [(each.place, each.player.name) for each in home.around(players[0].id)] == [
        (1, "Bo"),
        (2, "Ada"),
        (4, "Star"),
    ]
    assert [each.player.name for each in home.around(players[2].id)] == ["Bo", "Ada", "Cy"]
    assert home.next_player is None


def test_the_turn_goes_round_to_whoever_has_not_played_today(store, players):
    star, ada, bo, cy = players
    add(store, star, 3)
    add(store, ada, 3, day=9)
    add(store, cy, 3)
    assert Household(store, MODE, add(store, bo, 3), TODAY).next_player == ada


def test_a_player_who_is_alone_has_no_strip(play):
    assert "household" not in play("higher-lower").begin().play_higher_lower(1)


@pytest.mark.parametrize("is_challenge", [False, True])
def test_one_press_hands_over_and_the_result_then_has_both(play, is_challenge):
    p = play("higher-lower", "--player", "Ada")
    if is_challenge:
        code = p.begin().play_higher_lower(0).detail("challenge-code")
        p.services.store.eraser.remove(p.services.player)
        play("--player", "Bo")
        p = play("--player", "Cy", "--challenge", code)
    p.begin().play_higher_lower(1).wait(600)
    first, second = p.services.player.name, p.value("turn-button")
    p.click("turn-button").begin().play_higher_lower(2)
    assert (p.services.player.name, "challenge-result" in p) == (second, is_challenge)
    p.details()
    standings = [(p[f"home-{n}-name"]["text"], p.value(f"home-{n}-score")) for n in (1, 2)]
    assert standings == [(second, 2), (first, 1)]
