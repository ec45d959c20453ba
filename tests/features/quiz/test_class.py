"""A teacher's week in Class, through the real loop."""

import json
import re
from math import inf

import pytest
from python_calamine import CalamineWorkbook

from game.cli import main
from tests.support.phones import Handset, exchange, host_of, joined

RIVERS = {"Volga": 3530, "Danube": 2850, "Dnipro": 2200, "Rhine": 1230, "Loire": 1006, "Po": 652}


def pupils(p):
    rows = (w for id, w in p.widgets.items() if re.fullmatch(r"pupil-\d+", id))
    return [(w["text"].partition(". ")[0], w["value"]) for w in rows]


def questions(p):
    return [p.value(f"question-{n}") for n in range(1, 6)]


def typed(p, field, words):
    return p.click(field).do(f"type {words}").wait(400).click("done-button").wait(400)


def write_table(path, rivers=RIVERS):
    rows = "".join(f"{name},{km},secret\n" for name, km in rivers.items())
    path.write_text(f"River,Length (km),Note\n{rows}")
    return path


@pytest.fixture
def p(play, tmp_path):
    """In the editor of a quiz of five rivers."""
    p = play().open_class().play_table(write_table(tmp_path / "rivers.csv")).wait(400)
    p.app.scenes.top.focus = "question-count"
    return p.do(*["key left"] * 5)


def give(p, way, group=""):
    p.click("give-button" if "give-button" in p else "quiz-1-give").wait(400)
    return (typed(p, "group-field", group) if group else p).click(way).wait(400)


def take_turn(p, name, marks):
    p.do(f"type {name}").wait(400).click("done-button").wait(400).click("start-button")
    for mark in marks:
        is_higher = (p.model.question.right_answer == "higher") == (mark == "1")
        p.wait(400).click("higher-button" if is_higher else "lower-button").wait(1500)
    return (p if p.finished else p.click("end-button", "confirm-button")).wait(600)


def sit(p, group="7B", **papers):
    give(p, "laptop-button", group)
    for name, marks in papers.items():
        take_turn(p, name, marks).click("next-pupil-button")
    return p.click("back-button")


@pytest.fixture
def printed(play, home, capsys):
    def command(*arguments):
        play.close()
        capsys.readouterr()
        assert main([*arguments, "--home", str(home)]) == 0
        return capsys.readouterr().out

    return command


def stored_bytes(home):
    return b"".join(path.read_bytes() for path in home.glob("save*") if path.is_file())


def test_a_dropped_spreadsheet_is_an_open_room_in_four_presses_and_is_not_kept(play, home):
    p = play().do(f"drop {write_table(home.parent / 'rivers.csv')}")
    for id in ("table-quiz-button", "no-pin-button", "give-button", "phones-button"):
        p.click(id).wait(400)
    assert "join-address" in p
    assert not list(home.glob("lists/*"))


def test_phones_get_the_teachers_questions_and_each_total_is_out_of_those_attended(p, printed):
    asked = questions(typed(typed(p, "wording-field", "Which is longer?"), "name-field", "Rivers"))
    phones = ana, _ = joined(give(p, "phones-button", "7B"), "Ana", "Zed")
    exchange(p.click("start-button"), *phones, ms=400)
    for n, pair in enumerate(asked):
        if n == 3:
            phones.append(Handset(ana.url).join("Leo"))
            exchange(p, *phones)
        shown = [each["text"] for each in ana.screen["answers"]]
        assert (ana.screen["status"], shown) == ("Which is longer?", list(pair))
        exchange(p, ana.answer(n != 1, RIVERS), *(leo.answer(True, RIVERS) for leo in phones[2:]))
        for _ in range(2):
            exchange(p.click("next-button"), *phones, ms=400)
    assert "Ana" not in str(p.widgets)
    records = json.loads(printed("marks", "--json"))
    assert {(each["quiz"], each["group"]) for each in records} == {("Rivers", "7B")}
    assert [(e["pupil"], e["right"], e["asked"], e["marks"]) for e in records] == [
        ("Ana", 4, 5, "10111"),
        ("Zed", 0, 5, "-----"),
        ("Leo", 2, 2, "---11"),
    ]


def test_the_last_class_is_not_in_the_next_ones_marks_and_a_pupil_can_be_deleted(p, home):
    for names in (["Old"], ["Ana", "Rude", "Cy"]):
        phones = joined(give(p, "phones-button"), *names)
        exchange(p.click("start-button"), *phones, ms=400)
        exchange(p, *(each.answer(n != 0, RIVERS) for n, each in enumerate(phones)))
        p.click("end-button", "confirm-button").wait(600).click("marks-button").wait(400)
        assert sorted(names) == [name for name, _ in pupils(p)]
        Handset.hang_up_all()
        for phone in host_of(p).room.phones:  # the class has long gone
            phone.link, phone.heard_at = None, -inf
        p.click("back-button").do("clock 2027-02-02T10:00:00").wait(400)
    p.click("room-button", "close-room-button", "confirm-button").wait(400)
    p.click("quiz-1-marks", "pupil-3", "remove-button", "confirm-button")
    assert (pupils(p), b"Rude" in stored_bytes(home)) == ([("Ana", 0), ("Cy", 1)], False)
    assert main(["replay", "2", "--check", "--home", str(home)]) == 0


def test_a_quiz_is_given_twice_on_one_computer_and_nobody_becomes_a_player(p, printed):
    sit(sit(p, "7B", Ana="11111", Bo="10"), "7C", Ana="00001")
    assert "7C; 7B" in p["quiz-1-about"]["text"]
    assert pupils(p.click("quiz-1-marks")) == [("Ana", 1)]
    assert pupils(p.click("sitting-2")) == [("Ana", 5), ("Bo", 1)]
    assert len(p.services.store.players.all) == 1
    assert printed("marks", "--csv").splitlines()[2].endswith('"7B","Bo",1,5,"10---"')
    assert json.loads(printed("replay", "2", "--check"))["marks"] == ["10"]


def test_a_name_has_one_turn_and_a_sitting_that_nobody_answered_is_not_kept(p):
    take_turn(give(p, "laptop-button"), "Ana", "")
    p.click("menu-button")
    give(p, "hands-button").click("end-button", "confirm-button").wait(600).click("menu-button")
    assert "quiz-1-marks" not in p
    take_turn(give(p, "laptop-button"), "Ana", "1").click("next-pupil-button")
    assert "name-problem" in p.do("type ana").wait(400).click("done-button")


def test_the_export_is_the_grid_with_names_as_text(p, home):
    (known, asked), *_ = questions(p)
    sit(p, "7/B", **{"=1+1": "11110", "007": "0"}).click("quiz-1-marks", "export-button")
    (path,) = home.glob("*rivers-7-B*.xlsx")
    heads, *rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    rows = {row[0]: row[1:] for row in rows}
    assert heads[:2] == ["Pupil", f"1. {known} – {asked}"]
    assert rows["007"] == [min(known, asked, key=RIVERS.get), "", "", "", "", 0, 5, 0]
    assert (rows["=1+1"][0], rows["=1+1"][5:]) == (max(known, asked, key=RIVERS.get), [4, 5, 0.8])


def test_the_hard_ones_make_a_new_quiz_with_the_hardest_first(p):
    asked = questions(p)
    sit(p, Ana="11100", Bo="11110").click("quiz-1-marks", "again-button").wait(400)
    assert (p.scene, questions(p)[:2]) == ("quiz-editor", [asked[4], asked[3]])
    assert p.click("back-button").value("quiz-2") == "rivers"


def test_a_pupil_and_a_sitting_are_renamed_and_deleted(p, home):
    sit(p, Ana="1", Rude="0").click("quiz-1-marks", "pupil-2")
    assert "name-problem" in typed(p, "rename-button", "ANA")
    p.click("back-button", "pupil-2")
    assert pupils(typed(p, "rename-button", "Bo")) == [("Ana", 1), ("Bo", 0)]
    assert b"Rude" not in stored_bytes(home)
    assert "8A" in typed(p.click("more-button"), "rename-button", "8A")["sitting-1"]["text"]
    p.click("more-button", "remove-button", "confirm-button")
    assert (p.scene, "quiz-1-marks" in p, b'"Ana"' in stored_bytes(home)) == ("class", False, False)


def test_undo_brings_back_a_quiz_with_its_marks(p):
    sit(p, Ana="1").click("quiz-1-edit", "delete-button", "confirm-button")
    assert ("quiz-1" in p, p.history()) == (False, [])
    assert "7B" in p.click("undo-button")["quiz-1-about"]["text"]
    assert pupils(p.click("quiz-1-marks")) == [("Ana", 1)]


def test_a_corrected_table_refreshes_the_open_quiz_and_leaves_its_marks(p, tmp_path):
    asked = questions(p)
    sit(p, Ana="11111").click("quiz-1-edit")
    reversed_km = dict(zip(RIVERS, reversed(RIVERS.values()), strict=True))
    p.play_table(write_table(tmp_path / "rivers.csv", reversed_km))
    assert (p.scene, questions(p)) == ("quiz-editor", asked)
    assert p["question-1-figure-0"]["text"] == f"{reversed_km[asked[0][0]]:,}\xa0km"
    assert pupils(p.click("back-button", "quiz-1-marks")) == [("Ana", 5)]


def test_a_colleague_gets_the_same_quiz_once_with_no_marks_or_other_columns(p, play, home):
    asked = questions(p)
    sit(p, Ana="1").click("quiz-1-edit", "save-file-button")
    (path,) = home.glob("*.witsquiz")
    assert not re.search("Ana|secret|7B", path.read_text("utf-8"))
    p = play("--home", home.parent / "other").open_class().do(f"drop {path}", f"drop {path}")
    assert ("quiz-2" in p, "quiz-1-marks" in p) == (False, False)
    assert questions(p.click("quiz-1-edit")) == asked


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "wits-arcade-quiz", "vers', "damaged"),
        ("", "damaged"),
        ('{"format": "wits-arcade-quiz", "version": 2}', "newer version"),
        (" " * 2_000_000, "larger than"),
    ],
    ids=["cut off", "empty", "newer", "huge"],
)
def test_a_bad_file_is_refused_with_its_cause(play, tmp_path, content, cause):
    (path := tmp_path / "a.witsquiz").write_text(content)
    assert cause in play().do(f"drop {path}")["dialog-message"]["text"]


def test_the_pin_guards_marks_and_answers_until_it_is_reset(p, play, printed, home):
    p.click("back-button", "pin-button").do("type 2468", "key return").wait(400)
    sit(p, Ana="1")
    for door in ("quiz-1-marks", "quiz-1-edit", "quiz-1-give", "pin-button", "new-quiz-button"):
        p.click(door).do("type 1111").wait(40)
        assert p["pin-words"]["text"] == "That is not the PIN."
        p.click("back-button")
    p.click("quiz-1-marks").do("type 246")
    assert not re.search(r"\d", p["pin-field"]["text"])
    assert pupils(p.do("type 8").wait(40)) == [("Ana", 1)]
    assert "pin-field" in p.to_menu().click("class-button", "quiz-1-marks")
    printed("marks", "--reset-pin")
    assert pupils(play().open_class().click("quiz-1-marks")) == [("Ana", 1)]


def test_in_mid_quiz_each_change_of_a_seat_asks_for_the_pin(p):
    p.click("back-button", "pin-button").do("type 2468", "key return").wait(400)
    phones = joined(give(p, "phones-button"), "Ana", "Zed", "Leo")
    exchange(p.click("start-button"), *phones, ms=400)
    p.click("room-button", "seat-2").do("type 2468").wait(400).click("confirm-button").wait(400)
    for door in ("seat-1", "animals-button"):
        assert "pin-field" in p.click(door)
        p.click("back-button")
    assert [phone.name for phone in host_of(p).room.phones] == ["Ana", "Leo"]


def test_records_neither_shows_nor_exports_a_classs_rounds(p, home):
    sit(p, Ana="1").to_menu().click("records-button", "records-higher-lower")
    assert "Class quiz" not in str(p.widgets)
    p.click("more-button", "export-button").services.exporter.wait()
    assert len(next(home.glob("*history*.csv")).read_text("utf-8").splitlines()) == 1


def test_it_works_by_keys_and_by_ear(p):
    sit(p, Ana="10111").set(speech=True)
    for door in ("quiz-1-marks", "pupil-1"):
        for _ in range(12):
            p.do("key tab") if not p[door]["focused"] else None
        p.do("key return") if door != "pupil-1" else None
    assert "Ana. 4 of 5 right. Wrong Answer: 2" in " ".join(p.said)


def test_another_table_can_be_undone_and_the_hard_ones_stay_those_that_were_asked(p):
    asked = questions(p)
    sit(p, Ana="11110").click("quiz-1-edit", "table-button", "measure-area", "pool-africa")
    assert "0 of 5" in p["notice"]["text"]
    assert questions(p.click("undo-button")) == asked
    p.click("table-button", "measure-area", "pool-africa", "back-button")
    p.click("quiz-1-marks", "again-button").wait(400)
    assert (questions(p)[0], "Length" in p.value("wording-field")) == (asked[4], True)


def test_closing_the_room_in_mid_quiz_keeps_the_marks(p):
    (ana,) = joined(give(p, "phones-button"), "Ana")
    exchange(p.click("start-button"), ana, ms=400)
    exchange(p, ana.answer(True, RIVERS))
    p.click("room-button", "close-room-button", "confirm-button").wait(400)
    assert pupils(p.click("quiz-1-marks")) == [("Ana", 1)]


def test_a_group_goes_on_with_its_sitting_and_no_result_shows_an_answer(p, play):
    sit(p, "7C", Ana="1")
    take_turn(give(p := play().open_class(), "laptop-button", "7C"), "Bo", "10")
    assert not re.search("|".join([*RIVERS, "details-button"]), str(p.widgets))
    assert pupils(p.click("menu-button", "quiz-1-marks")) == [("Ana", 1), ("Bo", 1)]
