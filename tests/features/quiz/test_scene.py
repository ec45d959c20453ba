"""A quiz, from its code to the class's table and the export."""

import shutil
from itertools import pairwise

import pytest

from tests.features.quiz.test_class import pupils
from tests.support import SAMPLES
from tests.support.simulation import any_record

YEARS = SAMPLES / "lists" / "years.csv"


def answer_all(p, answer):
    asked = []
    p.click("start-button")
    while not p.finished:
        asked.append(p["country-next"]["text"])
        p.wait(300).click(f"{answer}-button").wait(1500)
    return asked


def test_a_class_gets_the_same_ten_questions_and_the_teacher_their_first_attempts(play):
    code = play("higher-lower", "--mode", "quiz").options("measure-area").value("challenge-code")
    papers = []
    for name, answer in (("Ada", "higher"), ("=Bo", "lower"), ("Ada", "lower")):
        p = play("--challenge", code, "--player", name, "--seed", name)
        papers.append(answer_all(p, answer))
        assert (p.detail("challenge-code"), "challenge-result" in p) == (code, False)
    assert (len(papers[0]), papers.count(papers[0])) == (10, 3)
    p = play().open_class().click("quiz-1-marks")
    ada = p.history()[0].result.score.value
    assert (sorted(pupils(p)), "quiz-2" in p.click("back-button")) == (
        [("=Bo", 10 - ada), ("Ada", ada)],
        False,
    )


def test_the_code_of_an_own_list_works_wherever_its_table_was_added(play, tmp_path):
    teacher = play("higher-lower", "--mode", "quiz", "--countries", YEARS, "--year", 2021)
    code, asked = teacher.quiz_code(), answer_all(teacher, "higher")

    def enter():
        p = play("--home", tmp_path / "pupil").open_code_entry()
        return p.do(*(f"key {c}" for c in code.lower())).click("play-button")

    assert "has not been added" in enter()["code-problem"]["text"]
    shutil.copy(YEARS, tmp_path / "renamed.csv")
    play("--home", tmp_path / "pupil").play_table(tmp_path / "renamed.csv")
    (tmp_path / "renamed.csv").unlink()
    assert answer_all(p := enter(), "higher") == asked
    assert (p.detail("challenge-code"), p.history()[0].setup.list_name) == (code, "renamed · 2021")


@pytest.mark.parametrize("size", ["640x480", "1024x768", "1280x720", "720x1280"])
def test_a_dropped_table_keeps_the_quiz_chosen_and_shows_its_code(play, size):
    p = play("higher-lower", "--size", size).start_with("mode-quiz").play_table(YEARS)
    assert (p["mode-quiz"]["state"], len(p.quiz_code())) == ("selected", 29)


def test_a_quiz_of_a_short_table_asks_no_pair_twice(play, tmp_path):
    rows = "".join(f"Pet {n},{2**n}\n" for n in range(1, 8))
    (path := tmp_path / "pets.csv").write_text(f"Name,Kilos\n{rows}")
    for seed in "abc":
        p = play("higher-lower", "--mode", "quiz", "--seed", seed).play_table(path)
        dealt = p.app.scenes.top.runner.model.countries
        assert len(set(map(frozenset, pairwise(dealt)))) == 10


def half_played(p):
    p.click("start-button")
    for _ in range(3):
        p.wait(300).click("higher-button").wait(1500)
    return p["country-next"]["text"], p.value("progress"), p.value("score")


def test_tables_that_differ_only_in_their_letters_are_both_kept_with_their_own_codes(play):
    p, codes = play("higher-lower", "--mode", "quiz", "--size", "2560x720"), {}
    for name, city in (("cities-a", "Київ"), ("cities-b", "Суми")):
        codes[city] = p.play_table(SAMPLES / "alike" / f"{name}.csv").quiz_code()
    p.options()
    assert {p["list-0"]["text"], p["list-1"]["text"]} == {"cities-a", "cities-b"}
    for city, code in codes.items():
        assert city in {country.name for country in play("--challenge", code).model.countries}


@pytest.mark.parametrize("way_out", ["click menu-button", "key escape", "close"])
def test_a_quiz_that_was_left_by_a_slip_waits_at_the_same_question(play, way_out):
    code = play("higher-lower", "--mode", "quiz").quiz_code()
    place = half_played(p := play("--challenge", code, "--seed", "pupil"))
    if way_out != "close":
        p.do(way_out)
    p = play("--challenge", code, "--seed", "pupil")
    assert (p["country-next"]["text"], p.value("progress"), p.value("score")) == place
    assert p.history() == []
    assert [record.play_context for record in p.click("end-button").history()] == ["challenge"]


@pytest.mark.parametrize("table", [None, YEARS])
def test_a_waiting_quiz_is_continued_without_its_code(play, table):
    p = play("higher-lower", "--mode", "quiz")
    code = (p.play_table(table) if table else p).quiz_code()
    place = half_played(p)
    p = play("higher-lower", "--mode", "quiz", "--seed", "later").click("continue-button")
    assert (p["country-next"]["text"], p.value("progress"), p.value("score")) == place
    assert p.click("end-button").detail("challenge-code") == code
    assert "continue-button" not in play("higher-lower", "--mode", "quiz", "--seed", "last")
    assert "continue-button" not in play("higher-lower", "--mode", "quiz", "--player", "Ada")


@pytest.mark.parametrize("by_code", [True, False])
def test_erasing_buys_no_new_first_attempt_at_a_quiz(play, by_code):
    p = play("higher-lower", "--mode", "quiz")
    code = p.quiz_code()
    p = play("--challenge", code) if by_code else p
    p.click("start-button", "higher-button", "end-button")
    play().click("records-button", "more-button", "erase-button", "confirm-button")
    p = play("--challenge", code).click("start-button", "end-button")
    assert [record.play_context for record in p.history()] == ["challenge-practice"]


def test_a_waiting_quiz_goes_on_although_its_table_was_removed(play):
    p = play("higher-lower", "--mode", "quiz").play_table(YEARS)
    place = half_played(p)
    p.click("menu-button", "menu-higher-lower").options("remove-list-button", "confirm-button")
    p = play("higher-lower", "--mode", "quiz", "--seed", "later").click("continue-button")
    assert (p["country-next"]["text"], p.value("progress"), p.value("score")) == place


def test_the_code_in_options_follows_the_options_and_is_the_quizs_alone(play):
    p = play("higher-lower", "--mode", "quiz").options()
    assert p.value("challenge-code") != p.click("measure-area").value("challenge-code")
    assert "challenge-code" not in p.click("mode-classic")


def test_a_waiting_quiz_is_not_offered_on_the_code_of_another(play):
    code = play("higher-lower", "--mode", "quiz", "--seed", "other").quiz_code()
    play("higher-lower", "--mode", "quiz").click("start-button").answer().wait(1500)
    assert "continue-button" not in play("--challenge", code)
    assert "continue-button" in play("higher-lower", "--mode", "quiz", "--seed", "later")


def test_the_marks_know_a_pupil_whom_another_copy_has_added(play, open_store):
    p, other = play(), open_store()
    other.add(any_record("higher-lower", "quiz"))
    other.add(any_record("higher-lower", "quiz", player=other.players.add("Ada", "moon").id))
    assert [name for name, _ in pupils(p.open_class().click("quiz-1-marks"))] == ["Ada", "Star"]
