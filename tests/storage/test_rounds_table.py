"""Bad rows, inside this process."""

import pytest

from tests.support.simulation import any_record

ROUND = any_record("reflex")


@pytest.fixture
def backed_up(open_store):
    store = open_store()
    store.add(ROUND)
    store.add(ROUND)
    store.close(back_up=True)


def test_a_bad_row_is_left_out_but_kept_and_the_player_is_told_once(open_store, sql, told):
    store = open_store()
    for _ in range(3):
        store.add(ROUND)
    sql("UPDATE rounds SET mode = 'blitz' WHERE id = 3")
    for _ in range(2):
        assert [record.id for record in store.recent("reflex", 2)] == [2, 1]
    store.close()
    assert open_store().record(3) is None
    assert told == ["A stored round cannot be read, and is left out."]
    assert sql("SELECT count(*) FROM rounds") == [(3,)]


@pytest.mark.parametrize("backup", ["save.backup", "save.older-backup"])
def test_a_bad_row_is_restored_from_any_backup(backed_up, open_store, home, sql, told, backup):
    (home / "save.backup").rename(home / backup)
    sql("UPDATE rounds SET mode = 'blitz' WHERE id = 2")
    store = open_store()
    assert (store.record(2), told) == (ROUND._replace(id=2), [])
    store.close()
    assert sql("SELECT mode FROM rounds") == [("classic",)] * 2


def test_a_row_that_is_bad_in_the_backup_too_is_left_out(backed_up, open_store, sql, told):
    sql("UPDATE rounds SET mode = 'blitz' WHERE id = 1")
    sql("UPDATE rounds SET moves = '[]' WHERE id = 1", "save.backup")
    assert ([record.id for record in open_store().history()], len(told)) == ([2], 1)


@pytest.mark.parametrize("fault", ["mark = 'many'", "moves = '[[1,'", "countries = '['"])
def test_a_bad_row_that_nobody_read_never_reaches_the_backup(backed_up, open_store, sql, fault):
    good = sql("SELECT * FROM rounds")
    sql(f"UPDATE rounds SET {fault} WHERE id = 1")
    open_store().close(back_up=True)
    assert sql("SELECT * FROM rounds", "save.backup") == good


def test_looking_for_a_backup_creates_none(store, home, sql):
    store.add(ROUND)
    sql("UPDATE rounds SET mode = 'blitz'")
    assert (store.record(1), list(home.glob("*backup*"))) == (None, [])


def test_two_copies_may_both_report_a_bad_row(store, open_store, sql):
    store.add(ROUND)
    sql("UPDATE rounds SET mode = 'blitz'")
    copies = store, open_store()
    assert [copy.record(1) for copy in copies] == [None, None]
    assert [copy.database.flush() for copy in copies] == [None, None]


def test_quitting_takes_no_good_row_from_the_backup(backed_up, open_store, sql):
    sql("UPDATE rounds SET seed_text = 'stale'", "save.backup")
    open_store().close(back_up=True)
    assert sql("SELECT seed_text FROM rounds") == [("",)] * 2
