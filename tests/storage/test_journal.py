"""Unfinished rounds, and which copy of the game they belong to."""

import pytest

from game.core.round import Move, PlayContext, UnfinishedRound
from tests.support.simulation import new_round

SETUP = new_round("match", "classic", 1, pairs="6", deck="flags").model.setup
ROUND = UnfinishedRound(
    "one", SETUP, "2027-01-31T10:00:00+00:00", PlayContext.DAILY, "2027-01-31", "s"
)
MOVES = Move(0, "3"), Move(0, "1"), Move(1200, "2")


@pytest.fixture
def playing(store):
    store.journal.begin(ROUND)
    store.database.flush()
    return store


def test_a_running_copy_keeps_its_round(playing, open_store):
    other = open_store().journal
    assert (playing.journal.left_behind(), other.left_behind(), other.take(ROUND)) == (
        [],
        [],
        False,
    )


def test_a_round_is_left_behind_at_its_last_move_when_its_copy_ends(playing, open_store, home):
    playing.journal.log("one", MOVES[:1])
    playing.journal.log("one", MOVES[1:])
    playing.close()
    assert list(home.glob("save.playing-*")) == []
    assert open_store().journal.left_behind() == [ROUND._replace(moves=MOVES, time=1200)]


def test_a_round_without_moves_is_left_behind_at_its_start(playing, open_store):
    playing.close()
    assert open_store().journal.left_behind() == [ROUND]


def test_a_round_that_is_put_aside_goes_to_the_first_copy_that_takes_it(playing, open_store):
    playing.journal.suspend("one", 5000)
    quick, slow = open_store().journal, open_store().journal
    assert slow.left_behind() == [ROUND._replace(time=5000)]
    assert (quick.take(ROUND), slow.take(ROUND), slow.left_behind()) == (True, False, [])


def test_a_forgotten_round_is_gone_with_its_moves(playing, sql):
    playing.journal.log("one", MOVES)
    playing.journal.suspend("one", 0)
    playing.journal.forget("one")
    assert (playing.journal.left_behind(), playing.journal.take(ROUND)) == ([], False)
    assert sql("SELECT * FROM unfinished_moves") == []


@pytest.mark.parametrize("fault", ["countries = '[]'", "day = 'soon'", "time = 'late'"])
def test_a_damaged_round_is_not_offered(playing, sql, fault):
    sql(f"UPDATE unfinished SET owner = '', {fault}")
    assert playing.journal.left_behind() == []


def test_a_garbled_owner_is_no_running_copy(playing, sql):
    sql("UPDATE unfinished SET owner = 'a/b'")
    assert playing.journal.left_behind() == [ROUND]


def test_closing_clears_away_the_lock_files_of_killed_copies_only(playing, open_store, home):
    running = list(home.glob("save.playing-*"))
    (home / "save.playing-abc123").touch()
    open_store().close()
    assert (len(running), list(home.glob("save.playing-*"))) == (1, running)


def test_a_killed_copys_round_is_left_behind_although_its_lock_file_is_there(playing, home, sql):
    sql("UPDATE unfinished SET owner = 'abc123'")
    (home / "save.playing-abc123").touch()
    assert playing.journal.left_behind() == [ROUND]


def test_a_round_is_journalled_even_if_no_lock_file_can_be_made(store, home, sql):
    (home / f"save.playing-{store.journal.owner}").mkdir()
    store.journal.begin(ROUND)
    store.database.flush()
    assert sql("SELECT token FROM unfinished") == [("one",)]
