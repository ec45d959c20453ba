"""The daily run, through the real loop."""

from datetime import date

import pygame
import pytest

from tests.support import SAMPLES
from tests.support.simulation import RULES, daily_record


def deal_of(p):
    return p.model.dealt_values()


def on_day(p, day):
    return p.do(f"clock 2027-01-{day:02}T12:00:00")


def test_the_daily_deal_depends_on_the_date_alone(play):
    def deal(day, *options):
        return deal_of(play("higher-lower", "--daily", day, *options))

    own = "--countries", SAMPLES / "lists" / "class.csv", "--language", "uk", "--seed", "x"
    assert deal("2027-01-31") == deal("2027-01-31", *own) != deal("2027-02-01")
    assert [code for code, _ in deal("2027-01-31")[:3]] == ["TR", "CH", "IT"]


@pytest.mark.parametrize("way_out", ["menu", "close", "drop"])
def test_leaving_the_daily_board_puts_it_aside_to_go_on_from_the_same_move(play, way_out):
    p = play("match", "--daily").play_match(pairs=2)
    p.click(p.cards("down")[0])
    board = p.cards("matched"), p.cards("up"), p.value("turns-display")
    if way_out == "menu":
        assert p.click("menu-button")["daily-button-line"]["text"] == "New every day"
        assert "Underway" in p.click("daily-button")["daily-match"]["text"]
    elif way_out == "drop":
        assert p.play_table(SAMPLES / "lists" / "class.csv").scene == "higher-lower"
    p = play("match", "--daily")
    assert (p.cards("matched"), p.cards("up"), p.value("turns-display")) == board
    (record,) = p.play_match().history()
    assert (record.play_context, p.services.store.record(record.id) is not None) == ("daily", True)
    assert play("match", "--daily").play_match().history()[1].play_context == "daily-practice"


def test_a_daily_round_of_reflex_click_that_was_left_goes_on_after_a_pause(play):
    play("reflex", "--daily").click("start-button").play_reflex(hits=3, greens=1)
    p = play("reflex", "--daily")
    assert ("resume-button" in p, p.model.points) == (True, 3)
    p.click("resume-button").wait(15_000)
    assert [(r.play_context, r.result.score.value) for r in p.history()] == [("daily", 3)]


@pytest.mark.parametrize("reset", ["click reset-button", "key r", "pad y"])
def test_reset_in_a_daily_asks_first_and_then_deals_the_same_cards_as_practice(play, reset):
    p = play("match", "--daily")
    cards = deal_of(p)
    assert p.do(reset).scene == "match"  # nothing is at stake before the first card
    assert p.click("card-0").do(reset, "key return").cards("up") == ["card-0"]
    assert "Practice" not in p["round-label"]["text"]
    assert deal_of(p.do(reset).click("confirm-button")) == cards
    assert ("Practice" in p["round-label"]["text"], p.cards("up")) == (True, [])
    assert "Practice" in play("match", "--daily")["round-label"]["text"]


def test_screens_that_are_left_open_past_midnight_move_on_to_the_new_day(play):
    p = play().do("clock 2027-03-01T23:59:58").click("daily-button").wait(3000)
    assert p.value("daily-date") == "2027-03-02"
    p.do("clock 2027-03-02T23:59:58").click("daily-reflex").wait(3000)
    assert p.click("start-button", "circle").history()[0].day == "2027-03-03"


def test_a_daily_that_runs_past_midnight_stays_with_its_day(play):
    p = play().do("clock 2027-03-01T23:59:58").click("daily-button", "daily-reflex", "start-button")
    p.wait(11_000).click("start-button", "circle")
    assert [(r.day, r.play_context) for r in p.history()] == [
        ("2027-03-01", "daily"),
        ("2027-03-01", "daily-practice"),
    ]


def test_the_menu_shows_the_streak_and_a_clock_set_back_destroys_nothing(play):
    p = play()
    for day in (10, 11):
        on_day(p, day).click("daily-button", "daily-reflex", "start-button", "circle").to_menu()
    assert p["daily-button-line"]["text"] == "2 days in a row"
    assert [
        on_day(p.to_menu(), day).click("daily-button").value("daily-streak")
        for day in (3, 10, 12, 13)
    ] == [0, 2, 2, 0]


def test_the_shared_result_gives_no_answer_away_and_owns_up_to_relaxed_timing(play):
    play().set(pace=2.0)
    p = play("higher-lower", "--daily", "2027-01-31").click("start-button").play_higher_lower(8)
    p.details().click("share-button")
    assert pygame.scrap.get_text().splitlines() == [
        "Wits Arcade 2027-01-31",
        "⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛ Reflex Click: Not played",
        "🟦🟦🟦🟦🟦⬛⬛⬛⬛⬛ Higher or Lower: 8 points · More time ×2",
        "⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛ Match Color: Not played",
        "166 / 1,000",
    ]


def test_one_button_starts_the_run_and_one_leads_on_to_its_total(play):
    p = on_day(play(), 10).click("daily-button").do("key return", "key return")
    p.play_reflex(100, hits=8).wait(600).do("key return", "key return")
    p.play_higher_lower().wait(600).do("pad a").play_match().wait(600)
    assert p["next-button"]["text"] == "See total"
    assert (p.do("key return").scene, p.value("daily-total"), p.value("daily-streak")) == (
        "daily",
        1000,
        1,
    )
    assert ("daily-start-button" in p, p.click("calendar-button").value("day-2027-01-10")) == (
        False,
        "played",
    )
    assert [(r.setup.mode, r.play_context) for r in p.history()] == [("classic", "daily")] * 3
    assert p.to_menu()["daily-button-line"]["text"] == "1 day in a row"


def test_the_run_is_taken_up_at_the_first_leg_not_yet_played(play):
    play("reflex", "--daily").click("start-button", "circle")
    play("match", "--daily").click("card-0")
    p = play("--daily")
    assert ("daily-total" in p, p.click("daily-start-button").scene) == (False, "higher-lower")
    p.click("start-button").play_higher_lower(0).wait(600).click("next-button")
    assert (p.scene, p.cards("up")) == ("match", ["card-0"])


def test_a_run_that_goes_on_past_midnight_keeps_its_day(play):
    p = play().do("clock 2027-03-01T23:59:58").click("daily-button", "daily-start-button")
    p.click("start-button").wait(11_000).click("next-button", "start-button", "end-button")
    assert [record.day for record in p.history()] == ["2027-03-01"] * 2


def test_a_missed_day_is_played_from_the_calendar_and_earns_no_streak(play):
    p = on_day(play(), 2).click("daily-button", "calendar-button")
    assert not p["day-2027-01-03"]["enabled"]
    for steps in (["day-2027-01-01"], ["month-before", "day-2026-12-31"]):
        p.click(*steps, "daily-start-button", "start-button", "circle").do("key escape")
        assert (p.value("daily-streak"), p.click("calendar-button").value(steps[-1])) == (
            0,
            "played-late",
        )
    assert [record.day for record in p.history()] == ["2027-01-01", "2026-12-31"]


def test_days_that_are_played_ahead_earn_no_streak_either(play):
    on_day(play("reflex", "--daily", "2027-01-11"), 10).click("start-button", "circle")
    assert on_day(play(), 11).click("daily-button").value("daily-streak") == 0


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_the_calendar_has_no_edge_to_fall_off(play, day):
    p = play("--daily", day).click(
        "calendar-button", "month-before", "month-after", "month-after", "back-button"
    )
    assert p.value("daily-date") == day


def test_a_leg_that_is_paused_over_midnight_counts_for_the_streak(play):
    p = play().do("clock 2027-03-01T23:58:00").click("daily-button", "daily-reflex")
    p.click("start-button", "pause-button").do("clock 2027-03-02T00:01:00")
    p.click("resume-button").wait(3100).click("circle").do("key escape")
    assert (p.value("daily-streak"), p.click("calendar-button").value("day-2027-03-01")) == (
        1,
        "played",
    )


def test_a_leg_that_is_played_before_its_day_is_practice_and_stays_unspent(play):
    p = on_day(play("reflex", "--daily", "2990-01-02"), 10)
    assert "has not come yet" in p["occasion"]["text"]
    p.click("start-button", "circle").details().click("replay-button")
    p = play().do("clock 2990-01-02T12:00:00").click("daily-button")
    assert "Not played" in p["daily-reflex"]["text"]
    p.click("daily-reflex", "start-button", "circle").do("key escape")
    assert [record.play_context for record in p.history()] == ["daily-practice", "daily"]
    assert p.value("daily-streak") == 1


def test_the_code_of_tomorrows_leg_does_not_spend_it(play):
    p = play("reflex", "--daily", "2990-01-02").click("start-button", "circle").wait(600)
    pygame.scrap.put_text(p.detail("challenge-code"))
    p.to_menu().do("clock 2990-01-01T12:00:00").open_code_entry()
    p.do("key ctrl+v", "key return").click("start-button", "circle")
    p = play().do("clock 2990-01-02T12:00:00").click("daily-button", "daily-reflex")
    assert [record.play_context for record in p.click("start-button", "circle").history()] == [
        "daily-practice",
        "challenge-practice",
        "daily",
    ]


@pytest.mark.parametrize(("long_ago", "words"), [(-99, "best ever"), (99, "best this week")])
def test_a_best_ever_is_told_from_a_best_of_the_week(play, long_ago, words):
    p = play()
    for game in RULES:
        p.services.store.add(daily_record(game, date(2027, 1, 1), star_score=long_ago))
        p.services.store.add(daily_record(game, date(2027, 1, 19), star_score=-99))
        p.services.store.add(daily_record(game, date(2027, 1, 20), star_score=0))
    on_day(p, 20).click("daily-button")
    assert any(widget["text"].endswith(words) for widget in p.widgets.values())


def test_tab_enters_the_calendar_once_and_the_arrows_move_in_it(play):
    def focus():
        return next(id for id, widget in p.widgets.items() if widget["focused"])

    p = on_day(play(), 31).click("daily-button", "calendar-button").do("key tab")
    stops = [focus()]
    while p.do("key tab") and focus() != stops[0]:
        stops.append(focus())
    assert ([id for id in stops if id.startswith("day-")], len(stops) < 10) == (
        ["day-2027-01-31"],
        True,
    )
    while focus() != "day-2027-01-31":
        p.do("key tab")
    assert p.do("key up")["day-2027-01-24"]["focused"]


def test_a_leg_that_was_left_half_played_says_so(play):
    p = play().click("daily-button", "daily-start-button").begin().wait(500).click("menu-button")
    assert p["daily-start-button"]["text"] == "Go on"
    assert "Underway" in [widget["text"] for widget in p.widgets.values()]
