"""Splitting a line into runs of one script and one direction."""

import pytest

from game.engine.gfx.scripts import runs


def split(line):
    return list(runs(line, lambda letter: letter.isascii() or letter in "Ωé…"))


def test_each_script_is_a_run_and_greek_is_never_left_to_the_games_font():
    assert split("é Ωμέγα 中国 भारत") == [
        ("é ", ""),
        ("Ωμέγα", "GREEK"),
        (" ", ""),
        ("中国", "CJK"),
        (" ", ""),
        ("भारत", "DEVANAGARI"),
    ]


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("نهر النيل", ["النيل", " ", "نهر"]),
        ("Hi תל אביב wins", ["Hi ", "אביב", " ", "תל", " wins"]),
        ("مصر 1,250", ["1,250", " ", "مصر"]),
        ("مصر (نيل)", ["(", "نيل", ")", " ", "مصر"]),
        ("مصر…", ["…", "مصر"]),
    ],
)
def test_right_to_left_words_are_laid_out_from_the_right(line, from_the_left):
    found = split(line)
    assert [run.text for run in found] == from_the_left
    assert [run.is_right_to_left for run in found] == [bool(run.script) for run in found]
