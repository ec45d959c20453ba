"""The figures that a mode keeps about a round, to JSON and back."""

from dataclasses import dataclass

import pytest

from game.core.model import Details


@dataclass(frozen=True)
class Throws(Details):
    best: int
    hand: str
    lengths: list[int]


@dataclass(frozen=True)
class TimedThrows(Throws):
    seconds: float


STORED = {"best": 7, "hand": "left", "lengths": [3, 7]}


def test_details_are_stored_under_the_names_of_their_fields():
    throws = Throws(7, "left", [3, 7])
    assert (throws.to_json(), Throws.from_json(STORED)) == (STORED, throws)
    assert Details().to_json() == {}


def test_changing_the_json_leaves_the_details_alone():
    throws = Throws.from_json(STORED)
    throws.to_json()["best"] = 0
    assert throws.best == 7


def test_a_subclass_reads_its_own_figures_too_and_an_unknown_one_is_ignored():
    stored = STORED | {"lengths": [], "seconds": 1.5}
    assert TimedThrows.from_json(stored) == TimedThrows(7, "left", [], 1.5)
    assert Throws.from_json(stored) == Throws(7, "left", [])


@pytest.mark.parametrize(
    ("name", "value"),
    [("best", "7"), ("best", True), ("hand", None), ("lengths", 3), ("lengths", [3, 7.5])],
)
def test_a_figure_of_another_type_is_refused(name, value):
    with pytest.raises(TypeError, match=f"{name} has the wrong type"):
        Throws.from_json(STORED | {name: value})


def test_a_missing_figure_is_refused():
    with pytest.raises(KeyError, match="seconds"):
        TimedThrows.from_json(STORED)


def test_details_pass_for_those_of_their_base_class_and_not_the_other_way():
    timed = TimedThrows(7, "left", [], 1.5)
    assert Throws.of(timed) is timed
    with pytest.raises(TypeError, match="are no TimedThrows"):
        TimedThrows.of(Throws.from_json(STORED))
