"""Replay files, and what is refused as one."""

import json

import pytest

from game.core.replay import read_replay
from game.core.text import Problem
from tests.support import SAMPLES
from tests.support.simulation import FIRST_GAMES

REPLAYS = {
    path.stem: path.read_text("utf-8") for path in (SAMPLES / "first-release" / "replays").iterdir()
}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d["result"].update(score=99), "does not follow"),
        (lambda d: d["moves"].pop(), "does not follow"),
        (lambda d: d["moves"].reverse(), "does not follow"),
        (lambda d: d.update(version=2), "newer version"),
        (lambda d: d.update(mode="blitz"), "newer version"),
        (lambda d: d.update(format="other"), "not a Wits Arcade replay"),
        (lambda d: d.pop("moves"), "damaged"),
        (lambda d: d["countries"][0].update(code="../a"), "damaged"),
    ],
)
def test_a_replay_that_was_tampered_with_is_refused(change, message):
    change(document := json.loads(REPLAYS["higher-lower-classic"]))
    with pytest.raises(Problem, match=message):
        read_replay(json.dumps(document), FIRST_GAMES)
