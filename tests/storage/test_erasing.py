"""Erasing a history, removing a player, and undoing either."""

from datetime import date

import pytest

from game.core.round import NOBODY, PlayContext, Round
from game.storage.deals import DealStatus
from tests.support.simulation import any_record, daily_record, new_duel, play_at_random

YESTERDAY, TODAY = date(2027, 1, 30), date(2027, 1, 31)
MATCH = any_record("match")
LOCKED = "Scores are not being saved (another program has locked it)."


def erase(store):
    return store.eraser.erase_history(store.players.by_id[store.player], TODAY)


def test_erasing_keeps_the_settings_and_grants_no_second_daily_attempt(store):
    store.players.keep_setting(store.player, "text_size", 200)
    rounds = daily_record("match", YESTERDAY), daily_record("match", TODAY)
    for record in rounds:
        store.add(record)
    assert erase(store)
    assert (list(store.history()), store.players.settings(store.player)) == ([], {"text_size": 200})
    assert [store.deals.status(r.setup) for r in rounds] == [DealStatus.UNUSED, DealStatus.FINISHED]


def test_erasing_keeps_only_todays_half_played_round(store, suspend, sql):
    suspend(YESTERDAY)
    suspend(TODAY)
    erase(store)
    assert [round.day for round in store.journal.left_behind()] == ["2027-01-31"]
    assert sql("SELECT token FROM unfinished_moves") == [("2027-01-31",)]


@pytest.mark.parametrize("removes", [False, True])
def test_it_touches_one_player_and_undo_puts_every_row_back(store, suspend, sql, removes):
    ada = store.players.add("Ada", "drop")
    suspend(YESTERDAY)
    store.players.keep_setting(store.player, "pace", 2.0)
    for record in (MATCH, MATCH._replace(player=ada.id), daily_record("reflex", YESTERDAY)):
        store.add(record)
    before, first = sorted(store.database.connection.iterdump()), store.players.all[0]
    assert store.eraser.remove(first) if removes else erase(store)
    assert [record.player for record in store.history()] == [ada.id]
    assert (store.eraser.can_undo(first), store.eraser.can_undo(ada)) == (True, False)
    assert store.eraser.removed_players() == [first] * removes
    store.eraser.undo(first)
    assert (sorted(store.database.connection.iterdump()), store.eraser.can_undo(first)) == (
        before,
        False,
    )
    assert sql("SELECT count(*) FROM rounds", "save.backup") == [(3,)]


def test_undo_keeps_later_rounds_and_a_name_that_was_taken_meanwhile(store):
    ada = store.players.add("Ada", "drop")
    store.player = ada.id
    for _ in range(2):
        store.add(MATCH._replace(player=ada.id))
        erase(store)
    store.eraser.remove(ada)
    store.players.add("ADA", "heart")
    store.eraser.undo(ada)
    assert ([p.name for p in store.players.all], store.count_rounds(ada.id)) == (
        ["Star", "Ada 2", "ADA"],
        2,
    )


@pytest.mark.parametrize("removes", [False, True])
def test_no_trace_is_left_in_any_file(open_store, home, removes):
    for _ in range(2):
        store = open_store()
        store.add(MATCH._replace(seed_text="a secret"))
        store.close(back_up=True)
    store = open_store()
    store.add(MATCH._replace(seed_text="a secret"))
    if removes:
        store.players.add("Ada", "drop")
        store.players.keep(first := store.players.all[0]._replace(name="a secret"))
    assert store.eraser.remove(first) if removes else erase(store)
    files = [path for path in home.iterdir() if not path.name.endswith("-shm")]
    assert [path.name for path in files if b"a secret" in path.read_bytes()] == []
    assert (home / "save.backup").exists()


def test_an_erasure_that_fails_is_not_carried_out_later(store, lock, told):
    store.add(MATCH)
    assert (erase(store), told, store.eraser.erasures) == (False, [LOCKED] * 2, [])
    lock.rollback()
    store.database.write_pending(0)
    assert len(list(store.history())) == 1


def test_a_backup_that_cannot_be_erased_is_reported(store, home, told):
    (home / "save.backup").mkdir()
    assert not erase(store)
    assert told in [
        [f"A backup of your history could not be erased ({reason})."]
        for reason in ("it is a folder", "permission is denied")  # systems differ
    ]


def test_an_erased_deal_stays_met_for_its_player_while_undo_could_bring_it_back(store):
    erased, other = daily_record("match", YESTERDAY), daily_record("reflex", YESTERDAY)
    store.add(erased)
    erase(store)
    assert [store.deals.has_met(record.setup) for record in (erased, other)] == [True, False]
    store.player = store.players.add("Ada", "drop").id
    assert not store.deals.has_met(erased.setup)


def test_a_finished_attempt_stays_finished_whenever_its_deal_is_met(store):
    record = daily_record("match", TODAY)
    store.deals.meet(record.setup)
    store.add(record)
    store.deals.meet(record.setup)
    erase(store)
    assert store.deals.status(record.setup) is DealStatus.FINISHED


def test_each_players_undo_is_their_own_and_takes_back_every_erasure(store):
    star, ada = store.players.by_id[store.player], store.players.add("Ada", "drop")
    for player in (star, ada, star):
        store.add(MATCH._replace(player=player.id))
        store.eraser.erase_history(player, TODAY)
    assert store.eraser.undo(star)
    assert [store.eraser.can_undo(player) for player in (star, ada)] == [False, True]
    assert [record.player for record in store.history()] == [star.id] * 2
    assert store.eraser.undo(ada)
    assert sorted(record.player for record in store.history()) == [star.id, star.id, ada.id]


def test_bringing_one_player_back_leaves_the_others_to_be_brought_back(store):
    ada, bo = store.players.add("Ada", "drop"), store.players.add("Bo", "sun")
    for player in (ada, bo):
        store.eraser.remove(player)
    store.eraser.undo(ada)
    assert list(store.eraser.removed_players()) == [bo]


def party_round(store, *people, mode="duel"):
    """Stored under whoever is playing. Each of `people` is a seat's player and phone's name."""
    round = new_duel("reflex", *[1] * len(people))
    setup = round.model.setup
    if mode != "duel":
        setup = any_record("higher-lower", mode).setup
    seats = [s._replace(player=p, name=n) for s, (p, n) in zip(setup.seats, people, strict=False)]
    rules = store.reader.rules(setup)
    round = Round(rules.mode(mode).new_model(setup._replace(seats=tuple(seats))))
    round.play("shown")
    record = play_at_random(round).record()
    store.add(record._replace(played_at="2027-01-31T10:00:00", play_context=PlayContext.PARTY))


@pytest.mark.parametrize("removes", [False, True])
def test_other_peoples_duels_and_a_classs_quiz_outlast_their_host(open_store, removes):
    store = open_store()
    host, ben = store.players.all[0], store.players.add("Ben", "drop")
    party_round(store, (host.id, ""), (ben.id, ""))
    party_round(store, (0, "Cy"), (0, "Di"))
    party_round(store, (0, "Cy"), (0, host.name), mode="live-quiz")
    store.add(any_record("match", "duel", play_context=PlayContext.PARTY))  # with computers alone
    before = sorted(store.database.connection.iterdump())
    assert store.eraser.remove(host) if removes else erase(store)
    again = open_store()
    rounds = [again.record(each.id) for each in again.history()]
    assert [each.player for each in rounds] == [ben.id, NOBODY, NOBODY]
    assert [seat.name for seat in rounds[2].setup.seats] == ["Cy", host.name]
    assert not any(each.was_played_by(host.id) for each in rounds)
    assert [player.name for player in again.players.all] == [*[host.name] * (not removes), "Ben"]
    store.eraser.undo(host)
    assert sorted(store.database.connection.iterdump()) == before


@pytest.mark.parametrize("was_recognised", [False, True])
def test_a_removed_player_is_no_longer_named_by_their_phone(store, home, run, was_recognised):
    zora = store.players.add("Zorana", "drop")
    party_round(store, (store.player, ""), (zora.id * was_recognised, "zorana"))
    store.database.back_up()
    assert store.eraser.remove(zora)
    assert store.record(1).setup.seats[1].name == "Guest"
    assert "zorana" not in run("history", "--json").stdout.lower()
    files = [path for path in home.iterdir() if not path.name.endswith("-shm")]
    assert [path.name for path in files if b"zorana" in path.read_bytes().lower()] == []


@pytest.mark.parametrize(("answer", "is_kept"), [("back-button", True), ("confirm-button", False)])
def test_a_damaged_copy_is_deleted_only_if_the_player_agrees(play, home, answer, is_kept):
    p, copy = play("--player", "Ada"), home / "save.sqlite3.damaged-1"
    copy.write_text("somebody's rounds")
    p.click("player-button", "remove-button", "confirm-button")
    assert (copy.name in p["dialog-message"]["text"], copy.exists()) == (True, True)
    assert (p.wait(400).click(answer).scene, copy.exists()) == ("players", is_kept)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_removals_from_one_duel_can_be_undone_in_either_order(store, order):
    both = store.players.all[0], store.players.add("Ben", "drop")
    party_round(store, *((player.id, "") for player in both))
    before = list(store.history())
    assert all(map(store.eraser.remove, both))
    assert all(store.eraser.undo(both[n]) for n in order)
    assert list(store.history()) == before
