"""What every game's scene does."""

import pygame
import pytest

from tests.support.simulation import SOLO_MODES


@pytest.mark.parametrize(("game", "mode"), SOLO_MODES)
def test_each_mode_opens_from_the_command_line_with_the_common_widgets(play, game, mode):
    p = play(game, "--mode", mode)
    assert p.scene == game
    assert {"game-container", "game-title", "menu-button"} <= p.widgets.keys()
    assert p.click("menu-button").scene == "menu"


def test_escape_goes_back_where_no_round_runs_and_never_quits(play):
    p = play("higher-lower").do("key escape", "key escape")
    assert (p.scene, p.app.scenes.running) == ("menu", True)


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
        return [move for move in p.app.scenes.top.runner.round.moves if move.name != "shown"]

    p = play(game).do(press, press, "wait 299", press)
    assert moves() == []
    p.do("wait 1", press)
    assert len(moves()) == 1


def test_another_key_works_at_once_after_the_start(play):
    assert "population-next" in play("higher-lower").do("key return", "key up")


def finale(p):
    """Its sound, and its scraps of confetti."""
    confetti = [effect for effect, _ in p.app.renderer.painter.effects if hasattr(effect, "scraps")]
    return p.sounds[-1].rpartition("-")[2], len(confetti[-1].scraps) if confetti else 0


def test_a_win_a_new_best_and_a_perfect_score_each_have_a_finale_of_their_own_size(play):
    p = play("higher-lower").start_with("region-oceania").play_higher_lower(2)
    assert ("alert-new-high-score" in p, finale(p)) == (True, ("lose", 0))
    best = finale(p.wait(500).click("play-again-button").play_higher_lower(3))
    perfect = finale(p.wait(500).click("play-again-button").play_higher_lower())
    win = finale(play("reflex").click("start-button").play_reflex(hits=8))
    assert [sound for sound, _ in (win, best, perfect)] == ["win", "best", "perfect"]
    assert 0 < win[1] < best[1] < perfect[1]


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_after_a_finale_the_screen_comes_to_rest(play, game):
    p = play(game, "--size", "640x480", every_frame=True)
    if game == "higher-lower":
        p.start_with("region-oceania").play_higher_lower()
    else:
        p.play_match() if game == "match" else p.click("start-button").play_reflex(hits=8)
    painter = p.app.renderer.painter
    assert ("round-picture" in p, painter.animating) == (True, True)
    assert not p.wait(2200).app.renderer.painter.animating


def test_reduced_motion_has_no_effects_and_no_waiting(play):
    p = play("higher-lower", pixels=True).set(reduced_motion=True).click("start-button").answer()
    assert (p.sounds[-1], p.app.renderer.painter.effects) == ("right-1", [])


def test_the_start_shows_the_best_of_the_chosen_mode(play):
    p = play("higher-lower", "--mode", "close-call").click("start-button").play_higher_lower(2)
    p.click("menu-button", "menu-higher-lower", "mode-close-call")
    assert p["high-score"]["text"] == "2"
    assert p.click("mode-classic")["high-score"]["text"] == "–"
