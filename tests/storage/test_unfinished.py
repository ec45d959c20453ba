"""Rounds that the program is killed in."""

import json
import signal
import sys

import pytest

from tests.support.kill import PROGRAM
from tests.support.player import Process

SIGNALS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGKILL, signal.SIGHUP]


def in_mid_streak():
    # Under nohup SIGHUP is ignored, and a child would inherit that.
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    command = [*PROGRAM, "higher-lower", "--flags", "offline", "--size", "640x480"]
    p = Process(command, **({} if sys.platform == "win32" else heeding))
    return p.click("start-button").answer().wait(1000).answer()


def results(run):
    return [(r["outcome"], r["score"]) for r in json.loads(run("history", "--json").stdout)]


@pytest.mark.parametrize("number", SIGNALS)
def test_a_streak_counts_as_end_game_at_the_next_start(play, run, home, number):
    p = in_mid_streak()
    p.process.send_signal(number)
    p.close()
    again = play("higher-lower")
    assert again.value("high-score") == 2
    assert "Its score was kept" in again["notice"]["text"]
    play.close()
    assert (results(run), run("replay", 1, "--check").returncode) == ([("ended", 2)], 0)
    assert list(home.glob("save.playing-*")) == []


def test_a_streak_that_another_copy_is_still_playing_is_left_to_it(play, run):
    p = in_mid_streak()
    assert (play().history(), results(run)) == ([], [])
    assert p.wait(1000).answer().close() == 0
    assert results(run) == [("ended", 3)]


def test_a_daily_board_outlives_a_kill_and_is_not_taken_from_a_running_copy(play):
    p = Process([*PROGRAM, "match", "--daily"]).play_match(pairs=3)
    assert "Practice" in play("match", "--daily")["round-label"]["text"]
    p.process.kill()
    p.close()
    assert play("match", "--daily").cards("matched") == p.cards("matched")
