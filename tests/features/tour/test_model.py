from datetime import date, datetime

from game.core.rng import Seeds
from game.core.runner import RoundRunner, end_abandoned_streaks
from game.core.stars import Goals
from game.engine.ui.translation import translator
from game.features.players.model import avatars_of
from game.features.tour.model import Journey, StopRound, stars_left
from game.features.tour.stops import PRIZES
from tests.support.simulation import FIRST_GAMES
from tests.support.travelling import STOPS, earn


def states(journey, count=4):
    return [journey.state(stop).value for stop in STOPS[:count]]


def test_one_star_opens_the_next_stop(store):
    assert states(Journey(store)) == ["open", "locked", "locked", "locked"]
    earn(store, STOPS[0], 0)
    assert Journey(store).next_stop is STOPS[0]
    earn(store, STOPS[0], 2)
    earn(store, STOPS[0], 1)
    journey = Journey(store)
    assert states(journey) == ["done", "open", "locked", "locked"]
    assert (journey.stars(), journey.stars("africa"), journey.next_stop) == (2, 0, STOPS[1])
    assert [journey.beside(STOPS[1], step) for step in (-5, 1)] == [STOPS[0], STOPS[1]]


def test_a_stop_can_be_skipped_after_three_tries_and_stays_open(store):
    for _ in range(3):
        assert not Journey(store).can_skip(STOPS[0])
        assert Journey(store, skipped=STOPS[0].id).next_stop is STOPS[0]
        earn(store, STOPS[0], 0)
    assert Journey(store).can_skip(STOPS[0])
    assert states(Journey(store, skipped=STOPS[0].id)) == ["open", "open", "locked", "locked"]
    earn(store, STOPS[1], 1)
    assert states(Journey(store)) == ["open", "done", "open", "locked"]
    assert not Journey(store).can_skip(STOPS[0])


def test_changed_goals_take_no_star_away_and_easier_ones_give_more(store):
    tag = STOPS[0].mission.tag
    earn(store, STOPS[0], 0, mission=tag._replace(goals=Goals(-9, -3, -2, -1)))
    assert Journey(store).stars() == 3
    earn(store, STOPS[1], 2, mission=STOPS[1].mission.tag._replace(goals=Goals(0, 7, 8, 9)))
    assert Journey(store).stars() == 5


def test_progress_is_the_players_own_and_survives_a_second_copy_and_undo(store, open_store):
    earn(store, STOPS[0], 3)
    other = store.players.add("Zoë", "drop")
    assert (Journey(open_store(), 1).stars(), Journey(store, other.id).stars()) == (3, 0)
    first = store.players.by_id[1]
    store.eraser.erase_history(first, date(2027, 1, 1))
    assert Journey(store).stars() == 0
    store.eraser.undo(first)
    assert Journey(store).stars() == 3


def test_a_round_that_waits_for_the_disk_counts(store, lock):
    earn(store, STOPS[0], 2)
    assert store.database.unsaved_rounds
    assert Journey(store).stars() == 2


def test_damaged_goals_cost_only_their_round(store, sql):
    earn(store, STOPS[0], 1)
    earn(store, STOPS[1], 3)
    sql("UPDATE rounds SET goals = '[1,' WHERE id = 2")
    assert Journey(store).stars() == 1


def test_a_killed_streak_keeps_its_stars_and_sets_no_best(store, open_store):
    stop = next(stop for stop in STOPS if stop.id == "tour/africa-streak")
    source = StopRound(stop, Seeds("a"), store.players.all[0])
    runner = RoundRunner(source, 1.0, store, datetime.now)
    for _ in range(5):
        runner.play(runner.model.question.right_answer)
        runner.update(1000)
    store.database.flush()
    store.journal.close()
    assert end_abandoned_streaks(again := open_store(), FIRST_GAMES) == 1
    assert Journey(again).rating(stop) == 2
    assert (again.leaderboard_keys("higher-lower"), again.star_collection().stars()) == ([], 0)


def test_rivals_and_stars_win_prizes(store):
    for stop in STOPS[:9]:
        earn(store, stop, 2)
    assert [prize.picture for prize in Journey(store).prizes] == ["owl"]
    earn(store, STOPS[9], 1)
    assert [prize.picture for prize in Journey(store).prizes] == ["squirrel", "owl", "castle"]
    assert avatars_of(store.players.all[0], [prize.picture for prize in Journey(store).prizes])[
        12:
    ] == ["squirrel", "owl"]


def test_after_the_last_stop_the_one_with_fewest_stars_is_next(store):
    for stop in STOPS:
        assert not Journey(store).is_finished
        earn(store, stop, 2 if stop.number == 17 else 3)
    journey = Journey(store)
    assert (journey.is_finished, journey.next_stop.number, journey.stars()) == (True, 17, 149)
    assert len(journey.prizes) == len(PRIZES)


def test_a_region_is_done_with_a_star_at_every_stop_and_then_leads_on_once(store):
    for stop in STOPS[:9]:
        earn(store, stop, 1 if stop.number == 4 else 2)
    assert not Journey(store).has_done("europe")
    assert Journey(store).region_after(STOPS[8]) == Journey(store).region_after(STOPS[9]) == ""
    earn(store, STOPS[9], 3)
    journey = Journey(store)
    assert (journey.has_done("europe"), journey.region_after(STOPS[9])) == (True, "africa")
    assert [journey.way_into(each) for each in ("europe", "africa")] == [STOPS[3], STOPS[10]]
    assert stars_left(translator("en"), journey) == "130 stars still to be had"
    earn(store, STOPS[10], 0)
    assert Journey(store).region_after(STOPS[9]) == ""


def test_the_menus_map_has_five_stops_of_one_region(store):
    around = Journey(store).around
    assert [around(STOPS[n]) for n in (0, 4, 9, 10)] == [
        STOPS[:5],
        STOPS[2:7],
        STOPS[5:10],
        STOPS[10:15],
    ]
