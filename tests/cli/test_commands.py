"""The commands that print."""

import csv
import io
import json

import pytest

from game import __version__
from game.cli.arguments import parse
from game.cli.commands import COMMANDS, history_row
from game.core.round import PlayContext
from game.engine.text import UserError
from tests.support import SAMPLES
from tests.support.simulation import any_record


def test_version_and_countries_print_results_only_in_utf_8(run, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert run("--version").stdout == f"wits-arcade {__version__}\n"
    countries = json.loads(run("countries", "--json").stdout)
    assert (len(countries), "Türkiye" in [country["name"] for country in countries]) == (197, True)
    assert "19,237,691" in run("countries", SAMPLES / "lists" / "class.csv").stdout


def test_history_and_replay(play, run, tmp_path):
    play("reflex").click("start-button").play_reflex(hits=8)
    play("match").play_match()
    reflex, match = json.loads(run("history", "--json").stdout)
    assert {"id", "game", "mode", "played_at", "outcome", "score", "reactions_ms"} <= reflex.keys()
    assert (reflex["outcome"], reflex["score"], match["slips"]) == ("won", 15, 0)
    assert [row["game"] for row in csv.DictReader(io.StringIO(run("history", "--csv").stdout))] == [
        "reflex",
        "match",
    ]
    assert run("history").stdout.splitlines()[1].split()[-2:] == ["won", "15"]
    run("replay", match["id"], "--save", tmp_path / "round.json")
    assert (
        json.loads(run("replay", tmp_path / "round.json", "--check").stdout)["score"]
        == match["score"]
    )


@pytest.fixture
def printed(capfd):
    def command(*arguments):
        args = parse(list(map(str, arguments)))
        COMMANDS[args.command](args)
        return capfd.readouterr().out

    return command


def test_the_history_names_the_player_only_once_there_are_two(store, printed):
    store.add(any_record("reflex"))
    assert printed("history").splitlines()[0].split()[-1] == "Score"
    store.add(any_record("match", player=store.players.add("Ada", "drop").id))
    assert [line.split()[-1] for line in printed("history").splitlines()] == [
        "Player",
        "Star",
        "Ada",
    ]


def test_a_row_of_the_history_tells_what_set_the_round_apart():
    record = any_record("match", "versus", play_context=PlayContext.CHALLENGE, id=3)
    row = history_row(record._replace(setup=record.setup._replace(pace=1.5, list_name="Peaks")))
    assert row[:4] == (3, "2027-01-31 10:00", "match", "versus")
    assert row[4] == "10, colours, friend, all, Peaks, relaxed x1.5, challenge"
    assert row[6] == len(record.moves) // 2


def test_each_player_is_listed_with_their_own_rounds_and_stars(store, printed):
    ada = store.players.add("Ada", "drop")
    for game, mode, score in (
        ("match", "classic", 0),
        ("match", "shuffle", 0),
        ("reflex", "survival", 23),
    ):
        store.add(any_record(game, mode, player=ada.id, star_score=score))
    assert [line.split() for line in printed("players").splitlines()] == [
        ["Name", "Rounds", "Gold", "Silver", "Bronze"],
        ["Star", "0", "0", "0", "0"],
        ["Ada", "3", "2", "0", "1"],
    ]


@pytest.mark.parametrize("command", ["history", "players"])
def test_printing_creates_no_save(printed, home, command):
    assert printed(command)
    assert not home.exists()


@pytest.mark.parametrize("id", [0, 2, "9" * 30])
def test_a_round_that_is_not_there_is_said_not_to_be(store, printed, id):
    store.add(any_record("reflex"))
    with pytest.raises(UserError, match="There is no round"):
        printed("replay", id, "--check")
