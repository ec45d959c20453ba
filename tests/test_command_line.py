import csv
import io
import json
import sys
from pathlib import Path

import pygame
import pytest

from game import __version__, cli
from game.arguments import parse
from game.shell.paths import bundled
from tools import licences, try_build

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize(
    "arguments",
    [
        *("tetris", "reflex match", "--size 10x10", "--size big", "--flags maybe", "--language xx"),
        *("--mode reaction", "match --mode reaction", "--daily 2027-02-30", "--json", "replay"),
        *(
            "history --json --csv",
            "--daily --challenge X",
            "--flag-url http://{code}/x",
            "--nothing",
        ),
    ],
)
def test_wrong_arguments_get_one_message_and_status_2(capsys, arguments):
    with pytest.raises(SystemExit) as stop:
        parse(arguments.split())
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay 7", "no round 7"),
        ("replay nowhere.json --check", "nowhere.json: The file cannot be read"),
        ("countries nowhere.csv", "nowhere.csv: The file cannot be read"),
        ("--drive --challenge ABC", "20 characters"),
    ],
)
def test_a_failure_is_one_message_and_status_1(run, arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display(run, monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    done = run()
    assert (done.returncode, done.stderr.count("\n"), "no display" in done.stderr) == (1, 1, True)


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


def test_drive_answers_every_line_and_goes_on_after_an_error(run, tmp_path):
    bad = [
        "",
        "dance",
        "click nothing",
        "click 1 x",
        "wait -1",
        "wait nan",
        "key nokey",
        "resize 0 0",
        "shot",
    ]
    script = [*bad, "resize 800 600", "click menu-match", f"shot {tmp_path / 'a shot.png'}"]
    done = run("--drive", input="\n".join(script) + "\n")
    first, *answers = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, first["scene"]) == (0, "", "menu")
    assert ["error" in answer for answer in answers] == [True] * len(bad) + [False] * 3
    assert list(first["widgets"][0]) == [
        "id",
        "role",
        "text",
        "value",
        "state",
        "enabled",
        "focused",
        "rect",
    ]
    assert pygame.image.load(tmp_path / "a shot.png").size == (800, 600)


def test_a_bug_leaves_a_log_says_where_and_keeps_the_streak(play, home, monkeypatch, capsys):
    def bug(app):
        app.stage.scene.start()
        raise ZeroDivisionError("ours")

    boxes = []
    monkeypatch.setattr("game.app.App.run", bug)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: boxes.append(text))
    assert cli.main(["higher-lower", "--flags", "offline"]) == 1
    message, log = capsys.readouterr().err, home / "wits-arcade.log"
    assert (str(log) in message, "Traceback" in message, str(log) in boxes[0]) == (
        True,
        False,
        True,
    )
    assert "ZeroDivisionError: ours" in log.read_text()
    assert [record.result.outcome for record in play().services.store.history()] == ["ended"]


def test_the_source_deals_the_rounds_that_every_build_is_checked_against():
    assert try_build.play([sys.executable, "-m", "game"]) == try_build.FINGERPRINT


def test_every_licence_that_the_build_counts_on_is_there():
    assert licences.COVERS.keys() <= {
        path.stem for path in (bundled("assets") / "licences").iterdir()
    }
    assert licences.uncovered(["pygame_ce.libs/libogg-15db.so.0", "pygame/new.dll"]) == [
        "pygame/new.dll"
    ]
