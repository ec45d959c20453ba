"""Features can be taken out of the catalogue, and a game cannot be put in half made."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest

from game.core.duel import Ending
from game.games.match.model import Board
from game.ui.page import Page
from tests.support import SECOND_RELEASE
from tests.support.project import ProjectCopy
from tests.support.simulation import MODES, RULES, new_round
from tests.support.tour import all_places
from tests.support.views import view_of

DOORS = {"atlas": "atlas-button", "party": "party-button", "quiz": "quiz-button"}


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
    doors = {*p.widgets, *p.click("records-button").widgets}
    assert [name for name, id in DOORS.items() if id not in doors] == [feature]
    p.click("records-higher-lower", "back-button", "menu-higher-lower")
    p.start_with("mode-quiz").click("end-button")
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


def test_a_mode_cannot_take_over_the_medals_of_another():
    rules = RULES["match"]
    with pytest.raises(ValueError, match="of its own"):
        replace(rules, modes=(*rules.modes, replace(rules.modes[0], id="copy")))


def test_a_mistake_in_the_catalogue_is_logged_in_the_chosen_home(tmp_path):
    project = ProjectCopy(tmp_path / "project")
    project.append("game/catalog.py", "import a_feature_that_is_gone")
    with pytest.raises(subprocess.CalledProcessError):
        project.run("-m", "game", "history", "--home", tmp_path / "chosen")
    assert "a_feature_that_is_gone" in (tmp_path / "chosen" / "wits-arcade.log").read_text("utf-8")


def test_losing_a_mode_that_counts_only_wins_gives_no_score_best_or_medal(play, monkeypatch):
    monkeypatch.setattr(Board, "final_outcome", lambda _: Ending.LOST)
    p = play("match").play_match().wait(600)
    assert (p["message"]["state"], "medal" in p, p.detail("best-result")) == ("lost", False, None)
    p.click("menu-button", "records-button", "records-match")
    assert (p["round-1-result"]["text"], "chart-0" in p) == ("No result", False)
