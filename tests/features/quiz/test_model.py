"""Finding quizzes in the save, marking them, and exporting their answers."""

import csv

from game.core.players import Player
from game.core.round import PlayContext, Round
from game.countries.country import Country
from game.engine.ui.translation import Translator
from game.features.quiz.model import (
    QuizResults,
    answer_rows,
    answers_file,
    first_rounds,
    latest_quizzes,
)
from game.games.higher_lower.modes.quiz import QUIZ
from game.storage.queries import all_quiz_rounds, has_quizzes
from tests.support.simulation import any_record

ROUND = any_record("higher-lower", "quiz")
FIGURES = [("Spain", "ES", 48), ("Germany", "DE", 84), ("Austria", "AT", 9), ("Italy", "IT", 59)]
COUNTRIES = [Country(name, code, n, "easy", n, n) for name, code, n in FIGURES]
SETUP = ROUND.setup._replace(items=tuple(country.to_json() for country in COUNTRIES))
RIGHT_ANSWERS, WRONG_ANSWERS = ("higher", "lower", "higher"), ("lower", "higher", "lower")
ADA, BEN, CAI, DOT = (Player(id, name, "sun") for id, name in enumerate("ABCD", 2))


def attempt(player, marks, setup=SETUP):
    """A quiz of three questions, answered so and then ended."""
    round = Round(QUIZ.new_model(setup))
    for n, is_right in enumerate(marks):
        round.play((RIGHT_ANSWERS if is_right else WRONG_ANSWERS)[n])
        round.advance(round.model.deadline())
    round.play("end")
    return round.record()._replace(
        played_at=ROUND.played_at, leaderboard_key=ROUND.leaderboard_key, player=player.id
    )


def results_of(store, *attempts):
    for player, marks in attempts:
        store.players.keep(player)
        store.add(attempt(player, marks))
    return QuizResults(store, latest_quizzes(store)[0])


def ids(records):
    return [record.id for record in records]


def test_the_best_comes_first_and_of_equals_the_earlier(store):
    results = results_of(
        store, (ADA, [0, 0, 1]), (DOT, [1, 0, 1]), (CAI, [1, 1, 1]), (BEN, [0, 1, 1])
    )
    assert results.answers == [
        (CAI, 3, [1, 1, 1], 3),
        (DOT, 2, [1, 0, 1], 3),
        (BEN, 4, [0, 1, 1], 3),
        (ADA, 1, [0, 0, 1], 3),
    ]
    assert [answers.points for answers in results.answers] == [3, 2, 2, 1]
    assert results.setup == SETUP


def test_each_question_is_marked_among_those_who_got_as_far_as_it(store):
    results = results_of(store, (ADA, [1, 0, 1]), (BEN, [1, 0]), (CAI, [0]))
    marked = [(q.known.code, q.asked.code, q.missed, q.answered) for q in results.questions]
    assert marked == [("ES", "DE", 1, 3), ("DE", "AT", 2, 2), ("AT", "IT", 0, 1)]
    assert [results.is_unfinished(answers) for answers in results.answers] == [False, True, True]


def test_neither_a_second_attempt_nor_a_player_who_is_gone_is_in_the_results(store, open_store):
    results_of(store, (BEN, [1, 1, 1]), (ADA, [0, 0, 1]))
    open_store().eraser.remove(BEN)
    assert results_of(store, (ADA, [1, 1, 1])).answers == [(ADA, 2, [0, 0, 1], 3)]


def test_a_quiz_that_cannot_be_read_has_no_results(store):
    results = QuizResults(store, ROUND._replace(id=9))
    assert (results.answers, results.questions, results.setup) == ([], [], ROUND.setup)


def test_a_quiz_counts_once_for_each_player_at_whatever_timing(store):
    quiz = ROUND._replace(play_context=PlayContext.CHALLENGE)
    for record in (
        quiz._replace(player=2, play_context=PlayContext.CHALLENGE_PRACTICE),
        quiz._replace(player=3, setup=quiz.setup._replace(list_id="another list")),
        any_record("higher-lower", "quiz", seed=2, player=4),
        quiz,
        quiz._replace(player=2),
        quiz._replace(setup=quiz.setup._replace(pace=2.0), leaderboard_key="relaxed"),
    ):
        store.add(record)
    counted = first_rounds(store, quiz.setup)
    assert [(record.player, record.id) for record in counted] == [(1, 4), (2, 5)]


def test_each_quiz_is_listed_once_and_all_their_rounds_are_exported_whole(store):
    store.add(any_record("reflex"))
    assert not has_quizzes(store)
    second, third = (any_record("higher-lower", "quiz", seed) for seed in (2, 3))
    for record in (third, ROUND, second, ROUND._replace(player=2)):
        store.add(record)
    assert (has_quizzes(store), ids(latest_quizzes(store))) == (True, [5, 4, 2])
    exported = list(all_quiz_rounds(store))
    assert (ids(exported), exported[1]) == ([2, 3, 4, 5], ROUND._replace(id=3))


def test_only_the_latest_quizzes_are_listed(store, monkeypatch):
    monkeypatch.setattr("game.features.quiz.model.QUIZZES_SHOWN", 2)
    for seed in range(3):
        store.add(ROUND._replace(setup=ROUND.setup._replace(seed=seed)))
    assert ids(latest_quizzes(store)) == [3, 2]


def test_a_quiz_is_exported_while_it_waits_for_a_locked_file(store, lock):
    store.add(any_record("match"))
    store.add(ROUND)
    assert [each.moves for each in all_quiz_rounds(store)] == [ROUND.moves]


def test_the_export_has_a_row_for_each_answer_that_was_given():
    records = attempt(ADA, [1, 0]), attempt(BEN, [0], SETUP._replace(list_name="Mine"))
    headings, *rows = answer_rows(Translator("de"), records, {ADA.id: ADA}, lambda _: "CODE")
    assert dict(zip(headings, rows[0], strict=True)) == {
        "quiz": 1,
        "played_at": ROUND.played_at,
        "player": "A",
        "occasion": "free",
        "list": "",
        "measure": "population",
        "question": 1,
        "known": "Spanien",
        "known_figure": 48,
        "asked": "Deutschland",
        "asked_figure": 84,
        "answer": "higher",
        "right": 1,
        "right_answer": "higher",
        "code": "CODE",
    }
    assert [row[-2:] for row in rows[1:]] == [("lower", "CODE"), ("higher", "CODE")]
    assert [row[2:-2] for row in rows[1:]] == [
        ("A", "free", "", "population", 2, "Deutschland", 84, "Österreich", 9, "higher", 0),
        (None, "free", "Mine", "population", 1, "Spanien", 48, "Deutschland", 84, "lower", 0),
    ]


def test_the_exported_file_has_the_separator_of_its_language(store):
    store.players.keep(ADA)
    for language, separator, spain in (("en", ",", "Spain"), ("de", ";", "Spanien")):
        name, lines = answers_file(Translator(language), store, [attempt(ADA, [1])], lambda _: "")
        (row,) = csv.DictReader(lines, delimiter=separator)
        assert (name, row["player"], row["known"]) == ("quiz-answers", "A", spain)
