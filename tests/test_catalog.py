"""Features can be taken out of the catalogue, and a game cannot be put in half made."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from game.core.duel import Ending
from game.core.star_collection import all_slots
from game.games.match.model import Board
from game.ui.page import Page
from tests.support import ROOT, SECOND_RELEASE
from tests.support.project import ProjectCopy
from tests.support.screen_walk import all_places
from tests.support.simulation import MODES, RULES, new_round
from tests.support.views import view_of

# Each feature that no other builds on, and a widget of its own.
DOORS = {
    "tour": "tour-button",
    "party": "party-button",
    "records": "records-button",
    "atlas": "atlas-button",
    "quiz": "class-button",
    "household": "turn-button",
}


def test_those_are_all_the_features_that_no_other_builds_on():
    folders = [
        each for each in (ROOT / "game" / "features").iterdir() if (each / "entry.py").exists()
    ]
    sources = [each for each in (ROOT / "game").rglob("*.py") if each.name != "catalog.py"]

    def is_built_on(folder):
        others = (each for each in sources if folder not in each.parents)
        return any(f"game.features.{folder.name}" in each.read_text("utf-8") for each in others)

    assert {folder.name for folder in folders if not is_built_on(folder)} == DOORS.keys()


def test_the_menu_imports_no_mode_and_no_screen_of_a_round(home, sql):
    script = (
        "import sys; from game.cli.arguments import parse; from game.cli.drive import driven\n"
        "with driven(parse(['--drive'])): print(*sys.modules, file=sys.stderr)"
    )
    home.mkdir()
    shutil.copy(SECOND_RELEASE / "save.sqlite3", home)
    sql("DELETE FROM unfinished")  # a round that waits is read with its mode
    for _ in range(2):  # the first launch converts the save
        done = subprocess.run(
            [sys.executable, "-c", script], input="", capture_output=True, text=True
        )
    modules = done.stderr.split()
    assert "game.menu" in modules
    unwanted = r"game\.round\..+|game\.games\.\w+\.(modes|model|scene).*"
    assert [name for name in modules if re.fullmatch(unwanted, name)] == []


@pytest.mark.parametrize("feature", DOORS)
def test_the_arcade_opens_an_old_save_without_a_feature(tmp_path, home, feature):
    project = ProjectCopy(tmp_path / "project")
    shutil.rmtree(project.folder / "game" / "features" / feature)
    catalog = project.folder / "game" / "catalog.py"
    lines = catalog.read_text("utf-8").splitlines(keepends=True)
    catalog.write_text("".join(line for line in lines if feature not in line.lower()), "utf-8")
    home.mkdir()
    shutil.copy(SECOND_RELEASE / "save.sqlite3", home)

    p = project.play("--language", "en")
    seen = {*p.widgets}
    if feature != "records":
        seen |= p.click("records-button", "more-button").widgets.keys()
    p.to_menu().click("menu-higher-lower").start_with("mode-classic").click("end-button").wait(600)
    gone = {feature, "atlas"} if feature == "records" else {feature}  # it lies behind it
    assert {name for name, id in DOORS.items() if id not in {*seen, *p.widgets}} == gone
    assert (p.value("final-score"), "notice" in p, p.close()) == (0, False, 0)
    then = json.loads((SECOND_RELEASE / "history.json").read_text("utf-8"))
    assert len(json.loads(project.run("-m", "game", "history", "--json"))) == len(then) + 1


def test_every_mode_names_a_view_that_has_the_four_methods():
    for game, mode in MODES:
        view = view_of(new_round(game, mode, 1))
        assert all(hasattr(view, name) for name in ("intro", "board", "on_events", "summary"))


def test_no_scene_is_deeper_than_scene_page_and_itself():
    all_places()  # which imports every module
    assert [each for page in Page.__subclasses__() for each in page.__subclasses__()] == []


def test_a_mode_cannot_take_over_the_stars_of_another():
    rules = RULES["match"]
    with pytest.raises(ValueError, match="of its own"):
        all_slots((replace(rules, modes=(*rules.modes, replace(rules.modes[0], id="copy"))),))


def test_a_mistake_in_the_catalogue_is_logged_in_the_chosen_home(tmp_path):
    project = ProjectCopy(tmp_path / "project")
    project.append("game/catalog.py", "import a_feature_that_is_gone")
    with pytest.raises(subprocess.CalledProcessError):
        project.run("-m", "game", "history", "--home", tmp_path / "chosen")
    assert "a_feature_that_is_gone" in (tmp_path / "chosen" / "wits-arcade.log").read_text("utf-8")


def test_losing_a_mode_that_counts_only_wins_gives_no_score_best_or_star(play, monkeypatch):
    monkeypatch.setattr(Board, "final_outcome", lambda _: Ending.LOST)
    p = play("match").play_match().wait(600)
    assert (p["message"]["state"], "medal" in p, p.detail("best-result")) == ("lost", False, None)
    p.click("menu-button", "records-button", "records-match")
    assert (p["round-1-result"]["text"], p.value("chart")) == ("No result", 0)
