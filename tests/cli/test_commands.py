"""The commands that print."""

import csv
import io
import json

from game import __version__
from tests.support import SAMPLES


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
