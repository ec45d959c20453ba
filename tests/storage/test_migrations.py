"""Bringing the save that the first release wrote up to date."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.core.daily import daily_setup
from game.storage.deals import DealStatus
from game.storage.migrations import VERSION, migrate, version_of
from tests.support import FIRST_RELEASE
from tests.support.simulation import RULES

OLD_STAR_RULES = {
    "reflex/classic": "gold",
    "reflex/reaction": "silver",
    "higher-lower/classic/easy": "bronze",
    "higher-lower/close-call/oceania": "gold",
    **dict.fromkeys(("match/classic/6", "match/classic/10", "match/versus/6"), "gold"),
}


@pytest.fixture
def old(home):
    home.mkdir()
    shutil.copy(FIRST_RELEASE / "save.sqlite3", home)
    with closing(sqlite3.connect(home / "save.sqlite3")) as connection:
        yield connection


def test_each_step_only_adds_to_the_rounds(old):
    before = old.execute("SELECT * FROM rounds").fetchall()
    assert (version_of(old), len(before)) == (1, 15)
    for version in range(2, VERSION + 1):
        migrate(old, version)
        after = [row[: len(before[0])] for row in old.execute("SELECT * FROM rounds")]
        assert (version_of(old), after) == (version, before)


def test_a_step_that_fails_leaves_the_save_as_it_was(old):
    old.execute("CREATE TABLE reported_rounds (id)")
    before = list(old.iterdump())
    with pytest.raises(sqlite3.OperationalError, match="already exists"):
        migrate(old)
    assert (version_of(old), list(old.iterdump())) == (1, before)


def test_a_save_that_is_up_to_date_needs_no_lock(store, lock):
    migrate(store.database.connection)
    assert version_of(store.database.connection) == VERSION


def test_old_rounds_get_version_1_and_know_whether_they_were_won(old, open_store, told):
    store = open_store()
    records = [store.record(id) for id in range(1, 16)]
    assert {(r.setup.rules_version, r.setup.data_version) for r in records} == {(1, 1)}
    assert [(r.result.outcome, r.result.won) for r in records[:4]] == [
        ("won", True),
        ("hit-red", False),
        ("finished", True),
        ("missed-green", False),
    ]
    assert told == []


def test_an_old_daily_attempt_stays_finished_even_when_erased(old, open_store):
    store, day = open_store(), date(2026, 12, 24)
    store.eraser.erase_history(store.players.all[0], day)
    assert store.deals.status(daily_setup(RULES["higher-lower"], day)) is DealStatus.FINISHED
    assert (
        store.deals.status(daily_setup(RULES["match"], day)) is DealStatus.GIVEN_UP
    )  # begun, and never finished


def test_the_rounds_of_a_damaged_old_save_are_salvaged(old, open_store):
    old.execute("DROP TABLE settings")
    old.close()
    assert len(list(open_store().history())) == 15


def test_the_first_player_owns_the_old_rounds_and_their_stars(old, open_store, sql):
    store = open_store()
    (player,) = store.players.all
    assert {record.player for record in store.history()} == {player.id}
    star_collection = store.star_collection()
    held = {
        c.key: rating.id for c in star_collection.slots if (rating := star_collection.rating(c))
    }
    assert held == OLD_STAR_RULES
    assert sql("SELECT count(*) FROM rounds WHERE contest IS NULL") == [(0,)]


def test_a_round_that_an_older_copy_writes_later_earns_its_star_too(old, open_store, sql):
    star_scores = open_store().star_collection().star_scores
    sql("UPDATE rounds SET contest = NULL, merit = NULL")
    assert open_store().star_collection().star_scores == star_scores != {}


def test_old_settings_go_to_the_first_player_or_stay_with_the_machine(old, open_store):
    players = open_store().players
    first, second = players.settings(1), players.settings(players.add("Ada", "drop").id)
    assert (first["high_contrast"], first["volume"]) == (True, 80)
    assert ("high_contrast" in second, second["volume"]) == (False, 80)


def test_each_player_of_an_older_save_gets_an_animal_of_their_own(old, open_store):
    migrate(old, 6)
    with old:
        old.execute("INSERT INTO players (name, symbol) VALUES ('Ada', 'sun')")
    assert [player.avatar for player in open_store().players.all] == ["fox", "turtle"]
