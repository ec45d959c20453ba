"""Stepping through a setting's values, and when taking it easy is offered."""

import pytest

from game.features.settings.model import (
    at_full_speed,
    should_offer_easy,
    stepped,
    takes_it_easy,
    taking_it_easy,
)
from game.storage.settings import Settings
from tests.support.simulation import RULES, any_record

WON = any_record("reflex")
WON = WON._replace(result=WON.result._replace(won=True))
LOST = WON._replace(result=WON.result._replace(won=False), duration=900, star_score=0)


@pytest.mark.parametrize(
    ("name", "value", "by", "reached"),
    [
        ("text_size", 100, 1, 125),
        ("text_size", 100, -1, 200),
        ("pace", 3.0, 1, 1.0),
        ("muted", False, 1, True),
        ("volume", 10, -1, 0),
        ("volume", 100, 1, 0),
    ],
)
def test_a_setting_steps_round_its_values_and_leaves_the_others(name, value, by, reached):
    before = Settings(speech=True, **{name: value})
    assert stepped(before, name, by) == Settings(speech=True, **{name: reached})


def test_turning_the_volume_down_from_silence_does_not_make_it_loud():
    assert stepped(Settings(volume=0), "volume", -1) == Settings(volume=0)


def test_taking_it_easy_is_offered_from_the_third_loss_in_a_row(store):
    suggested = []
    for record in (LOST, LOST, WON, LOST, LOST, LOST, LOST, WON):
        store.add(record)
        suggested.append(should_offer_easy(store, Settings(), RULES["reflex"]))
    assert suggested == [False] * 5 + [True, True, False]


def test_no_offer_comes_twice_with_more_time_in_another_game_or_after_a_long_round(
    store,
):
    for _ in range(3):
        store.add(LOST)
    for settings in (Settings(pace=1.5), Settings(was_offered_easy=True)):
        assert not should_offer_easy(store, settings, RULES["reflex"])
    assert not should_offer_easy(store, Settings(), RULES["match"])
    store.add(LOST._replace(duration=30_000))
    assert not should_offer_easy(store, Settings(), RULES["reflex"])


def test_taking_it_easy_forgets_the_chosen_options_and_never_takes_time_away():
    easy = taking_it_easy(Settings(choices={"higher-lower/pool": "hard"}))
    assert easy == Settings(pace=2.0, easy_starts=True, was_offered_easy=True)
    assert taking_it_easy(Settings(pace=3.0)).pace == 3
    every = easy, at_full_speed(easy), Settings(pace=1.5)
    assert [takes_it_easy(settings) for settings in every] == [True, False, None]
