"""The calendar, and what the daily screen says of the day that is chosen in it."""

import pytest


@pytest.fixture
def p(play):
    return play().do("clock 2027-03-10T12:00:00").click("daily-button")


def lose_reflex(p):
    return p.click("daily-reflex", "start-button", "circle").wait(600).do("key escape")


def test_days_up_to_today_can_be_chosen_and_no_later_month(p):
    p.click("calendar-button")
    assert [p[f"day-2027-03-{n}"]["enabled"] for n in ("09", "10", "11")] == [True, True, False]
    months = [p.click(id)["month"]["text"] for id in ("month-after", "month-before", "month-after")]
    assert months == ["March 2027", "February 2027", "March 2027"]


def test_a_monday_and_a_sunday_stand_under_their_own_letters(p):
    p.click("calendar-button")
    for day, column, letter in (("01", 0, "M"), ("07", 6, "S")):
        x, _, width, _ = p[f"day-2027-03-{day}"]["rect"]
        assert p[f"weekday-{column}"]["text"] == letter
        assert x <= p[f"weekday-{column}"]["rect"][0] < x + width


def test_the_rule_under_the_legs_fits_the_day(p):
    def rule():
        return p["daily-rule"]["text"]

    assert rule().endswith("Your first try counts.")
    lose_reflex(p).do("clock 2027-03-11T12:00:00").wait(1100).click(
        "calendar-button", "day-2027-03-10"
    )
    assert (rule(), p["daily-start-button"]["text"]) == (
        "This day counts for your streak.",
        "Go on",
    )
    lose_reflex(p.click("calendar-button", "day-2027-03-08"))
    assert rule() == "A day counts for the streak only if it is played on that day."
    assert (p.value("daily-date"), p.click("calendar-button")["day-2027-03-08"]["state"]) == (
        "2027-03-08",
        "selected",
    )
    assert (p.click("day-2027-03-11")["daily-start-button"]["text"], "share-button" in p) == (
        "Start the run",
        False,
    )


def test_the_run_ticks_the_days_of_the_last_week_that_count(p):
    lose_reflex(lose_reflex(p).click("calendar-button", "day-2027-03-08"))
    week = next(widget for widget in p.app.scenes.widgets if widget.id == "daily-week")
    assert week.art.days == (*((day, False) for day in range(4, 10)), (10, True))
    assert p.click("back-button")["daily-button-line"]["text"] == "1 day in a row"


def test_the_run_shows_today_alone_and_back_from_the_calendar_changes_nothing(p):
    assert [id for id in p.widgets if id.startswith("day-")] == []
    assert (
        p.click("calendar-button", "month-before", "back-button").value("daily-date")
        == "2027-03-10"
    )
