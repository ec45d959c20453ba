"""The list of players, and their settings."""

from game.core.players import SYMBOLS
from tests.support.simulation import any_record

ROUND = any_record("reflex")


def names(store):
    return [player.name for player in store.players.all]


def test_ready_names_and_symbols_never_run_out(store):
    for _ in range(39):
        store.players.add(*store.players.ready_made()[1:])
    assert (len(set(names(store))), names(store)[17:20]) == (40, ["Square", "Star 2", "Drop 2"])
    assert [player.symbol for player in store.players.all][:18] == list(SYMBOLS)


def test_a_name_is_found_in_any_case_of_any_script(store, open_store):
    olena = store.players.add("Олена'); DROP TABLE players;--", "drop")
    assert open_store().players.find("оЛЕНА'); drop table players;--") == olena
    assert store.players.find("Олена") is None


def test_two_copies_that_add_a_player_each_keep_both(open_store):
    one, two = open_store(), open_store()
    one.players.add("Ada", "drop")
    two.players.add("Ada", "drop")
    assert names(open_store()) == ["Star", "Ada", "Ada 2"]


def test_a_player_who_is_added_while_the_file_is_locked_is_kept(store, lock, open_store):
    store.players.add("Ada", "drop")
    store.players.reload()
    assert names(store) == ["Star", "Ada"]
    lock.rollback()
    store.database.write_pending(0)
    assert names(open_store()) == ["Star", "Ada"]


def test_rounds_outlive_a_lost_or_garbled_player(store, sql, open_store):
    store.add(ROUND._replace(player=store.players.add("Ada", "drop").id))
    sql("DELETE FROM players WHERE name = 'Ada'")
    sql("UPDATE players SET name = char(7), symbol = 'x'")
    again = open_store()
    assert [(p.name, again.count_rounds(p.id)) for p in again.players.all] == [
        ("Star", 0),
        ("Drop", 1),
    ]


def test_a_player_who_is_newer_than_the_backup_is_salvaged_with_their_rounds(open_store, sql):
    open_store().close(back_up=True)
    store = open_store()
    store.add(ROUND._replace(player=store.players.add("Ada", "drop").id))
    store.close()
    sql("DROP TABLE settings")
    again = open_store()
    assert again.count_rounds(again.players.find("Ada").id) == 1


def test_the_last_player_is_remembered_unless_they_are_gone(store, open_store):
    ada = store.players.add("Ada", "drop")
    store.players.keep_setting(ada.id, "player", ada.id)
    assert open_store().player == ada.id
    store.eraser.remove(ada)
    assert open_store().player == store.player


def test_a_setting_keeps_its_latest_value_and_a_garbled_one_is_left_out(store, sql):
    sql("INSERT INTO settings VALUES ('muted', '{')")
    for name, value in (("volume", 10), ("window", (800, 600)), ("volume", 20), ("pace", 2)):
        store.players.keep_setting(7, name, value)
    assert store.players.settings(1) == {"volume": 20, "window": [800, 600]}
    assert store.players.settings(7)["pace"] == 2


def test_a_player_keeps_their_symbol_and_the_latest_value_of_their_own_setting(store, open_store):
    ada = store.players.add("Ada", "drop")
    for pace in (2, 3):
        store.players.keep_setting(ada.id, "pace", pace)
    players = open_store().players
    assert (players.by_id[ada.id], players.settings(ada.id)) == (ada, {"pace": 3})
