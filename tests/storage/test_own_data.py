"""What one player does or reads never reaches another's part of the save."""

from datetime import date

import pytest

from game.core.round import Move, PlayContext, UnfinishedRound
from game.storage.deals import DealStatus
from game.storage.settings import Settings
from tests.support.simulation import any_record, daily_record

YESTERDAY, TODAY = date(2027, 1, 30), date(2027, 1, 31)
STREAK, DAILY = any_record("higher-lower"), daily_record("match", YESTERDAY)
KEY = STREAK.leaderboard_key
TABLES = "rounds", "deals", "digests", "player_settings", "unfinished"

READINGS = {
    "best": lambda store: store.best(KEY),
    "leaderboards": lambda store: store.leaderboard_keys("higher-lower"),
    "latest": lambda store: store.latest(KEY, 9),
    "recent": lambda store: store.recent("higher-lower", 9),
    "figures of a game": lambda store: store.latest_figures(9, game="higher-lower"),
    "scores": lambda store: store.scores(9, KEY),
    "medals": lambda store: store.star_collection().star_scores,
    "first round": lambda store: store.deals.first_round(DAILY.setup),
    "deals": lambda store: store.deals.has_met(DAILY.setup),
    "summary": lambda store: store.summary("match", "seen", lambda seen, _: seen.update(a="b")),
}


def test_a_new_player_sees_nothing_of_another(store):
    for record in (STREAK, DAILY):
        store.add(record)
    assert [name for name, read in READINGS.items() if not read(store)] == []
    store.player = store.players.add("Ada", "drop").id
    assert [name for name, read in READINGS.items() if read(store)] == []


def test_rounds_that_wait_for_a_locked_file_are_their_own_players_too(store, lock):
    for record in (STREAK, DAILY):
        store.add(record._replace(player=7))
    assert [name for name, read in READINGS.items() if read(store)] == []


def fill(store, player):
    store.player, token = player.id, f"round{player.id}"
    store.add(DAILY._replace(player=player.id))
    READINGS["summary"](store)
    store.players.keep_setting(player.id, "pace", 2.0)
    left = UnfinishedRound(token, DAILY.setup, "2027-01-30", PlayContext.DAILY, player=player.id)
    store.journal.begin(left)
    store.journal.log(token, [Move(0, "1")])
    store.journal.suspend(token, 0)


@pytest.mark.parametrize("removes", [False, True])
def test_erasing_empties_each_table_of_one_player_alone(store, sql, removes):
    star, ada = store.players.all[0], store.players.add("Ada", "drop")
    for player in (ada, star):
        fill(store, player)
    assert store.eraser.remove(ada) if removes else store.eraser.erase_history(ada, TODAY)
    left = {table: sql(f"SELECT player FROM {table} ORDER BY 1") for table in TABLES}
    kept = {} if removes else {"player_settings": [(star.id,), (ada.id,)]}
    assert left == {table: [(star.id,)] for table in TABLES} | kept
    assert sql("SELECT token FROM unfinished_moves") == [(f"round{star.id}",)]
    assert store.players.all == ([star] if removes else [star, ada])


def test_another_players_half_played_round_is_not_ours_to_take_up(store, suspend):
    suspend(YESTERDAY)
    store.player = store.players.add("Ada", "drop").id
    store.deals.meet(DAILY.setup)
    assert store.deals.status(DAILY.setup) is DealStatus.GIVEN_UP


def test_erasing_buys_no_second_attempt_at_a_quiz(store):
    store.add(quiz := any_record("higher-lower", "quiz"))
    store.eraser.erase_history(store.players.all[0], TODAY)
    assert store.deals.status(quiz.setup) is DealStatus.FINISHED


def test_only_the_settings_of_the_machine_are_shared(store):
    for name in Settings._fields:
        store.players.keep_setting(7, name, "x")
    shared = {"volume", "muted", "fullscreen", "flags", "window", "pairs"}
    assert store.players.settings(1).keys() == shared
    assert store.players.settings(7).keys() == set(Settings._fields)


def test_a_removed_player_leaves_nothing_to_the_next_who_is_added(store):
    ada = store.players.add("Ada", "drop")
    store.eraser.remove(ada)
    assert not store.eraser.can_undo(store.players.add("Bo", "drop"))


def test_the_hall_lists_only_leaderboards_on_which_somebody_has_a_best(store):
    store.add(STREAK._replace(player=7))
    store.add(STREAK._replace(leaderboard_key="higher-lower/other", rank=None))
    assert store.everyones_leaderboard_keys("higher-lower") == [KEY]
