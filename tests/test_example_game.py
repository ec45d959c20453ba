"""Follows "Adding a game" in docs/architecture.md, on a copy of the project."""

import json
import shutil

from babel.messages.pofile import read_po

from tests.support import ROOT
from tests.support.project import ProjectCopy
from tests.support.simulation import RULES
from tools.assets.make_locales import compiled

EXAMPLE = ROOT / "docs" / "example"


def with_example(folder):
    project = ProjectCopy(folder)
    shutil.copytree(EXAMPLE / "knock", folder / "game/games/knock", dirs_exist_ok=True)
    shutil.copy(EXAMPLE / "knock.wav", folder / "assets/sounds")
    if "knock" not in RULES:  # a maintainer may have followed the steps already
        project.append("game/catalog.py", "from game.games.knock.entry import GAME as KNOCK")
        project.append("game/catalog.py", "GAMES, RULES = (*GAMES, KNOCK), (*RULES, KNOCK.rules)")
    project.append("assets/locales/de.po", (EXAMPLE / "de.po").read_text("utf-8"))
    with (folder / "assets/locales/de.po").open("rb") as catalogue:
        (folder / "assets/locales/de.mo").write_bytes(compiled(read_po(catalogue, "de")))
    return project


def test_a_new_game_gets_the_menu_pause_codes_replays_and_records(tmp_path):
    project = with_example(tmp_path / "project")
    p = project.play("--language", "de")
    p.click("menu-knock", "start-button").do("blur").click("resume-button").wait(1000)
    assert (p["door"]["text"], p.value("timer")) == ("Tür", 4)
    knocks = 0
    while not p.finished:
        p.do("pad a")
        knocks += 1
    code = p.detail("challenge-code")
    assert (p["message"]["text"], p.value("final-score"), p.detail("best-result")) == (
        "Herein!",
        41,
        41,
    )
    assert p.details().click("replay-button").wait(1100).value("door") == knocks
    p.to_menu().click("records-button", "records-knock")
    assert p["best-classic-result"]["text"] == "41 Punkte"
    assert "daily-knock" not in p.click("back-button", "daily-button")
    p.click("back-button", "player-button", "add-player-button", "done-button")
    p.click("menu-knock", "change-button", "challenge-button").do(
        *(f"key {c}" for c in code.lower())
    )
    assert p.click("play-button", "start-button").wait(5000)["challenge-result"]["state"] == "lost"
    assert p.close() == 0
    assert json.loads(project.run("-m", "game", "replay", 1, "--check"))["outcome"] == "opened"
