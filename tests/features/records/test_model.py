"""A player's bests and recent rounds, the leaderboards, and the shelves of the cabinet."""

from dataclasses import replace

from game.core.cabinet import all_slots, slot_of
from game.core.model import Score
from game.core.players import Player
from game.core.rng import Seeds
from game.core.sources import FreePlay
from game.countries.builtin import built_in
from game.countries.country import CountryList
from game.features.records.model import GameRecords, aim_at_medal, leaderboard
from game.games.higher_lower.own_countries import OwnCountries
from tests.support.simulation import FIRST_GAMES, RULES, any_record

REFLEX = RULES["reflex"]
CLASSIC, REACTION, SURVIVAL, DUEL = (any_record("reflex", mode.id) for mode in REFLEX.modes[:4])
SLOTS = {slot.key: slot for slot in all_slots(FIRST_GAMES)}


def add(store, record, *scores, **changes):
    scoring = RULES[record.setup.game].mode_of(record.setup).scoring
    for score in map(Score, scores):
        rank = scoring.rank(score) if score.value else None
        result = record.result._replace(score=score)
        store.add(record._replace(result=result, rank=rank, **changes))


def ids(records):
    return [record.id for record in records]


def test_a_game_that_was_never_played_has_no_records(store):
    store.add(any_record("match"))
    records = GameRecords(store, REFLEX)
    assert (records.bests, records.recent, records.first_to_chart) == ([], [], None)
    assert (records.has_older, records.is_outdated) == (False, False)


def test_a_leaderboard_is_listed_by_its_best_or_else_by_its_latest_round_and_a_duel_not(store):
    add(store, SURVIVAL, 0, 0)
    add(store, CLASSIC, 5, 9, 7)
    add(store, REACTION, 250, 300)
    store.add(DUEL)
    assert ids(GameRecords(store, REFLEX).bests) == [4, 6, 2]


def test_the_bests_are_in_the_order_of_the_games_modes(store):
    for record in (CLASSIC, REACTION, SURVIVAL):
        add(store, record, 300)
    records = GameRecords(store, replace(REFLEX, modes=REFLEX.modes[::-1]))
    assert [best.setup.mode for best in records.bests] == ["survival", "reaction", "classic"]


def test_recent_rounds_are_turned_through_a_page_at_a_time(store, monkeypatch):
    monkeypatch.setattr("game.features.records.model.LISTED", 2)
    add(store, CLASSIC, *range(6))
    records = GameRecords(store, REFLEX)
    pages = [(ids(records.recent), records.has_older)]
    for by in (1, 1, -1):
        records.turn(by)
        pages.append((ids(records.recent), records.has_older))
    assert pages == [([6, 5], True), ([4, 3], True), ([2, 1], False), ([4, 3], True)]
    assert not records.is_outdated
    add(store, CLASSIC, 1)
    assert records.is_outdated


def test_the_chart_starts_on_the_latest_round_that_is_no_duel_or_else_on_a_best(store, monkeypatch):
    add(store, CLASSIC, 5)
    add(store, SURVIVAL, 5)
    store.add(DUEL)
    assert GameRecords(store, REFLEX).first_to_chart.id == 2
    monkeypatch.setattr("game.features.records.model.LISTED", 1)
    assert GameRecords(store, REFLEX).first_to_chart.id == 1


def test_a_trend_leaves_out_a_zero_only_where_less_is_better(store):
    add(store, CLASSIC, 9, 5, 0, 7)
    add(store, REACTION, 300, 0, 250)
    records = GameRecords(store, REFLEX)
    assert [each.score for each in records.trend(CLASSIC, 3)] == [5, 0, 7]
    assert [each.score for each in records.trend(REACTION, 3)] == [300, 250]


def placings(store, record, *scores):
    for id, _ in scores:
        store.players.keep(Player(id, f"Player {id}", "sun"))
    for id, score in scores:
        add(store, record, score, player=id)
    rows = leaderboard(store, record.leaderboard_key)
    return [(row.place, row.player.id, row.best.result.score.value) for row in rows]


def test_equals_share_a_place_on_the_leaderboard_and_the_earlier_is_listed_first(store):
    store.players.keep(Player(2, "Listed early", "sun"))
    rows = placings(store, CLASSIC, (3, 7), (4, 5), (2, 7), (5, 9), (4, 6), (1, 0))
    assert rows == [(1, 5, 9), (2, 3, 7), (2, 2, 7), (4, 4, 6)]


def test_where_less_is_better_the_lowest_score_leads(store):
    rows = placings(store, REACTION, (1, 300), (2, 250), (3, 0))
    assert (rows, leaderboard(store, CLASSIC.leaderboard_key)) == ([(1, 2, 250), (2, 1, 300)], [])


def test_a_medal_is_played_for_on_the_built_in_countries_even_after_an_own_table():
    slot = SLOTS["higher-lower/close-call/asia/area"]
    free = FreePlay(slot.rules, Seeds("a"), "quiz", {"pool": "easy"})
    free.items = OwnCountries(CountryList(tuple(built_in().pool("europe")[:5]), "own", "Mine"))
    assert slot_of(slot.rules, free.deal(1.0)) is None
    aim_at_medal(free, slot)
    setup = free.deal(1.0)
    assert (slot_of(slot.rules, setup), setup.list_id) == (slot, "")
    assert {(item["region"], item["measure"]) for item in setup.items} == {("asia", "area")}


def test_aiming_at_a_medal_sets_what_else_it_takes_and_keeps_the_other_options():
    options = {"pairs": "10", "deck": "flags", "opponent": "friend"}
    free = FreePlay(RULES["match"], Seeds("a"), "classic", options)
    aim_at_medal(free, SLOTS["match/versus/6"])
    assert free.setup().mode == "versus"
    assert free.setup().options == {
        "pairs": "6",
        "deck": "flags",
        "opponent": "forgetful",
        "region": "all",
    }
