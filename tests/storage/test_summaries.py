"""What follows from a player's rounds is kept, and only newer rounds are read into it."""

from datetime import date

import pytest

from tests.support.simulation import any_record

REFLEX, MATCH = any_record("reflex"), any_record("match")


@pytest.fixture
def read():
    """The rounds that had to be read, by their seed texts."""
    return []


@pytest.fixture
def spell(store, read):
    """A digest that strings together the seed texts of the rounds of Reflex Click."""

    def fold(digest, record):
        read.append(record.seed_text)
        digest["word"] = digest.get("word", "") + record.seed_text

    def spell(name="spelling"):
        word = store.summary("reflex", name, fold).get("word")
        store.database.flush()
        return word

    return spell


def add(store, letters, record=REFLEX):
    for letter in letters:
        store.add(record._replace(seed_text=letter, player=store.player))


def test_each_round_is_read_once_and_oldest_first(store, spell, read):
    assert spell() is None
    add(store, "abc")
    add(store, "x", MATCH)
    assert spell() == spell() == "abc"
    add(store, "d")
    assert spell() == spell() == "abcd"
    assert read == list("abcd")


def test_each_player_and_each_name_has_its_own(store, spell, read):
    add(store, "ab")
    assert spell() == spell("another") == "ab"
    store.player = store.players.add("Ada", "drop").id
    add(store, "c")
    assert (spell(), read) == ("c", list("ababc"))


@pytest.mark.parametrize(
    "damage",
    ["value = '{'", "value = '[]'", "value = '{\"word\": 1}'", "value = 7", "last_round = 'x'"],
)
def test_a_damaged_digest_is_made_anew(store, spell, sql, damage):
    add(store, "ab")
    spell()
    sql(f"UPDATE digests SET {damage}")
    assert spell() == "ab"
    assert sql("SELECT value, last_round FROM digests") == [('{"word":"ab"}', 2)]


def test_a_round_that_waits_for_a_locked_file_counts_at_once_and_only_once(store, spell, lock):
    add(store, "a")
    add(store, "x", MATCH)
    store.add(REFLEX._replace(seed_text="y", player=99))
    assert spell() == "a"
    lock.rollback()
    store.database.flush()
    assert spell() == "a"


def test_erased_rounds_leave_the_digest_and_come_back_with_undo(store, spell):
    player = store.players.last_used()
    add(store, "ab")
    spell()
    store.eraser.erase_history(player, date(2027, 1, 31))
    add(store, "c")
    assert spell() == "c"
    store.eraser.undo(player)
    assert spell() == "abc"
