"""The history as JSON and as CSV."""

import csv
import json
import shutil

import pytest

from game.core.players import Player
from game.storage.history import as_json, cell, csv_lines, json_lines
from tests.support import FIRST_RELEASE
from tests.support.simulation import any_record, seats

ROUND = any_record("reflex")


def test_the_first_releases_history_is_printed_as_it_was(home, open_store):
    home.mkdir()
    shutil.copy(FIRST_RELEASE / "save.sqlite3", home)
    store = open_store()
    records, players = list(store.history()), store.players.by_id
    printed = "".join(json_lines(as_json(record, players) for record in records))
    assert printed.replace(' "player": "Star",', "") == (
        (FIRST_RELEASE / "history.json").read_text("utf-8")
    )
    heading, *rows = (FIRST_RELEASE / "history.csv").read_text("utf-8").splitlines()
    assert "".join(csv_lines(records, players)).splitlines() == [
        f'{heading},"player"',
        *(f'{row},"Star"' for row in rows),
    ]


def test_a_round_that_is_not_written_yet_has_no_id():
    assert (as_json(ROUND, {})["id"], as_json(ROUND, {})["seed"]) == (None, None)


def test_an_empty_history_is_an_empty_array_and_accents_stay_readable():
    assert json.loads("".join(json_lines([]))) == []
    assert "Städte" in "".join(json_lines([{"list": "Städte"}]))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@a", " =1", "＝1", "\ta", "\ra", "\na"])
def test_a_spreadsheet_runs_no_text_as_a_formula(text):
    assert cell(text) == f"'{text}"


def test_harmless_values_stay_as_they_are():
    assert [cell(value) for value in (-1, "a=b", "Xi", None)] == [-1, "a=b", "Xi", None]


def test_with_a_decimal_comma_the_cells_are_parted_by_semicolons():
    relaxed = ROUND._replace(setup=ROUND.setup._replace(pace=1.5))
    (row,) = csv.DictReader(csv_lines([relaxed], {}, ","), delimiter=";")
    assert (row["game"], row["pace"]) == ("reflex", "1,5")


def test_a_duel_names_its_seats():
    ada, guest, computer = seats(1, 1, "hard")
    duel = ROUND._replace(
        setup=ROUND.setup._replace(seats=(ada._replace(player=7), guest, computer))
    )
    named = as_json(duel, {7: Player(7, "Ada", "drop")})["seats"]
    assert named == ["Ada", "guest", "computer-hard"]
