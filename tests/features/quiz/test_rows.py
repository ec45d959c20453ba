"""Each row of a quiz's results, and what a quiz's own screens offer."""

import pygame
import pytest

from tests.features.screens import values
from tests.support.simulation import RULES, any_record, new_round

QUIZ = any_record("higher-lower", "quiz")


def sat(marks):
    """The quiz, answered rightly for each plus and wrongly for each minus, and then left."""
    round = new_round("higher-lower", "quiz", 1)
    for mark in marks:
        is_higher = (round.model.question.right_answer == "higher") == (mark == "+")
        round.play("higher" if is_higher else "lower")
        round.advance(round.model.deadline())
    if not round.model.over:
        round.play(RULES["higher-lower"].mode("quiz").end_move)
    return round.record()


@pytest.fixture
def p(play):
    p = play()
    for name, symbol, marks in (("Ada", "sun", "+--"), ("Bo", "moon", "++-------+")):
        played, player = sat(marks), p.services.store.players.add(name, symbol)
        p.services.store.add(
            QUIZ._replace(
                player=player.id, moves=played.moves, duration=played.duration, result=played.result
            )
        )
    return p.click("records-button", "more-button", "quiz-button")


def test_each_pupil_has_their_own_symbol_and_points_out_of_all_questions(p):
    assert values(p, "pupil-0-name", "pupil-0-symbol", "pupil-1-symbol") == ["Bo", "lion", "turtle"]
    assert [p[f"pupil-{n}-result"]["text"] for n in (0, 1)] == ["3 / 10", "1 / 10"]
    assert [f"pupil-{n}-unfinished" in p for n in (0, 1)] == [False, True]


def test_a_question_counts_its_misses_among_those_who_answered_it(p):
    assert values(p, *(f"question-{n}-bar" for n in (1, 2, 3, 4))) == [0, 50, 100, 100]
    assert [p[f"question-{n}-missed"]["text"][-6:] for n in (2, 4)] == ["1 of 2", "1 of 1"]


def test_a_question_names_the_known_country_before_the_one_asked(p):
    known, asked = (item["name"] for item in QUIZ.setup.items[1:3])
    assert p["question-2-pair"]["text"].startswith(f"2. {known} – {asked}")


def test_the_code_is_copied_and_a_narrow_window_has_the_questions_on_a_tab(p):
    p.set(text_size=150).click("copy-button")
    assert pygame.scrap.get_text() == p.value("challenge-code")
    assert ("pupil-0" in p, "question-1" in p) == (True, False)
    assert "question-1" in p.click("section-questions")


def test_a_quiz_that_is_played_from_the_results_is_in_them_afterwards(p):
    p.click("play-button")
    assert "first attempt" in p["occasion"]["text"]
    p.click("start-button").answer(False).wait(1500).click("end-button").wait(600)
    assert p.do("key escape").value("pupil-2-name") == "Star"
    p.click("play-button")
    assert ("practice" in p["occasion"]["text"], "Practice" in p["round-label"]["text"]) == (
        True,
        True,
    )
    assert "practice" in p.click("start-button", "end-button").details()["occasion"]["text"]


def test_the_arrows_step_to_older_and_newer_quizzes(play):
    p = play()
    for seed in (1, 2, 3):
        p.services.store.add(any_record("higher-lower", "quiz", seed))
    step = p.click("records-button", "more-button", "quiz-button").app.scenes.top.step
    step(-1)
    assert p.set().value("quiz") == 1
    assert [p.click("quiz").value("quiz") for _ in range(2)] == [3, 2]


def test_without_a_quiz_there_are_no_results_and_no_file_of_answers(play, home):
    p = play()
    p.services.store.add(any_record("higher-lower"))
    p.click("records-button", "more-button", "export-button").services.exporter.wait()
    assert ("quiz-button" in p, len(list(home.glob("*.csv")))) == (False, 1)


def test_the_code_in_options_follows_the_options_and_is_the_quizs_alone(play):
    p = play("higher-lower", "--mode", "quiz").options()
    assert p.value("challenge-code") != p.click("measure-area").value("challenge-code")
    assert "challenge-code" not in p.click("mode-classic")


def test_a_waiting_quiz_is_not_offered_on_the_code_of_another(play):
    code = play("higher-lower", "--mode", "quiz", "--seed", "other").quiz_code()
    play("higher-lower", "--mode", "quiz").click("start-button").answer().wait(1500)
    assert "continue-button" not in play("--challenge", code)
    assert "continue-button" in play("higher-lower", "--mode", "quiz", "--seed", "later")
