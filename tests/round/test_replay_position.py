"""Where a replay stands, and what watching it does, with no window."""

from datetime import date

import pytest

from game.engine.ui.layout import lay_out
from game.round.replay import ReplayScene
from tests.support.simulation import any_record, daily_record
from tests.support.views import WINDOW


def widgets(scene):
    return {widget.id: widget for widget in lay_out(scene.view(), WINDOW)[0]}


@pytest.mark.parametrize("day", [30, 31])
def test_a_deal_that_was_watched_is_met(arcade, store, day):
    record = daily_record("match", date(2027, 1, day))
    ReplayScene(arcade, record)
    assert store.deals.has_met(record.setup)


def test_watching_a_leg_of_a_day_to_come_does_not_spend_it(arcade, store):
    record = daily_record("match", date(2027, 2, 1))
    ReplayScene(arcade, record)
    assert not store.deals.has_met(record.setup)


def test_a_replay_stays_within_its_length_and_its_bar_shows_the_share(arcade):
    replay = ReplayScene(arcade, record := any_record("higher-lower"))
    for time, place in ((-500, 0), (record.duration / 4, 0.25), (record.duration + 500, 1)):
        replay.seek(time)
        assert widgets(replay)["replay-bar"].art.place == place


def test_a_replay_that_is_paused_halfway_goes_on_from_there_and_rests_meanwhile(arcade):
    replay, stillness = ReplayScene(arcade, any_record("match")), []
    for _ in range(3):
        replay.update(200)
        stillness.append(replay.is_still)
        replay.on_pause_button()
    assert (widgets(replay)["replay-bar"].value, stillness) == (400, [False, True, False])


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_a_replay_takes_no_move_and_leaves_out_the_watchers_best(arcade, store, game):
    store.add(record := any_record(game))
    found = widgets(ReplayScene(arcade, record))
    controls = {id for id, widget in found.items() if widget.control}
    assert controls == {"back-button", "play-button", "replay-bar", "speed-button"}
    assert not {"best", "high-score"} & found.keys()


def test_a_relaxed_round_is_replayed_at_its_own_timing_and_not_the_watchers(arcade):
    record = any_record("higher-lower")
    arcade.services.settings = arcade.services.settings._replace(pace=3.0)
    replay = ReplayScene(arcade, record._replace(setup=record.setup._replace(pace=2.0)))
    assert widgets(replay)["timer"].value == 30
