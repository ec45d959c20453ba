"""The figures on the daily screen, its tile and its legs, and the text that is shared."""

from datetime import date

import pygame
import pytest

from game.features.daily.model import DailyRun, HomeRuns, is_milestone
from game.ui.stars import AwardSound
from tests.features.screens import effects_started, selected, values, widget
from tests.support.simulation import RULES, daily_record

TODAY = date(2027, 3, 10)


@pytest.fixture
def p(play):
    return play().do("clock 2027-03-10T12:00:00")


def add(p, day, *games, **changes):
    for game in games or RULES:
        p.services.store.add(daily_record(game, TODAY.replace(day=day), **changes))
    return p


def shared(p):
    (p.details() if p.finished else p).click("share-button")
    if p.scene == "details":
        p.click("back-button")
    return pygame.scrap.get_text().splitlines()


def test_before_the_first_leg_there_are_no_points(p):
    assert "in a row" not in p["daily-button-line"]["text"]
    p.click("daily-button")
    assert (p["daily-reflex-points"]["text"], "daily-total" in p) == ("Next", False)
    assert widget(p, "daily-match-points").speech == ""


def test_each_leg_has_its_own_points_and_state(p):
    add(p, 10, "higher-lower", star_score=8).click("daily-button")
    assert values(p, "daily-higher-lower-points", "daily-match-points") == [166, 0]
    assert [p[f"daily-{game}"]["state"] for game in ("reflex", "higher-lower")] == [None, "done"]
    assert "166" in widget(p, "daily-higher-lower-points").speech
    assert shared(p)[-1] == "166 / 1,000"


def test_a_first_finished_run_is_no_best(p):
    add(p, 10).click("daily-button")
    assert p.value("daily-total") == DailyRun(p.services.store, TODAY).total
    assert "best" not in p["daily-caption"]["text"]
    assert AwardSound.FANFARE.value not in p.sounds


def test_the_streak_is_todays_whichever_day_is_shown_and_is_shared_for_today_alone(p):
    for day in (5, 9, 10):
        add(p, day, "higher-lower")
    lines = shared(p.click("daily-button"))
    assert ("2027-03-10" in lines[0], lines[-1].endswith("2 days in a row")) == (True, True)
    lines = shared(p.click("calendar-button", "day-2027-03-05"))
    assert ("2027-03-05" in lines[0], "in a row" in lines[-1]) == (True, False)
    assert (p.value("daily-streak"), selected(p.click("calendar-button"), "day-")) == (
        2,
        ["day-2027-03-05"],
    )


def test_each_leg_is_shared_in_its_own_colour_and_only_whole_squares_are_earned(p):
    add(p, 10, "reflex", "match", star_score=99)
    lines = shared(add(p, 10, "higher-lower", star_score=9).click("daily-button"))
    assert [line[0] for line in lines[1:4]] == ["🟩", "🟦", "🟪"]
    assert 0.5 < p.value("daily-higher-lower-points") / 333 < 0.6
    assert lines[2].count("🟦") == 5


def test_the_calendar_shades_by_the_total_and_tells_a_day_played_on_time_from_a_late_one(p):
    add(p, 8, "higher-lower", star_score=8)
    add(p, 7, "higher-lower", star_score=99, played_at="2027-03-09T12:00:00+00:00").click(
        "daily-button", "calendar-button"
    )
    days = [widget(p, f"day-2027-03-0{n}") for n in (8, 7, 6)]
    assert [(day.text, day.art.on_time) for day in days] == [("8", True), ("7", False), ("6", None)]
    assert [day.control.spoken.split(". ", 1)[1] for day in days] == [
        "Played. 166 points.",
        "Played on another day. 333 points.",
        "Not played.",
    ]
    assert [day.art.share for day in days] == [0.166, 0.333, 0]


def test_another_month_is_entered_at_its_first_day_and_stays_open_once_a_day_is_chosen(p):
    p.click("daily-button", "calendar-button", "month-before")
    days = (w for w in p.app.scenes.widgets if w.role == "day")
    assert [day.id for day in days if day.control.tab_stop] == ["day-2027-02-01"]
    assert selected(p.click("day-2027-02-20", "calendar-button"), "day-") == ["day-2027-02-20"]
    assert "day-2027-03-10" in p.click("month-after")


def test_the_week_starts_on_the_day_that_the_language_has_it_start(p, monkeypatch):
    monkeypatch.setitem(p.services.t.cldr, "first_weekday", 6)
    p.click("daily-button", "calendar-button")
    assert [p[f"weekday-{n}"]["text"] for n in (0, 1)] == ["S", "M"]
    assert p["day-2027-03-07"]["rect"][0] < p["day-2027-03-08"]["rect"][0]


@pytest.mark.parametrize(("days", "after"), [(["08"], "08"), (["08", "10"], "11")])
def test_midnight_moves_the_screen_on_only_if_it_shows_today(p, days, after):
    p.click("daily-button")
    for day in days:
        p.click("calendar-button", f"day-2027-03-{day}")
    assert p.do("clock 2027-03-11T00:00:01").wait(1100).value("daily-date") == f"2027-03-{after}"


def test_the_menus_tile_starts_afresh_at_midnight(p):
    add(p, 9, "higher-lower").click("daily-button", "back-button")
    assert p["daily-button-line"]["text"] == "1 day in a row"
    p.do("clock 2027-03-11T00:00:01").wait(1100)
    assert p["daily-button-line"]["text"] == "New every day"


def test_a_leg_of_a_past_day_has_that_days_date_points_and_text(p):
    add(p, 8, "match").click(
        "daily-button", "calendar-button", "day-2027-03-08", "daily-higher-lower"
    )
    assert p.services.t.date(date(2027, 3, 8)) in p["round-label"]["text"]
    p.click("start-button").play_higher_lower(8).wait(600)
    assert (p.value("leg-points"), p["next-button"]["text"]) == (166, "Next game")
    assert "2027-03-08" in shared(p)[0]
    assert p.click("next-button").app.scenes.top.source.day == date(2027, 3, 8)
    assert p.do("key escape").scene == "daily"


def test_a_second_attempt_adds_no_points_but_can_share_the_first(p):
    p.click("daily-button", "daily-reflex", "start-button", "circle").wait(600)
    assert "leg-points" in p
    p.click("start-button", "circle").wait(600)
    assert ("leg-points" in p, "share-button" in p.details()) == (False, True)
    assert "practice" in p["occasion"]["text"]


def test_a_finished_run_is_celebrated_once_on_its_own_day(p, monkeypatch):
    add(p, 8, "higher-lower", "match").click("daily-button", "calendar-button", "day-2027-03-08")
    p.click("daily-start-button", "start-button", "circle").wait(600)
    effects, p.sounds = effects_started(p, monkeypatch), []
    p.click("next-button", "daily-reflex").do("key escape")
    assert (p.value("daily-date"), len(effects)) == ("2027-03-08", 1)
    assert p.sounds.count(AwardSound.FANFARE.value) == 1


def test_a_day_that_is_yet_to_come_says_so_and_totals_its_practice(play):
    p = play("--daily", "2990-01-02")
    assert "not come yet" in p["daily-rule"]["text"]
    p.click("daily-start-button", "start-button", "circle").wait(600)
    assert p.click("next-button").scene == "higher-lower"
    assert p.do("key escape")["daily-reflex"]["state"] == "done"


def test_the_milestones_of_a_streak():
    assert [n for n in range(301) if is_milestone(n)] == [3, 7, 14, 30, 50, 100, 200, 300]


@pytest.mark.parametrize(
    ("days", "words"), [((9,), "2 days in a row"), ((8, 9), "3 days in a row. Hooray!")]
)
def test_a_finished_run_cheers_a_milestone(p, days, words):
    for day in days:
        add(p, day, "higher-lower")
    assert add(p, 10).click("daily-button")["daily-streak"]["text"] == words


def test_home_runs_rank_the_finished_and_wait_for_the_next_who_is_not(store):
    star, ada, bo, cy = (
        store.players.all[0],
        *(store.players.add(n, "sun") for n in ("Ada", "Bo", "Cy")),
    )
    for player, points in ((star, 2), (ada, 9), (cy, 9)):
        for game in RULES:
            changes = {"star_score": points} if game == "higher-lower" else {}
            store.add(daily_record(game, TODAY, player=player.id, **changes))
    store.add(daily_record("match", TODAY, player=bo.id))
    home = HomeRuns(store, TODAY)
    assert [(place, player) for place, player, _ in home.ranked] == [(1, ada), (1, cy), (3, star)]
    assert home.next_player == bo


def test_one_press_hands_the_run_to_a_player_who_has_not_played(p):
    p.services.store.players.add("Ada", "sun")
    add(p, 10).click("daily-button")
    assert (p.value("home-1"), p.value("turn-button")) == (p.value("daily-total"), "Ada")
    p.click("turn-button", "start-button", "circle")
    latest = p.services.store.recent("reflex", 1)[0]
    assert (p.services.player.name, latest.player, latest.play_context) == (
        "Ada",
        p.services.player.id,
        "daily",
    )


def test_the_arrow_pauses_the_days_streak_and_then_keeps_it_for_later(p):
    p.click("daily-button", "daily-higher-lower", "start-button").answer().wait(1000)
    assert "resume-button" in p.click("menu-button")
    assert (p.click("menu-button").history(), "game-container" in p) == ([], False)
    p.click(*["daily-button"] * (p.scene == "menu"), "daily-higher-lower")
    assert p.value("score") == 1
    p.answer().wait(1000).click("end-button")
    assert [(each.play_context, each.result.score.value) for each in p.history()] == [("daily", 2)]
