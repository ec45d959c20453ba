"""What the records say of each round, place and rating."""

from datetime import date

from game.core.model import Score
from tests.features.screens import selected, widget
from tests.support.simulation import RULES, any_record, daily_record

STREAK = any_record("higher-lower")


def add(p, points, **changes):
    mode, score = RULES["higher-lower"].mode("classic"), Score(points)
    result = STREAK.result._replace(score=score)
    rank = mode.scoring.rank(score)
    p.services.store.add(STREAK._replace(result=result, rank=rank, star_score=points, **changes))


def records(p):
    return p.click("records-button", "records-higher-lower")


def test_the_chart_has_the_scores_of_the_chosen_mode_alone(play):
    p = play()
    p.services.store.add(any_record("higher-lower", "close-call"))
    for points in (4, 9, 2):
        add(p, points)
    assert widget(records(p), "chart").art.trend.values == (4, 9, 2)
    assert (p.click("best-close-call").value("chart"), "round-2" in p) == (1, False)


def test_a_recent_round_has_its_day_and_context_and_opens_its_own_replay(play):
    p, day = play(), date(2027, 1, 5)
    p.services.store.add(daily := daily_record("higher-lower", day))
    p.services.store.add(STREAK)
    label = records(p)["round-1-label"]["text"]
    assert (p.services.t.date(day) in label, "Daily" in label) == (True, True)
    assert "Daily" not in p["round-2-label"]["text"]
    assert p.click("round-1")["country-next"]["text"] == daily.setup.items[1]["name"]


def test_a_round_that_set_no_best_keeps_its_score(play):
    p = play()
    p.services.store.add(STREAK._replace(rank=None))
    assert records(p)["best-classic-result"]["text"] == "No best yet"
    assert "point" in p["round-1-result"]["text"]


def test_a_duel_names_its_winner_and_is_no_best(play):
    p, duel = play(), any_record("reflex", "duel", rank=None)
    p.services.store.add(duel)
    shown = p.click("records-button")["round-1-result"]["text"]
    assert (shown, "chart" in p) == ("Computer 3 wins!", False)


def test_another_game_shows_none_of_the_last_ones_charts(play):
    p = play()
    p.services.store.add(any_record("reflex"))
    p.services.store.add(any_record("match", "duel", rank=None))
    assert "chart" in p.click("records-button")
    assert ("chart" in p.click("records-match"), selected(p, "records-")) == (
        False,
        ["records-match"],
    )


def test_erasing_and_undoing_each_say_so_and_stay_with_the_game(play):
    add(p := play(), 3)
    assert (
        "erased"
        in records(p).click("more-button", "erase-button", "confirm-button")["notice"]["text"]
    )
    assert "is back" in p.click("undo-button")["notice"]["text"]


def test_a_round_that_is_played_from_the_collection_is_in_the_records_afterwards(play):
    p = records(play()).click("more-button", "medals-button")
    p.click(next(id for id in p.widgets if "classic" in id and id.endswith("-easy")))
    p.click("start-button").play_higher_lower(1).wait(600).do("key escape", "key escape")
    assert (p.scene, p.value("round-1")) == ("records", 1)


def test_a_game_that_nobody_has_played_has_an_empty_leaderboard(play):
    p = play()
    p.services.store.players.add("Ada", "sun")
    assert "no-rounds" in records(p).click("more-button", "everyone-button")


def test_the_leaderboard_marks_whoever_is_playing_and_speaks_each_place(play):
    add(p := play(), 2)
    for name, points in (("Ada", 7), ("Bo", 1)):
        add(p, points, player=p.services.store.players.add(name, "sun").id)
    records(p).click("more-button", "everyone-button")
    first, own, last = (widget(p, f"place-{n}").art for n in (1, 2, 3))
    assert first == last != own
    assert widget(p, "place-2-number").speech == "2: Star, 2 points"
    assert [p[f"place-{n}-result"]["text"] for n in (1, 3)] == ["7 points", "1 point"]
