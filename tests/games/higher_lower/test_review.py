"""The review of a round, and the question that its result recalls."""

from types import SimpleNamespace

import pytest

from game.countries.country import Country
from game.games.higher_lower.model import Question
from game.games.higher_lower.review import ReviewScene
from tests.support.views import plain_services, shown, texts


def place(name, figure):
    return Country(name, "", figure, "easy", figure, figure)


@pytest.mark.parametrize(
    ("figure", "given", "words", "ratio", "verdict"),
    [
        (50, "higher", "Higher", "× 2.50", "Higher, Correct"),
        (2, "higher", "Higher", "÷ 10", "Higher, Wrong Answer"),
        (16, "lower", "Lower", "÷ 1.25", "Lower, Correct"),
        (50, "", "No answer", "× 2.50", "No answer"),
    ],
)
def test_a_row_has_both_figures_the_answer_and_the_ratio(figure, given, words, ratio, verdict):
    model = SimpleNamespace(questions=[Question(place("Here", 20), place("There", figure), given)])
    scene = ReviewScene(plain_services(), model)
    ids = "known", "known-population", "next", "next-population", "answer", "ratio"
    row = texts(shown(scene.row(0)), *(f"review-0-{id}" for id in ids))
    assert row == ["Here", "20", "There", str(figure), words, ratio]
    assert scene.in_words(0) == f"1. Here 20. There {figure}. {verdict}."


def test_the_result_recalls_the_last_question(play):
    p = play("higher-lower", "--size", "640x480").begin()
    ids = "country-known", "country-next", "population-known"
    for given in ("higher", "lower"):
        while p.model.question.right_answer == given:
            p.answer().wait(1000)
        asked = [p.value(id) for id in ids]
        p.click(f"{given}-button", "end-button")
        assert [p.value(id) for id in ids] == asked
        p.wait(500).click("play-again-button").wait(300)
