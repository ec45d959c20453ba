"""The figures that the games hand to their rings, bars, dots and pictures."""

import pytest

from game.core.duel import SeatKey
from game.core.model import Score
from game.core.round import Round
from game.core.runner import RoundEvent
from game.countries.country import Country
from game.games.reflex.model import GREEN, RED, Event
from tests.support.simulation import RULES, await_colour, new_duel, new_round, wait
from tests.support.views import board, heard, summary, view_of


def asking(*figures, mode="classic", best=None, **fields):
    rules = RULES["higher-lower"]
    items = tuple(
        Country(f"Land {n}", "", figure, "easy", figure, figure, "asia")
        ._replace(**fields)
        .to_json()
        for n, figure in enumerate(figures)
    )
    round = Round(rules.mode(mode).new_model(rules.new_setup(mode, {}, 1)._replace(items=items)))
    return round, view_of(round, best and Score(best))


def answer(round, *answers):
    for each in answers:
        round.play(each)
        round.advance(round.model.deadline())


def test_both_rings_of_reflex_click_drain_as_time_passes():
    round = new_round("reflex", "classic", 1)
    await_colour(round, GREEN)
    widgets = board(view_of(round))
    wait(round, 250)
    assert widgets["safe-ring"].live_art().share == pytest.approx(
        1 - 250 / (round.model.stretches[1] - 400)
    )
    assert widgets["timer-ring"].live_art().share == pytest.approx(1 - round.model.now / 10_000)


def test_a_mode_without_a_timer_draws_no_ring():
    assert board(view_of(new_round("reflex", "survival", 1)))["timer-ring"].art is None


@pytest.mark.parametrize(
    ("mode", "lit", "count"), [("classic", 0, 15), ("reaction", 0, 5), ("survival", 3, 3)]
)
def test_there_is_a_pip_for_each_point_trial_or_life(mode, lit, count):
    pips = board(view_of(new_round("reflex", mode, 1)))["lives" if mode == "survival" else "pips"]
    assert (pips.value, pips.art.full if mode == "survival" else pips.art.count) == (lit, count)


@pytest.mark.parametrize("ends_on_red", [True, False])
def test_the_picture_of_a_round_has_its_colours_its_hits_and_its_end(ends_on_red):
    round = new_round("reflex", "classic", 1)
    await_colour(round, GREEN)
    green_at = round.model.now
    wait(round, 300)
    round.play("hit")
    await_colour(round, RED)
    round.play("hit") if ends_on_red else wait(round, 10_000)
    art = summary(view_of(round))["timeline"].art
    assert (art.colours[:2], art.hits) == (((0, RED), (green_at, GREEN)), (green_at + 300,))
    assert (art.length_ms, art.ended_on_red) == (round.model.now, ends_on_red)


def test_the_circle_cannot_be_hit_during_the_count_in_which_is_spoken():
    view = view_of(new_round("reflex", "classic", 1))
    view.round.count_in = 2
    circle = board(view)["circle"]
    assert (circle.enabled, circle.state, circle.speech) == (False, "neutral", "2")


def test_every_hit_squashes_the_circle_even_when_it_is_no_reaction():
    round = new_round("reflex", "classic", 1)
    view, keys = view_of(round), []
    await_colour(round, GREEN)
    for _ in range(3):
        round.play("hit")
        keys.append(board(view)["circle"].animation_key)
    assert keys[0] < keys[1] < keys[2]


@pytest.mark.parametrize(("lost_to_friend", "claims_a_win"), [(False, True), (True, False)])
def test_fifteen_hits_are_no_win_against_a_quicker_friend(lost_to_friend, claims_a_win):
    round = new_round("reflex", "classic", 1)
    await_colour(round, GREEN)
    for _ in range(15):
        round.play("hit")
    view = view_of(round)
    view.round.lost_to_friend = lost_to_friend
    assert ("win" in summary(view)["message"].text.lower()) is claims_a_win


def test_a_reflex_duel_has_five_dots_and_its_pitch_follows_the_scorer():
    round = new_duel("reflex", 1, 1)
    view = view_of(round)
    round.model.earned.update({0: 1, 1: 3})
    await_colour(round, GREEN)
    assert heard(view, round.play("hit 2")) == ["hit-12"]
    assert heard(view, [Event.PRESSED]) == []
    dots = board(view)["seat-2-points"]
    assert (dots.value, dots.art.count) == (4, 5)
    assert [view._status(seat).is_lit for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("mode", ["practice", "quiz"])
def test_the_gauge_of_an_untimed_round_fills_with_the_questions(mode):
    round, view = asking(1, 2, 3, 4, 5, mode=mode)
    shares = []
    for given in ("higher", "lower", "higher", "lower"):
        shares.append(board(view)["progress"].art.share)
        answer(round, given)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_the_gauge_is_full_again_for_the_next_question_and_still_during_a_verdict():
    round, view = asking(1, 2, 3)
    round.advance(12_000)
    round.play("higher")
    round.advance(12_900)
    assert (board(view)["timer"].art.share, board(view)["timer"].live_art) == (0.2, None)
    round.advance(13_000)
    assert (board(view)["timer"].art.share, board(view)["timer"].art.hurry) == (1, False)


@pytest.mark.parametrize(
    ("pace", "time", "share", "hurry"),
    [(1, 0, 1, False), (1, 9000, 0.4, False), (1, 12_000, 0.2, True), (2, 0, 1, False)],
)
def test_a_duels_gauge_drains_and_is_never_more_than_full(pace, time, share, hurry):
    round = new_duel("higher-lower", pace, pace)
    round.advance(time)
    art = board(view_of(round))["timer"].art
    assert (art.share, art.hurry) == (share, hurry)


def test_a_duels_timer_goes_on_with_the_relaxed_seat_once_the_other_has_answered():
    round = new_duel("higher-lower", 1, 2)
    view = view_of(round)
    before = board(view)["timer"].value
    view.press(0, SeatKey.UPPER)
    assert (before, board(view)["timer"].value) == (15, 30)


def test_a_duels_right_answer_climbs_in_pitch_with_the_question():
    round = new_duel("higher-lower", 1, 1)
    view, sounds = view_of(round), []
    for _ in range(2):
        round.play("higher 1")
        sounds += heard(view, round.play("lower 2"))
        round.advance(round.model.deadline())
    assert sounds == ["right-1", "right-2"]


def test_a_duel_fetches_its_first_flags_beforehand():
    view = view_of(new_duel("higher-lower", 1, 1))
    view.intro()
    assert view.round.services.flags.asked_for == [
        each.code for each in view.round.model.countries[:4]
    ]


@pytest.mark.parametrize(
    ("level", "quickest", "slowest"),
    [("easy", 3500, 7000), ("medium", 2500, 5000), ("hard", 1500, 3000)],
)
def test_the_computer_thinks_anew_about_each_question(level, quickest, slowest):
    round, times = new_duel("higher-lower", level, level), []
    while not round.model.over:
        times += [each.next_move_at() - round.model.asked_at for each in round.computers]
        round.advance(round.model.asked_at + slowest)
        round.advance(round.model.deadline())
    assert quickest <= min(times) <= max(times) <= slowest
    assert len(set(times)) > 15


@pytest.mark.parametrize("last", ["lower", "end", ""])
def test_the_picture_of_a_run_is_its_last_pair_as_bars(last):
    round, view = asking(1, 2, 8, 9, 10)
    answer(round, "higher")
    round.play(last)
    round.advance(60_000)
    widgets = summary(view)
    assert [widgets[f"bar-{side}"].art.share for side in ("known", "next")] == [0.25, 1]
    assert widgets["relation"].text == "Land 2: About 4 times as many"


def test_each_card_has_its_own_country_flag_and_figure():
    round = new_round("higher-lower", "classic", 1)
    known, following, _ = round.model.question
    round.play("higher")
    widgets = board(view_of(round))
    for part, field in (("flag", "code"), ("country", "code"), ("population", "figure")):
        assert widgets[f"{part}-known"].value == getattr(known, field)
        assert widgets[f"{part}-next"].value == getattr(following, field)


def test_up_answers_higher_and_down_lower():
    widgets = board(asking(1, 2)[1])
    shortcuts = [widgets[f"{id}-button"].control.shortcut for id in ("higher", "lower")]
    assert shortcuts == ["up", "down"]


def test_a_question_that_ran_out_of_time_reveals_its_figure_and_its_place():
    round, view = asking(1, 2, measure="area")
    round.advance(15_000)
    widgets = board(view)
    assert (widgets["population-next"].value, len(widgets["map"].art.pins)) == (2, 2)


def test_a_figure_of_another_measure_is_spoken_with_its_unit_and_shown_with_its_year():
    widgets = board(asking(5, 9, measure="income", year=2021)[1])
    assert (
        widgets["country-next"].speech == "Land 0 5 dollars per person. Land 1: richer, or poorer?"
    )
    assert widgets["unit-known"].text.endswith("2021")


@pytest.mark.parametrize(("region", "has_map"), [("asia", True), ("", False)])
def test_a_table_of_things_that_are_no_countries_has_no_map(region, has_map):
    assert bool(board(asking(1, 2, region=region)[1])["map"].art) is has_map


def test_an_untimed_round_never_hurries():
    _, view = asking(1, 2, mode="practice")
    assert heard(view, [RoundEvent.SECOND_PASSED]) == []


def test_a_wrong_answer_just_after_passing_the_best_does_not_announce_it_again():
    round, view = asking(1, 2, 3, 4, 5, best=1)
    answer(round, "higher", "higher")
    view.round.services.effects.take()
    assert heard(view, round.play("lower")) == ["wrong"]
    assert (board(view)["score"].speech, view.round.services.effects.take()) == ("", [])
