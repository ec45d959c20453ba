"""Every query and change of the save."""

from datetime import date

import pytest

from game.core.round import Move, Occasion, UnfinishedRound
from game.core.text import Problem
from game.storage.store import DailyAttempt
from tests.support.simulation import any_record

REFLEX, MATCH = any_record("reflex"), any_record("match")
KEY = REFLEX.leaderboard_key
YESTERDAY, TODAY = date(2027, 1, 30), date(2027, 1, 31)
LOCKED = "Scores are not being saved (another program has locked it)."


def add(store, *ranks, record=REFLEX):
    for rank in ranks:
        store.add(record._replace(rank=rank))


def daily(day, record=MATCH):
    return record._replace(occasion=Occasion.DAILY, day=day.isoformat())


def ids(records):
    return [record.id for record in records]


def put_aside(store, day):
    token = day.isoformat()
    store.spend_attempt(day, "match")
    store.journal.begin(UnfinishedRound(token, MATCH.setup, MATCH.played_at, Occasion.DAILY, token))
    store.journal.log(token, [Move(0, "1")])
    store.journal.put_aside(token, 0)


def test_a_round_is_in_the_file_as_soon_as_it_is_added(store, open_store, told):
    store.add(MATCH)
    other = open_store()
    assert (other.record(1), other.record(2), told) == (MATCH._replace(id=1), None, [])


def test_the_best_is_the_first_round_with_the_highest_rank_on_its_leaderboard(store):
    add(store, None)
    assert store.best(KEY) is None
    add(store, 5, 9, 9, -3)
    add(store, 99, record=MATCH)
    assert (store.best(KEY).id, store.best("another")) == (3, None)


def test_the_latest_rounds_come_newest_first_and_in_pages(store):
    for record in (REFLEX, REFLEX, MATCH, REFLEX, REFLEX._replace(leaderboard_key="reflex/b")):
        store.add(record)
    assert ids(store.latest(KEY, 2)) == [4, 2]
    assert ids(store.recent("reflex", 3)) == [5, 4, 2]
    assert [ids(store.recent("reflex", 2, skip)) for skip in (1, 3, 4)] == [[4, 2], [1], []]


def test_summaries_are_the_latest_rounds_oldest_first(store):
    for day, key in ((1, KEY), (2, KEY), (3, KEY), (4, "reflex/b")):
        store.add(REFLEX._replace(played_at=f"2027-01-0{day}", leaderboard_key=key))
    store.add(MATCH)
    by_key, by_game = store.summaries(2, leaderboard_key=KEY), store.summaries(2, game="reflex")
    assert [summary.played_at for summary in by_key] == ["2027-01-02", "2027-01-03"]
    assert [summary.played_at for summary in by_game] == ["2027-01-03", "2027-01-04"]


def test_a_game_has_each_of_its_leaderboards_once(store):
    for key in ("reflex/b", "reflex/a", "reflex/b", "reflex-2/a", "reflex2/a", "match/a"):
        store.add(REFLEX._replace(leaderboard_key=key))
    assert store.leaderboard_keys("reflex") == ["reflex/a", "reflex/b"]
    assert store.leaderboard_keys("chess") == []


def test_the_history_is_oldest_first_across_its_pages(store, monkeypatch):
    monkeypatch.setattr("game.storage.store.PAGE", 3)
    add(store, *range(7))
    assert ids(store.history()) == [1, 2, 3, 4, 5, 6, 7]


def test_a_snapshot_misses_later_rounds_and_bad_ones(store, sql):
    add(store, 1, 2, 3)
    sql("UPDATE rounds SET mode = 'blitz' WHERE id = 2")
    snapshot = store.history_snapshot()
    add(store, 4)
    assert ids(snapshot) == [1, 3]


@pytest.mark.parametrize("change", ["DROP TABLE rounds", "ALTER TABLE rounds DROP COLUMN won"])
def test_a_snapshot_that_cannot_be_read_says_so(store, sql, change):
    sql(change)
    with pytest.raises(Problem, match=r"cannot be read \(the system says: no such"):
        list(store.history_snapshot())


def test_rounds_that_wait_for_a_locked_file_count_already(store, lock, told):
    add(store, 5, 9, None, 7)
    add(store, 99, record=MATCH)
    assert (store.best(KEY).rank, [r.rank for r in store.latest(KEY, 3)]) == (9, [7, None, 9])
    assert [record.rank for record in store.history_snapshot()] == [5, 9, None, 7, 99]
    assert told == [LOCKED] * 5
    lock.rollback()
    store.database.write_pending(0)
    assert (store.unwritten(), ids(store.history())) == ([], [1, 2, 3, 4, 5])


def test_a_waiting_round_that_only_equals_the_best_does_not_replace_it(store, lock):
    store.add(REFLEX._replace(played_at="2027-01-01"))
    store.add(REFLEX._replace(played_at="2027-01-02"))
    assert store.best(KEY).played_at == "2027-01-01"


def test_a_daily_attempt_is_spent_put_aside_and_finished(store):
    states = [store.daily_attempt(TODAY, "match")]
    store.spend_attempt(TODAY, "match")
    states.append(store.daily_attempt(TODAY, "match"))
    put_aside(store, TODAY)
    states.append(store.daily_attempt(TODAY, "match"))
    store.add(daily(TODAY))
    states.append(store.daily_attempt(TODAY, "match"))
    assert [state.name for state in states] == ["UNUSED", "GIVEN_UP", "PUT_ASIDE", "FINISHED"]
    asked = (TODAY, "match"), (TODAY, "reflex"), (YESTERDAY, "match")
    assert [store.attempted(*key) for key in asked] == [True, False, False]


def test_a_locked_file_grants_no_second_daily_attempt(store, lock):
    store.spend_attempt(TODAY, "match")
    assert store.daily_attempt(TODAY, "match") is DailyAttempt.GIVEN_UP
    store.add(daily(TODAY))
    assert store.daily_attempt(TODAY, "match") is DailyAttempt.FINISHED
    assert (store.daily(TODAY, "match"), store.daily(TODAY, "reflex")) == (daily(TODAY), None)


def test_only_finished_first_attempts_are_daily_rounds(store):
    store.add(daily(date(2027, 1, 1))._replace(occasion=Occasion.DAILY_PRACTICE))
    for record in (daily(YESTERDAY), daily(TODAY, REFLEX), daily(TODAY)):
        store.add(record)
    assert store.daily_days() == {YESTERDAY, TODAY}
    assert (store.daily(TODAY, "match").id, store.daily(date(2027, 1, 1), "match")) == (4, None)


def test_erasing_keeps_the_settings_and_grants_no_second_daily_attempt(store):
    store.keep_setting("volume", 20)
    store.add(daily(YESTERDAY))
    store.add(daily(TODAY))
    assert store.erase_history(TODAY)
    assert (list(store.history()), store.settings()) == ([], {"volume": 20})
    assert store.daily_attempt(TODAY, "match") is DailyAttempt.FINISHED
    assert store.daily_attempt(YESTERDAY, "match") is DailyAttempt.UNUSED


def test_erasing_keeps_only_todays_half_played_round(store, sql):
    put_aside(store, YESTERDAY)
    put_aside(store, TODAY)
    store.erase_history(TODAY)
    assert [round.day for round in store.journal.left_behind()] == ["2027-01-31"]
    assert sql("SELECT token FROM unfinished_moves") == [("2027-01-31",)]


def test_erasing_leaves_no_trace_in_any_file(open_store, home):
    for _ in range(2):
        store = open_store()
        store.add(MATCH._replace(seed_text="a secret"))
        store.close(back_up=True)
    (home / "save.sqlite3.damaged-1").write_text("a secret")
    store = open_store()
    store.add(MATCH._replace(seed_text="a secret"))
    assert store.erase_history(TODAY)
    files = [path for path in home.iterdir() if not path.name.endswith("-shm")]
    assert [path.name for path in files if b"a secret" in path.read_bytes()] == []
    assert (home / "save.backup").exists()


def test_an_erasure_that_fails_is_not_carried_out_later(store, lock, told):
    store.add(MATCH)
    assert (store.erase_history(TODAY), told) == (False, [LOCKED] * 2)
    lock.rollback()
    store.database.write_pending(0)
    assert ids(store.history()) == [1]


def test_a_backup_that_cannot_be_erased_is_reported(store, home, told):
    (home / "save.backup").mkdir()
    assert not store.erase_history(TODAY)
    assert told in [
        [f"A backup of your history could not be erased ({reason})."]
        for reason in ("it is a folder", "permission is denied")  # systems differ
    ]


def test_a_setting_keeps_its_latest_value_and_a_garbled_one_is_left_out(store, sql):
    sql("INSERT INTO settings VALUES ('muted', '{')")
    for name, value in (("volume", 10), ("window", (800, 600)), ("volume", 20)):
        store.keep_setting(name, value)
    assert store.settings() == {"volume": 20, "window": [800, 600]}
