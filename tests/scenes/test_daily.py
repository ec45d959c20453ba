"""The daily challenge, through the real loop."""

from datetime import UTC, datetime

import pygame

from tests.support import SAMPLES
from tests.support.simulation import RULES


def deal_of(p):
    return p.model.deal()


def on_day(p, day):
    p.services.now = lambda: datetime(2027, 1, day, 12, tzinfo=UTC)
    return p


def test_the_daily_deal_depends_on_the_date_alone(play):
    def deal(day, *options):
        return deal_of(play("higher-lower", "--daily", day, *options))

    own = "--countries", SAMPLES / "lists" / "class.csv", "--language", "uk", "--seed", "x"
    assert deal("2027-01-31") == deal("2027-01-31", *own) != deal("2027-02-01")
    assert [code for code, _ in deal("2027-01-31")[:3]] == ["PH", "MY", "PK"]


def test_leaving_a_daily_does_not_buy_a_second_attempt(play):
    play("match", "--daily").click("card-0")
    p = play("match", "--daily").play_match()
    assert (p.history()[0].occasion, "best-result" in p) == ("daily-practice", False)


def test_reset_in_a_daily_deals_the_same_cards_as_practice(play):
    p = play("match", "--daily")
    cards = deal_of(p)
    assert "Practice" not in p["round-label"]["text"]
    assert deal_of(p.click("card-0", "reset-button")) == cards
    assert "Practice" in p["round-label"]["text"]


def test_the_menu_shows_the_days_progress_and_a_clock_set_back_destroys_nothing(play):
    p = play()
    for day in (10, 11):
        on_day(p, day).click(
            "daily-button", "daily-reflex", "start-button", "circle", "menu-button"
        )
    assert (
        p["daily-status"]["text"]
        == f"1 of {len(RULES)} done today (Reflex Click) · 2 days in a row"
    )
    assert [
        on_day(p, day).click("daily-button", "back-button").value("daily-status")
        for day in (3, 10, 12, 13)
    ] == [0, 2, 2, 0]


def test_the_shared_result_gives_no_answer_away_and_owns_up_to_relaxed_timing(play):
    play().set(pace=2.0)
    p = play("higher-lower", "--daily", "2027-01-31").click("start-button").play_higher_lower(2)
    p.wait(500).click("share-button")
    assert pygame.scrap.get_text().splitlines()[:4] == [
        "Wits Arcade 2027-01-31",
        "Reflex Click: Not played",
        "Higher or Lower: 2 points · Relaxed ×2",
        "Match Color: Not played",
    ]
