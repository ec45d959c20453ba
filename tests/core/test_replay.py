"""Replay files, and what is refused as one."""

import json

import pytest

from game.core.replay import read_replay, write_replay
from game.engine.text import UserError
from tests.support import SAMPLES
from tests.support.simulation import FIRST_GAMES, any_record, new_round, play_reflex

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
    with pytest.raises(UserError, match=message):
        read_replay(json.dumps(document), FIRST_GAMES)


def changed(name="higher-lower-classic", **changes):
    return json.dumps(json.loads(REPLAYS[name]) | changes)


def refusal(text):
    with pytest.raises(UserError) as raised:
        read_replay(text, FIRST_GAMES)
    return str(raised.value)


@pytest.mark.parametrize("name", sorted(REPLAYS))
def test_a_released_replay_is_written_again_as_it_was_with_its_versions(name):
    written = write_replay(read_replay(REPLAYS[name], FIRST_GAMES))
    assert json.loads(written) == json.loads(changed(name, rules_version=1, data_version=1))


def test_a_replay_is_one_compact_line_that_keeps_the_name_of_a_players_list():
    record = any_record("reflex")
    text = write_replay(record._replace(setup=record.setup._replace(list_name="Städte")))
    assert (text.endswith("}\n"), " " in text, '"list":"Städte"' in text) == (True, False, True)
    setup = read_replay(text, FIRST_GAMES).setup
    assert (setup.list_id, setup.list_name) == ("Städte", "Städte")


def test_the_texts_for_display_are_cleaned_and_cut_short():
    text = changed(list="a\n" + "b" * 200, played_at="c\x1b" + "d" * 200, data_version=3, seed=0)
    record = read_replay(text, FIRST_GAMES)
    assert (record.setup.list_name, record.played_at) == ("a " + "b" * 98, "c " + "d" * 38)
    assert (record.setup.data_version, record.setup.seed) == (3, 0)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("version", [0, "1", True]),
        ("rules_version", [0, 10**10]),
        ("data_version", [0, 10**10]),
        ("game", [1]),
        ("mode", [None]),
        ("options", [[], {"pool": 1}]),
        ("countries", [{}, [1], []]),
        ("pace", [1.25, None]),
        ("seed", [-1, 2**63 + 1, 1.5]),
        ("list", [None]),
        ("played_at", [0]),
        ("duration_ms", [-1, 31 * 24 * 3600 * 1000]),
        ("moves", [{}, [7], [[700]], [["700", "higher"]]]),
        ("result", [[]]),
    ],
)
def test_a_damaged_replay_names_the_field(field, values):
    assert {refusal(changed(**{field: value})) for value in values} == {
        f"This replay is damaged at “{field}”. Ask for a new copy."
    }


def test_other_files_are_no_replays():
    assert refusal("{") == "This replay is damaged at “JSON”. Ask for a new copy."
    assert refusal("[]") == "This is not a Wits Arcade replay."


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"rules_version": 9},
        {"options": {"pool": "mars"}},
        {"options": {"a": "b"}},
    ],
)
def test_a_replay_of_something_unknown_asks_for_a_newer_version(change):
    assert refusal(changed(**change)) == "This replay needs a newer version of Wits Arcade."


def test_a_replay_must_end_when_it_says_and_hold_no_idle_move():
    moves = json.loads(REPLAYS["higher-lower-classic"])["moves"]
    texts = [changed(duration_ms=ms) for ms in (0, 14_099, 14_101)]
    texts.append(changed(moves=[[0, "shrug"], *moves]))
    assert set(map(refusal, texts)) == {
        "The result that this replay states does not follow from its moves."
    }


def test_a_replay_is_played_at_its_own_timing():
    record = play_reflex(new_round("reflex", "classic", 1, 1.5), 200).record()
    assert read_replay(write_replay(record), FIRST_GAMES) == record
