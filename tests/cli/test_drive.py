"""The --drive protocol."""

import json

import pygame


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


def test_the_clock_can_be_set_and_moves_on_with_waits(play):
    p = play("reflex").do("clock 2027-03-01T23:59:59", "wait 2000").click("start-button", "circle")
    assert p.history()[0].played_at.startswith("2027-03-02T00:00:01")
    assert "error" in p.send("clock tomorrow")


def test_every_reply_has_what_was_said_and_the_sounds_since_the_last(run):
    done = run("--drive", input="key right\nsee\ndance\n")
    heard = [
        (reply["said"], reply["sounds"]) for reply in map(json.loads, done.stdout.splitlines())
    ]
    assert heard == [([], []), ([], ["move"]), ([], []), ([], [])]
