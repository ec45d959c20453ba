"""One walk through every screen, checked at each stop against what earlier releases showed."""

import json
import re

import pytest

from game.core.challenge import read_code
from tests.support import FIRST_RELEASE, SECOND_RELEASE
from tests.support.listed import LISTED, listed
from tests.support.simulation import FIRST_GAMES
from tests.support.transcript import KEPT, OPTIONS, transcript
from tests.support.views import every_page

# The stops of earlier releases that the walk now knows by another name.
RENAMED = {f"{name}-options": f"{name}-start" for name in ("reflex", "higher-lower", "daily")}
RENAMED |= dict.fromkeys(
    ("medals-reflex", "medals-higher-lower-population", "medals-match"), "medals"
)
# The doors that CHANGELOG.md has a script press first.
DOORS = "change-button", "details-button", "calendar-button"
# The ids that it puts behind a door which changes the screen itself, and which other tests open.
MOVED = {
    r"(credits|atlas)-button": r"menu.*",
    r"(erase|export|medals|everyone|quiz)-button": r"records-.+",
    r"seat-\d-(leave|player|pace|level)": r"party.*",
}
# The ids that it lists as gone, and the stops that had them.
GONE = {
    r"(corner|computer)-\d": r"party.*",  # all but the first that is free
    r"lead|streak": r".+",
    r"score|timer|high-score": r".+-(win|loss|result|perfect|options)|notice|own-list",
    r"map": r".+-options|own-list",
    r"menu-button|circle|turns-display|player-\d": r"(survival|match|quiz)-options",
    r"turns-display|player-\d": "versus-result",
    r"challenge-button": r"menu.*",
    r"settings-button": "reflex-loss",
    r"slips": "replay",
    r".+": "quiz",  # the whole screen of Quiz results
    r"quiz-button": "quiz-result",
    r"back-button": "duel-pad-lost",
    r"(difficulty|region)-.+": "own-list",  # those that its table cannot deal
}


def is_gone(stop, id):
    return any(
        re.fullmatch(ids, id) and re.fullmatch(stops, stop) for ids, stops in (GONE | MOVED).items()
    )


def with_doors(p):
    """The widgets on all pages of the screen and behind its doors, which stay shut."""
    doors = [widget.control.action().scene for widget in p.app.scenes.widgets if widget.id in DOORS]
    for scene in doors:
        scene.on_enter()
    pages = (
        page for scene in (*doors, p.app.scenes.top) for page in every_page(scene, p.app.viewport())
    )
    return {
        w.id: {"value": w.value, "state": w.state} for widgets, _ in pages for w in widgets
    } | p.widgets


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
        lost = {id for id in ids.split() if LISTED.fullmatch(id)} - stops[
            RENAMED.get(stop, stop)
        ].keys()
        yield from ((stop, id) for id in lost if not is_gone(stop, id))


def is_same(id, old, now):
    """Version 2.0 wrote some codes in format 1, so codes are compared by what they say."""
    if id == "challenge-code" and now:
        return read_code(old[0], FIRST_GAMES) == read_code(now[0], FIRST_GAMES)
    return old == now


def changed_since_second_release(stops):
    for stop, then in json.loads((SECOND_RELEASE / "ids.json").read_text("utf-8")).items():
        now = listed(stops[RENAMED.get(stop, stop)]) if stop != "quiz" else {}
        for id, old in then.items():
            is_excused = id in now and re.fullmatch(OTHER_MOMENT.get(stop, ""), id)
            is_excused = is_excused or (id not in now and is_gone(stop, id))
            if not (is_excused or is_same(id, old, now.get(id))):
                yield stop, id, old, now.get(id)


@pytest.mark.walk
def test_every_screen_keeps_its_released_ids_and_its_transcript(play):
    stops = {}
    lines = transcript(p := play(*OPTIONS), lambda stop: stops.update({stop: with_doors(p)}))
    assert list(lost_since_first_release(stops)) == []
    assert list(changed_since_second_release(stops)) == []
    assert lines == KEPT.read_text("utf-8").splitlines()
