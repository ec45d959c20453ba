"""What each mode of Higher or Lower shows, says and sounds."""

import pytest

from game.core.duel import SeatKey
from game.core.model import Score
from game.core.round import Round
from game.core.runner import RoundEvent
from game.countries.country import Country
from game.engine.ui.theme import Tone
from game.round.mode_view import SeatControls
from tests.support.simulation import RULES, seats
from tests.support.views import board, heard, names, summary, texts, view_of

CODES = "FR", "DE", "IT", "ES", "PT", "NL"


def asking(*figures, mode="classic", pace=1, best=None, measure="population", seated=()):
    rules = RULES["higher-lower"]
    items = tuple(
        Country(f"Land {code}", code, n, "easy", n, n, "europe", measure).to_json()
        for code, n in zip(CODES, figures, strict=False)
    )
    setup = rules.new_setup(mode, {}, 1)._replace(items=items, pace=pace, seats=seats(*seated))
    round = Round(rules.mode(mode).new_model(setup))
    return round, view_of(round, best and Score(best))


def answer(round, *answers):
    for each in answers:
        round.play(each)
        round.advance(round.model.deadline())


@pytest.mark.parametrize(
    ("measure", "question", "unit", "more", "less"),
    [
        ("population", "Which has more people?", "people", "twice as many", "half as many"),
        ("area", "Which is larger?", "km²", "twice as large", "half as large"),
        ("density", "Which is more crowded?", "people per km²", "twice as high", "half as high"),
        ("income", "Which is richer?", "dollars per person", "twice as high", "half as high"),
        ("Height", "Height: Which is higher?", "Height", "twice as high", "half as high"),
    ],
)
def test_each_measure_has_its_own_words(measure, question, unit, more, less):
    round, view = asking(10, 20, 10, measure=measure)
    assert view.intro().steps[0].words == f"{question} One mistake ends it."
    for than in (more, less):
        round.play("higher")
        assert texts(board(view), "unit-next", "ratio") == [
            unit,
            f"{round.model.question.next.name}: About {than}",
        ]
        round.advance(round.model.deadline())


@pytest.mark.parametrize(
    ("figure", "words", "ratio"),
    [
        (100, "Exactly the same", 1),
        (134, "Slightly more", 1.34),
        (135, "Quite a lot more", 1.35),
        (180, "About twice as many", 1.8),
        (250, "About 3 times as many", 2.5),
        (12_345, "About 120 times as many", 123.45),
        (80, "Slightly fewer", 1.25),
        (50, "About half as many", 2),
        (25, "About 4 times fewer", 4),
    ],
)
def test_the_reveal_says_the_relation_in_words(figure, words, ratio):
    round, view = asking(100, figure)
    assert "ratio" not in board(view)
    round.play("higher")
    said = board(view)["ratio"]
    assert (said.text, said.value) == (f"Land DE: {words}", ratio)


def test_the_known_figures_digits_do_not_betray_a_close_pair_before_the_answer():
    round, view = asking(49_100_000, 49_400_000)
    ids = "population-known", "population-next"
    assert texts(board(view), *ids) == ["49 million", None]
    round.play("higher")
    widgets = board(view)
    assert texts(widgets, *ids) == ["49.1 million", "49.4 million"]
    assert [widgets[id].value for id in ids] == [49_100_000, 49_400_000]


@pytest.mark.parametrize(
    ("measure", "asked"),
    [
        ("population", "more people, or fewer?"),
        ("area", "larger, or smaller?"),
        ("Height", "higher, or lower?"),
    ],
)
def test_the_question_is_stated_and_no_widget_differs_by_its_answer(measure, asked):
    higher, lower = (board(asking(10, figure, measure=measure)[1]) for figure in (20, 5))
    assert higher["asked"].text == f"Land DE: {asked}"
    assert [id for id in higher if not higher[id].looks_like(lower[id])] == []


def test_the_buttons_stand_apart_from_the_cards_and_from_each_other():
    widgets = board(asking(10, 20)[1])
    card, higher, lower = (
        widgets[id].rect for id in ("card-next", "higher-button", "lower-button")
    )
    assert min(higher.x - card.x - card.w, lower.y - higher.y - higher.h) >= 28


def test_the_old_card_slides_out_as_the_next_question_comes():
    round, view = asking(10, 20, 30)
    round.play("higher")
    view.on_events(round.advance(1000))
    assert [effect.country.code for effect in view.round.services.effects.take()] == ["FR"]


@pytest.mark.parametrize(
    ("given", "other", "state", "speech", "sounds"),
    [
        ("higher", "lower", "success", "Correct", ["right-1"]),
        ("lower", "higher", "error", "Wrong Answer", ["wrong"]),
    ],
)
def test_the_verdict_is_on_the_button_that_was_pressed(given, other, state, speech, sounds):
    round, view = asking(10, 20, 30)
    assert heard(view, round.play(given)) == sounds
    widgets = board(view)
    pressed, left = widgets[f"{given}-button"], widgets[f"{other}-button"]
    assert (pressed.state, pressed.speech, left.state, left.enabled) == (state, speech, None, False)


@pytest.mark.parametrize(
    ("best", "sounds", "announced"),
    [
        (None, ["right-1", "right-2", "right-3", "right-4"], ["", "", "", ""]),
        (2, ["right-1", "right-2", "passed-best", "right-4"], ["", "", "New High Score", ""]),
    ],
)
def test_the_best_is_passed_once_and_not_by_equalling_it(best, sounds, announced):
    round, view = asking(1, 2, 3, 4, 5, 6, best=best)
    for sound, speech in zip(sounds, announced, strict=True):
        assert heard(view, round.play("higher"))[0] == sound
        assert board(view)["score"].speech == speech
        round.advance(round.model.deadline())


@pytest.mark.parametrize(("pace", "hurry_at"), [(1, 10_000), (2, 25_000)])
def test_the_hurry_is_the_last_five_seconds_at_any_timing(pace, hurry_at):
    round, view = asking(1, 2, pace=pace)
    round.advance(hurry_at - 1)
    assert (heard(view, [RoundEvent.SECOND_PASSED]), board(view)["timer"].art.hurry) == ([], False)
    round.advance(hurry_at)
    assert (heard(view, [RoundEvent.SECOND_PASSED]), board(view)["timer"].art.hurry) == (
        ["hurry"],
        True,
    )
    assert (board(view)["timer"].text, board(view)["timer"].detail) == ("5", "Time 5 seconds")


def test_the_gauge_is_half_empty_after_half_of_the_relaxed_time():
    round, view = asking(1, 2, pace=2)
    round.advance(15_000)
    assert board(view)["timer"].live_art().share == 0.5


@pytest.mark.parametrize(("given", "length"), [("higher", 1000), ("lower", 1500)])
def test_relaxed_timing_leaves_the_reveal_as_it_is(given, length):
    round, _ = asking(1, 2, 3, pace=3)
    round.play(given)
    assert round.model.deadline() == length


@pytest.mark.parametrize(("measure", "before"), [("population", ["FR", "DE"]), ("area", ["FR"])])
def test_the_map_hides_the_next_country_while_its_shape_would_tell(measure, before):
    round, view = asking(1, 2, measure=measure)

    def lit():
        return [pin.code for pin in board(view)["map"].art.pins]

    assert lit() == before
    round.play("lower")
    assert lit() == ["FR", "DE"]


def test_the_header_has_the_score_and_the_best():
    round, view = asking(10, 20, 30, best=7)
    round.play("higher")
    assert texts(board(view), "score", "high-score") == ["1", "7"]


def test_flags_are_fetched_two_questions_ahead():
    round, view = asking(1, 2, 3, 4, 5, 6)
    view.intro()
    asked_for = view.round.services.flags.asked_for
    assert set(asked_for) == {"FR", "DE", "IT", "ES"}
    view.on_events(round.play("higher") + round.advance(1000))
    assert set(asked_for) == {"FR", "DE", "IT", "ES", "PT"}


@pytest.mark.parametrize("mode", ["practice", "quiz"])
def test_an_untimed_round_ends_on_the_share_of_its_answers_that_were_right(mode):
    round, view = asking(1, 2, 3, 4, 5, 6, mode=mode)
    answer(round, "lower", "higher", "lower")
    gauge = board(view)["progress"]
    assert (gauge.text, gauge.speech, gauge.art.hurry) == ("4/5", "Question 4 of 5", False)
    round.play("end")
    widgets = summary(view)
    assert texts(widgets, "message", "final-score") == ["Round complete", "1"]
    assert (view.summary().number.unit, widgets["country-next"].value) == ("of 3", "ES")


@pytest.mark.parametrize("mode", ["classic", "practice", "quiz"])
def test_every_answer_right_is_a_perfect_score(mode):
    round, view = asking(1, 2, 1, mode=mode)
    answer(round, "higher", "lower")
    widgets = summary(view)
    assert (widgets["alert-perfect-score"].text, widgets["final-score"].value) == (
        "Perfect Score",
        2,
    )


def test_a_duel_hides_each_answer_until_all_are_in():
    round, view = asking(1, 2, 3, mode="duel", seated=(1, 1, 1, 1))
    for seat, key in enumerate((SeatKey.UPPER, SeatKey.LOWER, SeatKey.UPPER, SeatKey.OTHER)):
        round.advance(1000 * seat)
        view.press(seat, key)
    assert [view._status(n).words for n in range(4)] == ["Answered", "Answered", "Answered", ""]
    assert [view._status(n).touch_buttons is None for n in range(4)] == [True, True, True, False]
    assert heard(view, round.advance(15_000)) == ["right-1"]
    assert [view._status(n)[:3] for n in range(4)] == [
        ("Higher +12", Tone.SUCCESS, "scored"),
        ("Lower", Tone.ERROR, "wrong"),
        ("Higher +10", Tone.SUCCESS, "scored"),
        ("No answer", Tone.QUIET, "late"),
    ]
    said = [view._status(n).speech.removeprefix(names(view)[n]) for n in range(4)]
    assert said == [" scores: 12", ": Wrong Answer", " scores: 10", ": No answer"]
    widgets = board(view)
    assert widgets["ratio"].text == "Land DE: About twice as many"
    assert texts(widgets, "progress", "timer") == ["Question 1 of 2", "0"]
    assert round.model.deadline() == 17_800


def test_a_duel_sounds_each_answer_the_last_seconds_and_a_question_that_nobody_knew():
    round, view = asking(1, 2, 3, mode="duel", seated=(1, 1))
    assert heard(view, round.play("lower 1")) == ["press"]
    for time, sounds in ((9999, []), (10_000, ["hurry"])):
        round.advance(time)
        assert heard(view, [RoundEvent.SECOND_PASSED]) == sounds
    assert heard(view, [*round.play("lower 2"), RoundEvent.SECOND_PASSED]) == ["wrong"]


def test_a_seats_keys_and_arrows_are_labelled_with_what_they_answer():
    round, view = asking(1, 2, mode="duel", seated=(1, 1))
    view.round.controls = SeatControls(touching=[1], pairs={0: ["Q", "A"]})
    assert board(view)["seat-1-label"].text.split() == ["Q", "Higher", "·", "A", "Lower"]
    board(view)["seat-2-lower"].control.action()
    assert round.model.answers == {1: ("lower", 0)}
