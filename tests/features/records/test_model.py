"""A player's bests and recent rounds, the leaderboards, and the shelves of the collection."""

import pytest

from game.core.model import Score
from game.core.players import Player
from game.core.rng import Seeds
from game.core.sources import FreePlay
from game.core.star_collection import all_slots, slot_of
from game.countries.builtin import built_in
from game.countries.country import CountryList
from game.engine.ui.translation import translator
from game.features.records.model import (
    ModeRecords,
    Trend,
    aim_at_stars,
    last_played,
    leaderboard,
    modes_of,
    trend_words,
)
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


def records_of(store, record):
    return ModeRecords(store, REFLEX, REFLEX.mode_of(record.setup))


def test_the_modes_of_the_start_come_first_and_a_duel_only_once_it_was_played(store):
    def modes():
        return [each.mode.id for each in modes_of(store, REFLEX)]

    store.add(any_record("match"))
    assert modes() == ["classic", "targets", "reaction", "survival", "beat"]
    assert [(each.bests, each.recent) for each in modes_of(store, REFLEX)] == [([], [])] * 5
    store.add(DUEL)
    assert modes()[5:] == ["duel"]


def test_a_leaderboard_is_listed_by_its_best_or_else_by_its_latest_round_and_a_duel_not(store):
    add(store, SURVIVAL, 0, 0)
    add(store, CLASSIC, 5, 9, 7)
    add(store, REACTION, 250, 300)
    store.add(DUEL)
    assert [ids(records_of(store, each).bests) for each in (CLASSIC, REACTION, SURVIVAL, DUEL)] == [
        [4],
        [6],
        [2],
        [],
    ]


def test_recent_rounds_are_turned_through_a_page_at_a_time(store, monkeypatch):
    monkeypatch.setattr("game.features.records.model.LISTED", 2)
    add(store, CLASSIC, *range(6))
    records = records_of(store, CLASSIC)
    pages = [(ids(records.recent), records.has_older)]
    for by in (1, 1, -1):
        records.turn(by)
        pages.append((ids(records.recent), records.has_older))
    assert pages == [([6, 5], True), ([4, 3], True), ([2, 1], False), ([4, 3], True)]


def test_records_opens_on_the_mode_that_was_played_last_and_is_no_duel(store):
    add(store, CLASSIC, 5)
    add(store, SURVIVAL, 5)
    store.add(DUEL)
    modes = modes_of(store, REFLEX)
    assert modes[last_played(modes)].mode.id == "survival"


@pytest.mark.parametrize(
    ("scores", "lower_wins", "words"),
    [
        ([1, 9], False, "Play a few more"),
        ([2, 3, 9], False, "Much better"),
        ([300, 280, 250], True, "Better than"),
        ([250, 280, 260], True, "As steady"),
        ([9, 5, 2], False, "Your best is waiting"),
    ],
)
def test_the_sentence_over_a_chart(scores, lower_wins, words):
    assert trend_words(translator("en"), scores, lower_wins).startswith(words)


def test_a_trend_leaves_out_a_zero_only_where_less_is_better(store):
    add(store, CLASSIC, 9, 5, 0, 7)
    add(store, REACTION, 300, 0, 250)
    assert records_of(store, CLASSIC).trend().values == (9, 5, 0, 7)
    assert records_of(store, REACTION).trend().values == (300, 250)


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


def test_a_star_is_played_for_on_the_built_in_countries_even_after_an_own_table():
    slot = SLOTS["higher-lower/close-call/asia/area"]
    free = FreePlay(slot.rules, Seeds("a"), "quiz", {"pool": "easy"})
    free.items = OwnCountries(CountryList(tuple(built_in().pool("europe")[:5]), "own", "Mine"))
    assert slot_of(slot.rules, free.deal(1.0)) is None
    aim_at_stars(free, slot)
    setup = free.deal(1.0)
    assert (slot_of(slot.rules, setup), setup.list_id) == (slot, "")
    assert {(item["region"], item["measure"]) for item in setup.items} == {("asia", "area")}


def test_aiming_at_a_star_sets_what_else_it_takes_and_keeps_the_other_options():
    options = {"pairs": "10", "deck": "flags", "opponent": "friend"}
    free = FreePlay(RULES["match"], Seeds("a"), "classic", options)
    aim_at_stars(free, SLOTS["match/versus/6"])
    assert free.setup().mode == "versus"
    assert free.setup().options == {
        "pairs": "6",
        "deck": "flags",
        "opponent": "forgetful",
        "region": "all",
    }


def test_a_player_who_mostly_wins_gets_a_chart_of_their_times(store):
    for score in (Score(15, 914), Score(4, 300), Score(15, 729)):
        store.add(CLASSIC._replace(result=CLASSIC.result._replace(score=score)))
    assert records_of(store, CLASSIC).trend() == Trend((9.14, 7.29), lower_wins=True, is_time=True)
