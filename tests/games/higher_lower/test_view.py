"""What each mode of Higher or Lower shows, says and sounds."""

import pytest

from game.core.duel import SeatKey
from game.core.model import Score
from game.core.round import Round
from game.core.runner import RoundEvent
from game.countries.country import Country
from game.engine.ui.theme import Tone
from tests.support.simulation import RULES, seats
from tests.support.views import heard, shown, texts, view_of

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


@pytest.mark.parametrize(("pace", "words"), [(1, "15 seconds"), (3, "45 seconds")])
def test_the_rules_give_the_time_under_relaxed_timing(pace, words):
    assert asking(1, 2, pace=pace)[1].how_to()[1].title == words


@pytest.mark.parametrize(
    ("measure", "question", "unit", "more", "less"),
    [
        ("population", "More people, or fewer?", "people", "as many", "fewer"),
        ("area", "Larger, or smaller?", "km²", "as large", "smaller"),
        ("density", "More crowded, or less?", "people per km²", "as crowded", "less crowded"),
        ("income", "Richer, or poorer?", "dollars per person", "as much", "less"),
        ("Height", "Higher or lower?", "Height", "as much", "less"),
    ],
)
def test_each_measure_has_its_own_words(measure, question, unit, more, less):
    round, view = asking(10, 20, 10, measure=measure)
    assert view.how_to()[0].title == question
    for than in (more, less):
        round.play("higher")
        assert texts(shown(view.board()), "people", "ratio-caption") == [unit, than]
        round.advance(round.model.deadline())


@pytest.mark.parametrize(
    ("figure", "ratio"), [(109, "1.09×"), (110, "1.1×"), (990, "9.9×"), (1000, "10×"), (25, "4.0×")]
)
def test_a_closer_ratio_has_more_decimals(figure, ratio):
    round, view = asking(100, figure)
    assert "ratio" not in shown(view.board())
    round.play("higher")
    assert shown(view.board())["ratio"].text == ratio


@pytest.mark.parametrize(
    ("given", "other", "state", "speech", "sounds"),
    [
        ("higher", "lower", "success", "Correct", ["count", "right-1"]),
        ("lower", "higher", "error", "Wrong Answer", ["count", "wrong"]),
    ],
)
def test_the_verdict_is_on_the_button_that_was_pressed(given, other, state, speech, sounds):
    round, view = asking(10, 20, 30)
    assert heard(view, round.play(given)) == sounds
    widgets = shown(view.board())
    pressed, left = widgets[f"{given}-button"], widgets[f"{other}-button"]
    assert (pressed.state, pressed.speech, left.state, left.enabled) == (state, speech, None, False)
    assert widgets["timer"].art.right is (state == "success")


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
        assert heard(view, round.play("higher"))[-1] == sound
        assert shown(view.streak())["streak"].speech == speech
        round.advance(round.model.deadline())


@pytest.mark.parametrize(("pace", "hurry_at"), [(1, 10_000), (2, 25_000)])
def test_the_hurry_is_the_last_five_seconds_at_any_timing(pace, hurry_at):
    round, view = asking(1, 2, pace=pace)
    round.advance(hurry_at - 1)
    assert (heard(view, [RoundEvent.SECOND_PASSED]), view.gauge().art.hurry) == ([], False)
    round.advance(hurry_at)
    assert (heard(view, [RoundEvent.SECOND_PASSED]), view.gauge().art.hurry) == (["hurry"], True)
    assert (view.gauge().text, view.gauge().detail) == ("5", "Time 5 seconds")


def test_the_gauge_is_half_empty_after_half_of_the_relaxed_time():
    round, view = asking(1, 2, pace=2)
    round.advance(15_000)
    assert view.gauge().live_art().share == 0.5


@pytest.mark.parametrize(("given", "length"), [("higher", 1000), ("lower", 1500)])
def test_relaxed_timing_leaves_the_reveal_as_it_is(given, length):
    round, _ = asking(1, 2, 3, pace=3)
    round.play(given)
    assert round.model.deadline() == length


@pytest.mark.parametrize(("measure", "before"), [("population", ["FR", "DE"]), ("area", ["FR"])])
def test_the_map_hides_the_next_country_while_its_shape_would_tell(measure, before):
    round, view = asking(1, 2, measure=measure)

    def lit():
        return [pin.code for pin in shown(view.question_map())["map"].art.pins]

    assert lit() == before
    round.play("lower")
    assert lit() == ["FR", "DE"]


def test_the_bars_and_the_score_give_nothing_away():
    round, view = asking(10, 20, 30, best=7)
    assert 20 not in vars(shown(view.board())["bars"].art).values()
    round.play("higher")
    assert 20 in vars(shown(view.board())["bars"].art).values()
    stats = shown(*view.stats())
    assert (texts(stats, "score", "high-score"), stats["score"].art.delay_ms > 0) == (
        ["1", "7"],
        True,
    )


def test_flags_are_fetched_two_questions_ahead():
    round, view = asking(1, 2, 3, 4, 5, 6)
    asked_for = view.services.flags.asked_for
    assert set(asked_for) == {"FR", "DE", "IT", "ES"}
    view.react(round.play("higher") + round.advance(1000))
    assert set(asked_for) == {"FR", "DE", "IT", "ES", "PT"}


@pytest.mark.parametrize(
    ("mode", "headline"), [("practice", "Practice done"), ("quiz", "Quiz done")]
)
def test_an_untimed_round_ends_on_the_share_of_its_answers_that_were_right(mode, headline):
    round, view = asking(1, 2, 3, 4, 5, 6, mode=mode)
    answer(round, "lower", "higher", "lower")
    assert (view.gauge().text, view.gauge().speech, view.is_in_a_hurry) == (
        "4/5",
        "Question 4 of 5",
        False,
    )
    assert shown(view.streak())["streak"].value == 1
    round.play("end")
    widgets = shown(*view.result_rows(False), view.round_picture())
    assert texts(widgets, "message", "final-score", "round-picture") == [
        headline,
        "1 / 3",
        "Land DE, Land ES",
    ]
    assert (widgets["final-score"].speech, round.model.question_to_recall.next.code) == (
        "1 of 3 right",
        "ES",
    )


@pytest.mark.parametrize("mode", ["classic", "practice", "quiz"])
def test_every_answer_right_is_a_perfect_score(mode):
    round, view = asking(1, 2, 1, mode=mode)
    answer(round, "higher", "lower")
    widgets = shown(*view.result_rows(False), view.round_picture())
    assert texts(widgets, "alert-perfect-score", "round-picture-title") == [
        "Perfect Score",
        "Your run",
    ]


def test_a_duel_hides_each_answer_until_all_are_in():
    round, view = asking(1, 2, 3, mode="duel", seated=(1, 1, 1, 1))
    for seat, key in enumerate((SeatKey.UPPER, SeatKey.LOWER, SeatKey.UPPER, SeatKey.OTHER)):
        round.advance(1000 * seat)
        view.press(seat, key)
    assert [view.status(n).words for n in range(4)] == ["Answered", "Answered", "Answered", ""]
    assert [view.touch_buttons(n) is None for n in range(4)] == [True, True, True, False]
    assert heard(view, round.advance(15_000)) == ["right-1"]
    assert [view.status(n)[:3] for n in range(4)] == [
        ("Higher +12", Tone.SUCCESS, "scored"),
        ("Lower", Tone.ERROR, "wrong"),
        ("Higher +10", Tone.SUCCESS, "scored"),
        ("No answer", Tone.QUIET, "late"),
    ]
    said = [view.announcement(n).removeprefix(view.names[n]) for n in range(4)]
    assert said == [" scores: 12", ": Wrong Answer", " scores: 10", ": No answer"]
    widgets = shown(view.stage())
    assert (widgets["higher-key"].state, widgets["lower-key"].state) == ("success", None)
    assert texts(widgets, "progress", "timer") == ["Question 1 of 2", ""]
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
    view.pairs = {0: ["Q", "A"]}
    assert view.label(0).split() == ["Q:", "Higher", "·", "A:", "Lower"]
    shown(view.touch_buttons(1))["seat-2-lower"].control.action()
    assert round.model.answers == {1: ("lower", 0)}
