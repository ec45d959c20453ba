from datetime import date, timedelta

import pytest

from game.core.daily import twist_seed
from game.core.round import Round
from game.countries.builtin import MEASURES, read_data
from game.countries.country import REGIONS
from game.features.daily.twist import TwistRound, twist_of, twist_stars
from game.features.daily.wording import share_text
from tests.support.simulation import FIRST_GAMES, daily_record
from tests.support.skills import ORDINARY, play_as

DAYS = [date(2026, 11, 1) + timedelta(n) for n in range(400)]


def kind_of(day):
    twist = twist_of(day, FIRST_GAMES)
    return twist.mode, *twist.setup(0).options.items()


def test_no_twist_comes_back_within_three_weeks():
    kinds = list(map(kind_of, DAYS))
    assert all(kind not in kinds[n + 1 : n + 22] for n, kind in enumerate(kinds))


def test_twists_have_every_mode_measure_region_and_deck():
    kinds = set(map(kind_of, DAYS))
    modes = {mode for rules in FIRST_GAMES for mode in rules.solo_modes if not mode.uses_history}
    assert {kind[0] for kind in kinds} == modes
    values = {value for kind in kinds for _, value in kind[1:]}
    assert {
        *MEASURES,
        *REGIONS,
        "colours",
        "flags",
        "names",
        "animals",
        "capitals",
        "outlines",
    } <= values


def test_a_later_list_changes_no_earlier_day(monkeypatch):
    before, lists = list(map(kind_of, DAYS)), read_data("twists")
    monkeypatch.setitem(lists, DAYS[200].isoformat(), [{"mode": "reflex/beat"}])
    after = list(map(kind_of, DAYS))
    assert after[:200] == before[:200] and after[200:] != before[200:]


@pytest.mark.parametrize("day", DAYS[30:58], ids=str)
def test_a_twist_is_dealt_as_it_says_and_can_be_played(store, day):
    source = TwistRound(store, day, day)
    setup, mode = source.deal(1.0), source.twist.mode
    assert source.twist.options.items() <= setup.options.items()
    assert play_as(Round(mode.new_model(setup)), ORDINARY).model.over


def test_the_twist_follows_the_legs_counts_once_and_shows_its_stars(play):
    p = play().do("clock 2026-12-29T12:00:00").click("daily-button")
    assert "twist-button" not in p
    for rules in FIRST_GAMES:
        p.services.store.add(daily_record(rules.id, date(2026, 12, 29)))
    total = p.click("back-button", "daily-button").value("daily-total")
    for play_context in ("twist", "daily-practice"):
        p.click("twist-button").play_match().wait(600)
        assert (p.history()[-1].play_context, p.history()[-1].rank) == (play_context, None)
        p.click("next-button")
    stars = twist_stars(p.services.store, date(2026, 12, 1))[date(2026, 12, 29)]
    assert stars >= 1 and p.value("daily-total") == total
    assert p.click("calendar-button").app.scenes.top.stars == {date(2026, 12, 29): stars}
    assert p.to_menu().value("player-button-stars") == p.click("records-button").value("star-count")
    assert p.value("star-count") == stars + p.services.store.stars_by_game().total()
    text = share_text(p.services.t, p.services.store, date(2026, 12, 29), date(2026, 12, 29))
    assert f"{'⭐' * stars:⬛<3} Daily twist: Shuffle" in text
    p.services.store.eraser.erase_history(p.services.player, date(2026, 12, 29))
    p.services.store.eraser.erasures.clear()
    assert (
        TwistRound(p.services.store, date(2026, 12, 29), date(2026, 12, 29))
        .play_context()
        .is_practice
    )


def test_a_days_twist_has_the_same_seed_in_every_version():
    assert [twist_seed(date(2027, 3, day)) for day in (1, 2)] == [44227234, 28479086]


def test_no_twist_since_2027_is_a_round_that_a_start_offers_as_it_is():
    for day in (date(2027, 1, 1) + timedelta(n) for n in range(60)):
        twist = twist_of(day, FIRST_GAMES)
        assert twist.setup(0) != twist.rules.new_setup(twist.mode.id, {}), day
