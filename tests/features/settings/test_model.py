"""Stepping through a setting's values, and when more time is suggested."""

import pytest

from game.features.settings.model import could_use_more_time, stepped
from game.storage.settings import Settings
from tests.support.simulation import any_record

WON = any_record("reflex")
WON = WON._replace(result=WON.result._replace(won=True))
LOST = WON._replace(result=WON.result._replace(won=False))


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


def test_more_time_is_suggested_from_the_third_loss_in_a_row(store):
    suggested = []
    for record in (LOST, LOST, WON, LOST, LOST, LOST, LOST, WON):
        store.add(record)
        suggested.append(could_use_more_time(store, record))
    assert suggested == [False] * 5 + [True, True, False]


def test_more_time_is_suggested_only_for_reflex_clicks_classic_at_the_standard_timing(store):
    for _ in range(3):
        store.add(LOST)
    for change in ({"pace": 1.5}, {"mode": "survival"}, {"game": "match"}):
        assert not could_use_more_time(store, LOST._replace(setup=LOST.setup._replace(**change)))
