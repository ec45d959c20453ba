"""A quiz's questions, and its file."""

import json

import pytest

from game.core.rng import Rng
from game.countries.builtin import built_in
from game.countries.country import Country, is_fair
from game.engine.text import UserError
from game.features.quiz.model import Quiz, read_quiz

RNG = Rng("test")


def entries(*figures):
    return [Country(f"River {n}", "", f, "", f, f, measure="Km") for n, f in enumerate(figures)]


def quiz_of(table):
    return Quiz("id", "Rivers", "").with_table("rivers", table, RNG)


def names(quiz):
    return [(a.name, b.name) for a, b in quiz.questions]


@pytest.mark.parametrize(("wanted", "count"), [(0, 5), (5, 5), (30, 30), (99, 30)])
def test_it_has_five_to_thirty_fair_questions_and_repeats_no_country(wanted, count):
    quiz = quiz_of(built_in().countries).with_count(wanted, RNG)
    assert len({each for pair in quiz.questions for each in pair}) == 2 * count
    assert all(is_fair(*pair) for pair in quiz.questions)


def test_the_right_answer_is_on_either_side():
    questions = quiz_of(built_in().countries).with_count(30, RNG).questions
    assert 7 < sum(a.figure < b.figure for a, b in questions) < 23


def test_a_small_table_asks_each_pair_once_and_never_two_equal_figures():
    quiz = quiz_of(entries(1, 2, 4, 4))
    assert len(set(map(frozenset, quiz.questions))) == len(quiz.questions) == 5
    assert quiz.replaced(0, RNG) == quiz.with_count(6, RNG) == quiz
    with pytest.raises(UserError, match="four entries"):
        quiz_of(entries(1, 2, 3))


def test_replacing_changes_one_question():
    quiz = quiz_of(built_in().countries)
    changed = zip(quiz.questions, quiz.replaced(3, RNG).questions, strict=True)
    assert [n for n, (old, new) in enumerate(changed) if old != new] == [3]


def test_a_corrected_table_keeps_the_questions_and_the_wording_with_its_new_figures():
    quiz = quiz_of(entries(*range(10, 900, 30)))._replace(wording="Which is longer?")
    lost = quiz.questions[2][0].name
    table = [each for each in entries(*range(11, 900, 30)) if each.name != lost]
    again = quiz.with_table("rivers", table, RNG)
    assert [n for n in range(10) if names(quiz)[n] != names(again)[n]] == [2]
    assert {each.figure % 10 for pair in again.questions for each in pair} == {1}
    assert again.wording == quiz.wording
    assert not quiz.with_table("people", built_in().countries, RNG).wording


def test_the_file_of_a_large_table_is_small_and_reads_back():
    quiz = quiz_of(entries(*range(1, 20_000)))
    text = json.dumps(quiz.to_json())
    assert (read_quiz(json.loads(text)), len(text) < 60_000) == (quiz._replace(id=""), True)


@pytest.mark.parametrize("key", ["format", "version", "name", "entries", "questions", "wording"])
@pytest.mark.parametrize("value", [None, [], [[0, -1]], [[0, 999]], [{}], {"a": 1}, [1]])
def test_a_damaged_part_is_refused(key, value):
    with pytest.raises(UserError, match="damaged"):
        read_quiz(quiz_of(entries(1, 2, 4, 8)).to_json() | {key: value})
