"""One walk through every screen, checked at each stop against what earlier releases showed."""

import json
import re

import pytest

from game.core.challenge import read_code
from tests.support import FIRST_RELEASE, SECOND_RELEASE
from tests.support.listed import LISTED, listed
from tests.support.simulation import FIRST_GAMES
from tests.support.transcript import KEPT, OPTIONS, transcript

# Where an id means what it did, but the screen rightly shows another moment.
OTHER_MOMENT = {
    # These results now recall a pair that was missed, and not the last one.
    "practice-result": r"(country|population)-.+",
    "quiz-result": r"(country|population)-.+",
    # This quiz's code names version 2 of the rules, which asks no pair twice.
    "own-list": "challenge-code",
    # The middle pixel of the bar is 3 ms later, and a move falls in between.
    "duel-replay": r"card-.+|seat-.+|turn",
}


def lost_since_first_release(stops):
    for stop, ids in json.loads((FIRST_RELEASE / "ids.json").read_text("utf-8")).items():
        yield from (
            (stop, id) for id in ids.split() if LISTED.fullmatch(id) and id not in stops[stop]
        )


def is_same(id, old, now):
    """Version 2.0 wrote some codes in format 1, so codes are compared by what they say."""
    if id == "challenge-code" and now:
        return read_code(old[0], FIRST_GAMES) == read_code(now[0], FIRST_GAMES)
    return old == now


def changed_since_second_release(stops):
    for stop, then in json.loads((SECOND_RELEASE / "ids.json").read_text("utf-8")).items():
        now = listed(stops[stop])
        for id, old in then.items():
            is_excused = id in now and re.fullmatch(OTHER_MOMENT.get(stop, ""), id)
            if not (is_excused or is_same(id, old, now.get(id))):
                yield stop, id, old, now.get(id)


@pytest.mark.tour
def test_every_screen_keeps_its_released_ids_and_its_transcript(play):
    stops = {}
    lines = transcript(play(*OPTIONS), stops)
    assert list(lost_since_first_release(stops)) == []
    assert list(changed_since_second_release(stops)) == []
    assert lines == KEPT.read_text("utf-8").splitlines()
