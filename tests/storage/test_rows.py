"""A round as a row of the save, and back."""

import pytest

from game.core.round import PlayContext
from game.storage.rows import RowReader, read_item, try_to_read, typed, write_record
from tests.support.simulation import FIRST_GAMES, any_record, await_colour, new_round

READER = RowReader(FIRST_GAMES)
REACTION, VERSUS = any_record("reflex", "reaction"), any_record("match", "versus")
QUIZ = any_record("higher-lower", play_context=PlayContext.DAILY, day="2027-01-31", seed_text="abc")
OWN_LIST = QUIZ._replace(
    setup=QUIZ.setup._replace(list_id="id", list_name="Städte", data_version=2), rank=None
)


def timed_win():
    await_colour(round := new_round("reflex", "classic", 1), "green")
    for _ in range(15):
        round.play("hit")
    return round.record()._replace(played_at="2027-01-31")


def row(record, **changes):
    return {"id": 0, "mission": ""} | write_record(record) | changes


@pytest.mark.parametrize("record", [REACTION, VERSUS, QUIZ, OWN_LIST, timed_win()])
def test_a_round_is_read_as_it_was_written(record):
    assert READER.record(row(record)) == record
    short = record._replace(moves=(), setup=record.setup._replace(items=()))
    assert READER.short_record(row(record)) == short


def test_a_summary_tells_the_score_from_the_historys():
    pairs, moves = VERSUS.result.details.pairs[0], len(VERSUS.moves) // 2
    assert READER.figures(row(VERSUS)) == (VERSUS.played_at, pairs, moves, VERSUS.result.details)


@pytest.mark.parametrize(
    "fault",
    [
        {"details": "[]"},
        {"details": '{"reactions_ms":[1],"false_starts":0}'},
        {"details": '{"reactions_ms":["1"],"false_starts":0,"lapses":0}'},
        {"details": '{"reactions_ms":[1],"false_starts":"0","lapses":0}'},
        {"options": '{"size":"large"}'},
        {"pace": 1.25},
        {"played_at": "yesterday"},
        {"occasion": "daily"},
        {"day": "2027-13-01"},
        {"rules_version": 99},
        {"rank": "first"},
        {"seed": "1"},
    ],
    ids=str,
)
def test_a_row_with_an_impossible_value_is_bad(fault):
    assert try_to_read(READER.short_record, row(REACTION, **fault)) is None


def test_a_result_that_does_not_follow_from_the_moves_is_bad():
    assert try_to_read(READER.record, row(REACTION, score=1)) is None


def test_a_value_of_the_wrong_type_is_named():
    with pytest.raises(TypeError, match="'7' is no int"):
        typed("7", int)


def test_the_first_releases_items_were_lists_of_seven():
    item = read_item(["Atlantis", "", 5, "hard", 4, 6, ""])
    assert (item["name"], item["code"], item["low"], item["high"]) == ("Atlantis", None, 4, 6)
    with pytest.raises(ValueError, match="shorter"):
        read_item(["Atlantis"])
