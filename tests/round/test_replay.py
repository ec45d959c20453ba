"""Watching a replay."""

import json

import pytest

from tests.support import SAMPLES

REPLAYS = {
    path.stem: path.read_text("utf-8") for path in (SAMPLES / "first-release" / "replays").iterdir()
}


@pytest.mark.parametrize("name", sorted(REPLAYS))
def test_the_kept_replay_of_each_mode_still_plays_to_its_result(play, name):
    stated = json.loads(REPLAYS[name])["result"]
    p = play(
        "replay", SAMPLES / "first-release" / "replays" / f"{name}.json", "--size", "640x480"
    ).wait(500)
    p.do(*["key right"] * 20)
    assert (p.app.scenes.top.round.model.outcome.id, p.history()) == (stated["outcome"], [])


def test_a_replay_shows_its_own_figures_and_not_todays(play, tmp_path):
    document = json.loads(REPLAYS["higher-lower-classic"])
    document["countries"][0]["population"] += 1
    (tmp_path / "old.json").write_text(json.dumps(document))
    p = play().do(f"drop {tmp_path / 'old.json'}")
    assert p.value("population-known") == document["countries"][0]["population"]


def test_a_replay_has_pause_speed_a_bar_and_marks_the_slips(play):
    p = play("match")
    for _ in range(2):
        p.click("card-0", "card-1").wait(1000)
    stored = p.play_match().wait(500).history()
    p.details().click("replay-button").wait(500).click("speed-button").wait(400)
    assert p.value("replay-bar") == 1300
    assert [w.id for w in p.app.scenes.widgets if w.role == "card" and w.art.badge] == [
        "card-0",
        "card-1",
    ]
    assert p.click("play-button").wait(500).value("replay-bar") == 1300
    assert p.click("replay-bar").value("replay-bar") == pytest.approx(
        stored[0].duration / 2, abs=20
    )
    assert p.click("back-button").history() == stored
