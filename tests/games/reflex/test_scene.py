"""Reflex Click, through the real loop."""

import pygame
import pytest

from game.engine.gfx.canvas import Canvas
from game.engine.ui.translation import languages


def test_reflex_counts_the_player_in_and_an_interrupted_green_gives_no_time(play):
    p = play("reflex").begin().await_circle("green").do("blur").click("resume-button")
    seconds = p.value("timer")
    assert [p.wait(ms).click("circle")["circle"]["text"] for ms in (0, 800, 800)] == ["3", "2", "1"]
    p.wait(800).click("circle")
    assert (p.value("score"), p.value("timer"), "reaction" in p) == (1, seconds, False)


@pytest.fixture
def p(play):
    return play("reflex")


def test_the_title_shows(p):
    assert p["game-title"]["text"] == "Reflex Click"


def test_at_first_there_is_a_start_button_no_score_and_a_neutral_circle(p):
    assert (p["start-button"]["text"], p.value("score")) == ("Start Game", 0)
    assert (p["circle"]["state"], p["circle"]["enabled"]) == ("neutral", False)


def test_start_shows_the_live_circle_and_hides_the_button(p):
    p.click("start-button")
    assert (p["circle"]["state"], p["circle"]["enabled"], p.value("timer")) == ("red", True, 10)
    assert "start-button" not in p
    assert "message" not in p


def test_a_click_on_red_is_game_over(p):
    p.click("start-button", "circle")
    assert (p["message"]["text"], p.value("cause")) == ("Game Over", "hit-red")


def test_the_button_is_then_back(p):
    p.click("start-button", "circle").wait(500)
    assert (p["start-button"]["enabled"], p["circle"]["state"]) == (True, "neutral")


def test_a_click_on_green_makes_the_score_one(p):
    p.click("start-button").await_circle("green").click("circle")
    assert (p.value("score"), p["circle"]["state"]) == (1, "green")


def test_time_running_out_is_game_over(p):
    assert p.click("start-button").wait(9999).value("timer") == 1
    p.wait(1)
    assert (p["message"]["text"], p.value("cause")) == ("Game Over", "times-up")


def test_reaching_fifteen_is_a_win(p):
    p.click("start-button").play_reflex(reaction=200, hits=7)
    assert (p["message"]["text"], p.value("final-score"), p.detail("best-result")) == (
        "You Win!",
        15,
        15,
    )


def test_a_reaction_is_timed_from_the_green_frame(p):
    p.click("start-button").await_circle("green", step=1).wait(237).click("circle")
    assert p.value("reaction") == 237


def test_a_click_that_comes_while_red_is_being_drawn_still_scores(p, monkeypatch):
    p.click("start-button").await_circle("green")
    paint, centre = p.app.renderer.painter.paint, pygame.Rect(p["circle"]["rect"]).center

    def click_during_paint(*arguments):
        if any(widget.state == "red" for widget in p.app.scenes.widgets):
            monkeypatch.undo()
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=centre, button=1))
        return paint(*arguments)

    monkeypatch.setattr(p.app.renderer.painter, "paint", click_during_paint)
    p.await_circle("red")
    assert (p.value("score"), p.finished) == (1, False)


def test_corners_and_other_buttons_do_nothing(p):
    x, y, w, h = p.click("start-button")["circle"]["rect"]
    p.do(
        f"click {x + 9} {y + 9}",
        *(f"click {x + w // 2} {y + h // 2} {b}" for b in (2, 3, 4, 5)),
    )
    assert not p.finished


@pytest.mark.parametrize("size", ["640x480", "1280x720", "720x1280", "700x700"])
@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_the_start_button_is_never_where_the_circle_is(play, size, text_size):
    p = play("reflex", "--size", size, "--language", "de")
    p.set(text_size=text_size)
    for _ in range(2):
        button = pygame.Rect(p.do("key f3").wait(500)["start-button"]["rect"])
        assert not button.colliderect(p.click("start-button")["circle"]["rect"])
        p.click("circle")


def test_a_player_who_is_still_tapping_sees_the_result(p):
    p.click("start-button", "circle")
    for press in ("key space", "click start-button", "click 5 5", "pad a"):
        assert p.wait(499).do(press).finished
    assert not p.wait(500).do("key space").finished


def test_three_quick_losses_in_a_row_bring_one_offer_to_take_it_easy(p):
    offers = ["easy-button" in p.wait(500).click("start-button", "circle") for _ in range(4)]
    assert offers == [False, False, True, False]


def test_the_reaction_test_reads_out_its_trials(play):
    p = play("reflex", "--mode", "reaction").click("start-button").play_reflex(200, 1)
    times = p.history()[0].result.details.reactions_ms
    assert p.value("message") == sorted(times)[2]
    assert ", ".join(f"{time} ms" for time in times) in p.set(speech=True).details().said[-1]


def test_a_stalled_window_spoils_no_reaction_time(play):
    p = play("reflex", "--mode", "reaction").click("start-button").await_circle("green")
    p.clock.time = p.clock.limit = p.clock.time + 900
    assert p.do("see")["circle"]["state"] == "neutral"
    assert (p.model.reactions, p.model.false_starts) == ([], 0)


def test_a_void_test_sets_no_best_and_is_left_out_of_the_trend(play):
    p = play("reflex", "--mode", "reaction").click("start-button")
    for _ in range(4):
        p.await_circle("red").click("circle")
    assert (p["message"]["text"], "best-result" in p) == ("Too many false starts", False)
    p.click("menu-button", "records-button")
    assert (p["best-reaction-result"]["text"], p.value("chart")) == ("No best yet", 0)


def test_survival_takes_the_last_time_away_when_a_green_is_missed(play):
    p = play("reflex", "--mode", "survival").click("start-button").play_reflex(hits=1, greens=1)
    assert p["reaction"]["text"].endswith(" ms")
    p.play_reflex(hits=0, greens=1)
    assert (p["reaction"]["text"], p.value("reaction")) == ("Missed", None)


def test_each_hit_sparks_and_sounds_a_step_higher(p):
    p.click("start-button").await_circle("green").click("circle", "circle", "circle")
    assert (p.sounds[-3:], len(p.app.renderer.painter.effects)) == (["hit-1", "hit-2", "hit-3"], 3)


def test_a_loss_holds_the_red_and_says_how_near_it_was(play):
    p = play("reflex", every_frame=True).click("start-button").await_circle("green")
    x, y, w, h = p.await_circle("red", step=1).wait(60).click("circle")["circle"]["rect"]
    assert (p["circle"]["state"], p["cause"]["text"]) == (
        "neutral",
        "Red caught you with 15 taps to go",
    )
    colours = [
        p.wait(ms).app.window.surface.get_at((x + w // 2, y + h // 4))[:3] for ms in (300, 400)
    ]
    assert colours == [(0xD9, 0x2B, 0x1F), (0xCB, 0xD5, 0xE1)]


def test_a_wins_time_is_the_best_to_beat(p):
    time = p.begin().play_reflex(hits=6)["final-score"]["text"]
    assert p["cause"]["text"] == "All of them, and never on red!"
    assert (p.click("menu-button", "menu-reflex")["best"]["text"], p.value("best")) == (
        f"{time} s",
        15,
    )


def test_the_warning_reaches_the_screen_with_its_tick_and_the_hint_names_it(p):
    p.begin().await_circle("green", step=1)
    p.wait(p.model.switch_at - p.model.now - 420)
    assert (p["circle"]["text"], "safe-ring" in p, p.sounds[-1]) == ("Tap!", True, "green")
    p.wait(40)
    assert (p["circle"]["text"], "safe-ring" in p, p.sounds[-1]) == ("Stop!", False, "tick")
    assert (p["circle"]["state"], "“Stop!”" in p["hint"]["text"]) == ("green", True)


@pytest.mark.parametrize("language", languages())
def test_how_a_trial_went_is_drawn_whole_on_the_circle(play, monkeypatch, language):
    drawn, write = [], Canvas.write_on

    def noting(canvas, ground, lines, rect):
        drawn.append(" ".join(lines.rows).split())
        write(canvas, ground, lines, rect)

    monkeypatch.setattr(Canvas, "write_on", noting)
    p = play("reflex", "--mode", "reaction", "--language", language, pixels=True).begin()
    for colour, wait in (("red", 400), ("green", 1234)):
        p.await_circle(colour).wait(wait).pixels()
        drawn.clear()
        p.click("circle").pixels()
        assert drawn[-1] == p["circle"]["text"].split() == p["reaction"]["text"].split()


def test_a_first_score_is_no_new_best_on_a_lost_round_but_beating_it_is(play):
    def lose_with(hits):
        p = play("reflex").click("start-button").play_reflex(hits=hits, greens=1)
        p.click("circle").wait(2000)
        assert p.history()[-1].result.score.value == hits
        return p.details()["best-result"]["text"], "reflex-best" in p.sounds

    assert [lose_with(hits) for hits in (2, 3, 3)] == [
        ("Your first score", False),
        ("Your best was 2 points", True),
        ("Best: 3 points", False),
    ]
