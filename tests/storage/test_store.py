"""Every query and change of the save."""

import pytest

from game.core.stars import StarRating
from game.engine.text import UserError
from tests.support.simulation import any_record

REFLEX, MATCH = any_record("reflex"), any_record("match")
QUIZ = any_record("higher-lower", "quiz")
KEY = REFLEX.leaderboard_key
LOCKED = "Scores are not being saved (another program has locked it)."


def add(store, *ranks, record=REFLEX):
    for rank in ranks:
        store.add(record._replace(rank=rank))


def ids(records):
    return [record.id for record in records]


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
    by_key, by_game = (
        store.scores(2, KEY),
        store.latest_figures(2, game="reflex"),
    )
    assert by_key == [REFLEX.result.score] * 2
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
    with pytest.raises(UserError, match=r"cannot be read \(the system says: no such"):
        list(store.history_snapshot())


def test_rounds_that_wait_for_a_locked_file_count_already(store, lock, told):
    add(store, 5, 9, None, 7)
    add(store, 99, record=MATCH)
    assert (store.best(KEY).rank, [r.rank for r in store.latest(KEY, 3)]) == (9, [7, None, 9])
    assert [record.rank for record in store.history_snapshot()] == [5, 9, None, 7, 99]
    assert told == [LOCKED] * 5
    lock.rollback()
    store.database.write_pending(0)
    assert (store.database.unsaved_rounds, ids(store.history())) == ([], [1, 2, 3, 4, 5])


def test_a_waiting_round_that_only_equals_the_best_does_not_replace_it(store, lock):
    store.add(REFLEX._replace(played_at="2027-01-01"))
    store.add(REFLEX._replace(played_at="2027-01-02"))
    assert store.best(KEY).played_at == "2027-01-01"


def test_a_player_has_their_own_rounds_bests_and_stars(store):
    store.add(MATCH._replace(star_score=0))
    first, store.player = store.player, store.players.add("Ada", "drop").id
    store.add(REFLEX._replace(player=store.player))
    key = MATCH.leaderboard_key
    assert (store.best(key), store.latest(key, 1), store.recent("match", 1)) == (None, [], [])
    assert (store.latest_figures(1, game="match"), store.leaderboard_keys("match")) == ([], [])
    assert (store.star_collection().held(), store.star_collection(first).held()) == (
        [],
        [StarRating.THREE],
    )
    assert (store.best(key, first).id, store.everyones_leaderboard_keys("match")) == (1, [key])
    assert (ids(store.history()), store.count_rounds(first)) == ([1, 2], 1)


def test_a_star_is_shared_by_decks_and_timings_but_not_won_on_an_own_list(store):
    def add_with(star_score, **changes):
        store.add(MATCH._replace(star_score=star_score, setup=MATCH.setup._replace(**changes)))

    add_with(-9, options={"pairs": "10", "deck": "flags"})
    add_with(-3, pace=2.0)
    add_with(0, list_id="mine")
    store.add(MATCH._replace(star_score=0, rank=None))
    assert store.star_collection().star_scores == {"match/classic/10": -3}


def test_a_star_counts_while_its_round_waits_for_a_locked_file(store, lock):
    for star_score in (-3, -9):
        store.add(MATCH._replace(star_score=star_score))
    assert store.star_collection().held() == [StarRating.TWO]


def test_the_best_merit_is_the_players_own_in_one_contest(store):
    for star_score, player in ((-9, 1), (-3, 1), (0, 2)):
        store.add(MATCH._replace(star_score=star_score, player=player))
    assert (
        store.best_star_score("match/classic/10"),
        store.best_star_score("match/classic/6"),
    ) == (-3, None)


def test_a_trend_has_the_latest_scores_oldest_first_and_no_damaged_one(store, sql):
    for day in range(1, 6):
        result = REFLEX.result._replace(score=REFLEX.result.score._replace(value=10 + day))
        store.add(REFLEX._replace(played_at=f"2027-01-0{day}T10:00:00+00:00", result=result))
    store.add(MATCH)
    sql("UPDATE rounds SET mark = 'x' WHERE id = 4")
    assert [each.value for each in store.scores(3, KEY)] == [12, 13, 15]
