"""The rules of Higher or Lower."""

import pytest

from game.core.model import Setup
from game.core.round import Move, Round
from game.countries.country import Country, is_fair
from game.games.higher_lower.model import Event, Question, Streak
from game.games.higher_lower.modes.practice import Practice
from tests.support.simulation import ending, new_round


def places(*figures):
    return tuple(Country(f"Place {i}", "", n, "medium", n, n) for i, n in enumerate(figures))


def streak(*figures, pace=1):
    return Round(
        Streak(
            Setup(
                "higher-lower",
                "classic",
                {},
                pace=pace,
                items=tuple(c.to_json() for c in places(*figures)),
            )
        )
    )


def test_a_right_answer_scores_and_after_a_second_moves_on_with_a_full_timer():
    round = streak(10, 20, 5)
    round.model.advance(4000)
    round.play("higher")
    round.model.advance(4999)
    assert (round.model.points, round.model.time_left, round.play("lower")) == (1, 11_000, [])
    round.model.advance(5000)
    assert (round.model.question.known.figure, round.model.time_left) == (20, 15_000)


def test_a_wrong_answer_ends_the_game_after_one_and_a_half_seconds():
    round = streak(10, 20, 5)
    round.play("lower")
    round.model.advance(1499)
    assert not round.model.over
    round.model.advance(1500)
    assert ending(round.model) == ("wrong-answer", 0)


@pytest.mark.parametrize(("pace", "limit"), [(1, 15_000), (1.5, 22_500)])
def test_the_timer_ends_the_game(pace, limit):
    model = streak(10, 20, pace=pace).model
    model.advance(99_000)
    assert (model.outcome.id, model.now) == ("times-up", limit)
    assert model.result().details.missed == ["Place 1"]


@pytest.mark.parametrize(
    ("figures", "answer", "expected"),
    [
        ((1, 2, 3), "higher", ("ended", 1)),
        ((1, 2, 3), "lower", ("wrong-answer", 0)),
        ((1, 2), "higher", ("perfect", 1)),
    ],
)
def test_end_game_keeps_the_score_and_changes_no_verdict(figures, answer, expected):
    round = streak(*figures)
    round.play(answer)
    round.play("end")
    assert ending(round.model) == expected


@pytest.mark.parametrize("answer", ["higher", "lower"])
def test_on_equal_figures_either_answer_is_right(answer):
    round = streak(7, 7)
    round.play(answer)
    assert round.model.points == 1


@pytest.mark.parametrize("pool", ["easy", "oceania"])
def test_practice_is_twenty_fair_questions_with_no_timer_and_no_game_over(pool):
    round = new_round("higher-lower", "practice", 1, pool=pool)
    while not round.model.over:
        round.model.advance(round.model.now + 10**6)
        round.play("higher")
    assert (len(round.model.questions), round.model.outcome.id) == (20, "finished")
    assert all(is_fair(question.known, question.next) for question in round.model.questions)


def test_a_round_that_is_ended_one_question_early_does_not_replay_as_perfect():
    round = streak(1, 2, 3, 4)
    round.replay([Move(0, "higher"), Move(1000, "higher"), Move(1200, "end")], 1200)
    record = round.record()
    again = Round(Streak(record.setup))
    again.replay(record.moves, record.duration)
    assert ending(again.model) == ending(round.model) == ("ended", 2)


def test_each_answer_is_announced_and_listed_as_right_or_missed():
    round = streak(1, 2, 3, 4, 5, 6)
    events = round.replay([Move(0, "higher"), Move(1000, "lower")], 2500)
    assert events == [Event.RIGHT, Event.ASKED, Event.WRONG, Event.ENDED]
    assert round.model.details().to_json() == {"right": ["Place 1"], "missed": ["Place 2"]}
    assert len(round.record().setup.items) == 4  # the three that were shown, and one more


def test_a_practice_without_a_miss_is_perfect():
    round = Round(Practice(streak(1, 2, 3).model.setup))
    round.replay([Move(0, "higher"), Move(1000, "higher")], 2000)
    assert ending(round.model) == ("perfect", 2)


def test_one_country_makes_no_round():
    with pytest.raises(ValueError, match=r"^a round needs two countries$"):
        streak(1)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("name", [None, "", 7, "two\nlines"]),
        ("code", [7, "fi", "FIN"]),
        ("population", [0, 10**15 + 1, 1.5, True]),
        ("low", [None]),
        ("high", ["9"]),
    ],
)
def test_an_impossible_country_makes_no_round(field, values):
    setup = streak(1, 10**15).model.setup
    for value in values:
        with pytest.raises(ValueError, match=f"^{field}$"):
            Streak(setup._replace(items=(setup.items[0] | {field: value}, setup.items[1])))


def test_a_country_is_played_as_it_was_dealt():
    dealt = [Country("Finland", "FI", 5, "easy", 4, 6, "europe"), Country("Oz", "", 9, "", 9, 9)]
    items = tuple(country.to_json() for country in dealt)
    assert Streak(Setup("higher-lower", "classic", {}, items=items)).countries == dealt
    assert (items[1]["code"], items[1]["region"]) == (None, None)


def test_a_review_multiplies_to_a_larger_figure_and_divides_to_a_smaller():
    small, large = (Country("Place", "", n, "easy", n, n) for n in (10, 30))
    pairs = (small, large), (large, small), (small, small)
    assert [Question(*pair).sign for pair in pairs] == ["×", "÷", "×"]
