"""What each mode of Higher or Lower shows, says and sounds."""

import pytest

from game.core.duel import SeatKey
from game.core.model import Score
from game.core.round import Round
from game.core.runner import RoundEvent
from game.countries.country import Country
from game.engine.ui.theme import Tone
from game.games.higher_lower.art import COUNT_MS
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


@pytest.mark.parametrize(
    ("measure", "question", "unit", "more", "less"),
    [
        ("population", "Which has more people?", "people", "twice as many", "half as many"),
        ("area", "Which is larger?", "km²", "twice as large", "half as large"),
        ("density", "Which is more crowded?", "people per km²", "twice as high", "half as high"),
        ("income", "Which is richer?", "dollars per person", "twice as high", "half as high"),
        ("Height", "Which is higher?", "Height", "twice as high", "half as high"),
    ],
)
def test_each_measure_has_its_own_words(measure, question, unit, more, less):
    round, view = asking(10, 20, 10, measure=measure)
    assert view.how_to()[0].words == f"{question} 15 seconds each. One mistake ends it."
    for than in (more, less):
        round.play("higher")
        assert texts(shown(view.board()), "people", "ratio") == [unit, f"About {than}"]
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
    assert "ratio" not in shown(view.board())
    round.play("higher")
    said = shown(view.board())["ratio"]
    assert (said.text, said.value) == (words, ratio)


def test_the_known_figures_digits_do_not_betray_a_close_pair_before_the_answer():
    round, view = asking(49_100_000, 49_400_000)
    ids = "population-known", "population-next"
    assert texts(shown(view.board()), *ids) == ["49 million", None]
    round.play("higher")
    widgets = shown(view.board())
    assert texts(widgets, *ids) == ["49.1 million", "49.4 million"]
    assert [widgets[id].value for id in ids] == [49_100_000, 49_400_000]


def test_the_last_pair_stays_in_sight_while_the_next_is_asked():
    round, view = asking(2_000_000, 30_000_000, 500, 7)
    assert view.last_pair() is None
    for given, words in (("higher", "2 million < 30 million"), ("lower", "30 million > 500")):
        answer(round, given)
        assert shown(view.last_pair())["last-pair"].text.split() == words.split()


def test_the_mascot_gives_no_answer_away():
    higher, lower = (shown(asking(10, figure)[1].board())["mascot"] for figure in (20, 5))
    assert (higher.state, higher.art, higher.rect) == ("thinking", lower.art, lower.rect)
    round, view = asking(10, 20)
    round.play("lower")
    assert shown(view.board())["mascot"].art.delay_ms == COUNT_MS


@pytest.mark.parametrize(
    ("given", "best", "mood", "last_sound"),
    [
        (["higher"] * 4, None, "happy", "right-4"),
        (["higher"] * 5, None, "cheering", "voice-cheer"),
        (["higher"] * 3, 2, "proud", "voice-proud"),
        (["lower"], None, "wincing", "wrong"),
    ],
)
def test_a_streak_a_best_and_a_miss_each_have_their_mood_and_sound(given, best, mood, last_sound):
    round, view = asking(1, 2, 3, 4, 5, 6, best=best)
    answer(round, *given[:-1])
    assert (heard(view, round.play(given[-1]))[-1], view.mood) == (last_sound, mood)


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
        assert heard(view, round.play("higher"))[1] == sound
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


def test_the_score_gives_nothing_away():
    round, view = asking(10, 20, 30, best=7)
    round.play("higher")
    stats = shown(*view.stats(), view.best_stat())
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
    widgets = shown(view.headline_row(), view.final_score(), view.verdict())
    assert texts(widgets, "message", "final-score", "final-score-unit") == [headline, "1", "of 3"]
    assert widgets["missed"].detail == "What you missed: Land DE, Land ES"
    assert (widgets["final-score"].speech, round.model.question_to_recall.next.code) == (
        "1 of 3 right",
        "ES",
    )


@pytest.mark.parametrize("mode", ["classic", "practice", "quiz"])
def test_every_answer_right_is_a_perfect_score(mode):
    round, view = asking(1, 2, 1, mode=mode)
    answer(round, "higher", "lower")
    widgets = shown(view.headline_row(), view.final_score(), view.verdict())
    assert (widgets["alert-perfect-score"].text, widgets["streak"].value) == ("Perfect Score", 2)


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
    assert widgets["truth"].text == "Higher"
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
