"""A quiz, from its code to the class's table and the export."""

import csv
import shutil
from itertools import pairwise

import pytest

from tests.support import SAMPLES

YEARS = SAMPLES / "lists" / "years.csv"


def answer_all(p, answer):
    asked = []
    p.click("start-button")
    while not p.finished:
        asked.append(p["country-next"]["text"])
        p.wait(300).click(f"{answer}-button").wait(1500)
    return asked


def test_a_class_gets_the_same_ten_questions_and_the_teacher_their_table_and_answers(play, home):
    code = play("higher-lower", "--mode", "quiz").click("measure-area").value("challenge-code")
    papers = []
    for name, answer in (("Ada", "higher"), ("=Bo", "lower"), ("Ada", "lower")):
        p = play("--challenge", code, "--player", name, "--seed", name)
        papers.append(answer_all(p, answer))
        assert (p.value("challenge-code"), "challenge-result" in p) == (code, False)
    assert (len(papers[0]), papers.count(papers[0])) == (10, 3)
    p = play().click("records-button", "quiz-button")
    scores = {p.value(f"pupil-{n}-name"): p.value(f"pupil-{n}-result") for n in (0, 1)}
    assert (scores, "pupil-2" in p) == (
        {"Ada": (ada := p.history()[0].result.score.value), "=Bo": 10 - ada},
        False,
    )
    assert [p.value(f"question-{n}-missed") for n in range(1, 11)] == [1] * 10
    p.click("export-button").services.exporter.wait()
    with next(home.glob("*quiz-answers*.csv")).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["asked"] for row in rows] == papers[0] * 2
    assert {row["player"] for row in rows} == {"Ada", "'=Bo"}
    assert sum(row["right"] == "1" for row in rows) == 10
    p.click("back-button", "export-button").services.exporter.wait()
    assert len(list(home.glob("*.csv"))) == 3
    assert answer_all(p.click("quiz-button", "play-button"), "higher") == papers[0]


def test_the_code_of_an_own_list_works_wherever_its_table_was_added(play, tmp_path):
    teacher = play("higher-lower", "--mode", "quiz", "--countries", YEARS, "--year", 2021)
    code, asked = teacher.value("challenge-code"), answer_all(teacher, "higher")

    def enter():
        p = play("--home", tmp_path / "pupil").click("challenge-button")
        return p.do(*(f"key {c}" for c in code.lower())).click("play-button")

    assert "has not been added" in enter()["code-problem"]["text"]
    shutil.copy(YEARS, tmp_path / "renamed.csv")
    play("--home", tmp_path / "pupil").do(f"drop {tmp_path / 'renamed.csv'}")
    (tmp_path / "renamed.csv").unlink()
    assert answer_all(p := enter(), "higher") == asked
    assert (p.value("challenge-code"), p.history()[0].setup.list_name) == (code, "renamed · 2021")


@pytest.mark.parametrize("size", ["640x480", "1024x768", "1280x720", "720x1280"])
def test_a_dropped_table_keeps_the_quiz_chosen_and_shows_its_code(play, size):
    p = play("higher-lower", "--size", size).click("mode-quiz").do(f"drop {YEARS}")
    assert (p["mode-quiz"]["state"], len(p.value("challenge-code"))) == ("selected", 29)


def test_a_quiz_that_was_left_is_marked_as_unfinished(play):
    p = play("higher-lower", "--mode", "quiz").click("start-button").wait(300)
    p.click("higher-button").wait(1500).click("end-button").wait(600).click("quiz-button")
    assert p["pupil-0-unfinished"]["text"] == "Left unfinished"


def test_a_quiz_of_a_short_table_asks_no_pair_twice(play, tmp_path):
    rows = "".join(f"Pet {n},{2**n}\n" for n in range(1, 8))
    (path := tmp_path / "pets.csv").write_text(f"Name,Kilos\n{rows}")
    for seed in "abc":
        p = play("higher-lower", "--mode", "quiz", "--seed", seed).do(f"drop {path}")
        dealt = p.app.scenes.top.runner.model.countries
        assert len(set(map(frozenset, pairwise(dealt)))) == 10
