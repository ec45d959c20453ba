"""What every game's scene does."""

import pygame
import pytest

from tests.support.simulation import MODES


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_each_mode_opens_from_the_command_line_with_the_common_widgets(play, game, mode):
    p = play(game, "--mode", mode)
    assert p.scene == game
    assert {"game-container", "game-title", "menu-button"} <= p.widgets.keys()
    assert p.click("menu-button").scene == "menu"


def test_escape_goes_back_where_no_round_runs_and_never_quits(play):
    p = play("higher-lower").do("key escape", "key escape")
    assert (p.scene, p.app.stack.running) == ("menu", True)


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
@pytest.mark.parametrize(
    "how", ["key escape", "pad start", "click pause-button", "blur", "minimise"]
)
def test_a_pause_hides_the_round_and_stops_its_time(play, game, how):
    p = play(game).begin().wait(300)
    model = p.model
    p.post(pygame.WINDOWMINIMIZED).post(pygame.WINDOWRESTORED) if how == "minimise" else p.do(how)
    p.wait(20_000)
    assert {"resume-button", "settings-button", "menu-button"} <= p.widgets.keys()
    assert not {"circle", "country-next", "card-0", "map"} & p.widgets.keys()
    assert model.now == 300
    assert "resume-button" not in p.do("key escape")


@pytest.mark.parametrize("press", ["key space", "key return", "pad a"])
@pytest.mark.parametrize("game", ["reflex", "higher-lower"])
def test_the_press_that_started_a_round_does_nothing_more_for_300_ms(play, game, press):
    def moves():
        return [move for move in p.app.stack.scene.runner.round.moves if move.name != "shown"]

    p = play(game).do(press, press, "wait 299", press)
    assert moves() == []
    p.do("wait 1", press)
    assert len(moves()) == 1


def test_another_key_works_at_once_after_the_start(play):
    assert "population-next" in play("higher-lower").do("key return", "key up")
