"""The three games, through the real loop."""

import pygame
import pytest


def history(p):
    return list(p.services.store.history())


def alerts(p):
    return {id: (w["text"], w["state"]) for id, w in p.widgets.items() if id.startswith("alert-")}


GAME_OVER = {"alert-game-over": ("Game Over", "error")}
HIGH_SCORE = {"alert-new-high-score": ("New High Score", "success")}


class TestReflexClick:
    @pytest.fixture
    def p(self, play):
        return play("reflex")

    def test_the_title_shows(self, p):
        assert p["game-title"]["text"] == "Reflex Click"

    def test_at_first_there_is_a_start_button_no_score_and_a_neutral_circle(self, p):
        assert (p["start-button"]["text"], p.value("score")) == ("Start Game", 0)
        assert (p["circle"]["state"], p["circle"]["enabled"]) == ("neutral", False)

    def test_start_shows_the_live_circle_and_hides_the_button(self, p):
        p.click("start-button")
        assert (p["circle"]["state"], p["circle"]["enabled"], p.value("timer")) == ("red", True, 10)
        assert "start-button" not in p
        assert "message" not in p

    def test_a_click_on_red_is_game_over(self, p):
        p.click("start-button", "circle")
        assert (p["message"]["text"], p.value("cause")) == ("Game Over", "hit-red")

    def test_the_button_is_then_back(self, p):
        p.click("start-button", "circle").wait(500)
        assert (p["start-button"]["enabled"], p["circle"]["state"]) == (True, "neutral")

    def test_a_click_on_green_makes_the_score_one(self, p):
        p.click("start-button").await_circle("green").click("circle")
        assert (p.value("score"), p["circle"]["state"]) == (1, "green")

    def test_time_running_out_is_game_over(self, p):
        assert p.click("start-button").wait(9999).value("timer") == 1
        p.wait(1)
        assert (p["message"]["text"], p.value("cause")) == ("Game Over", "times-up")

    def test_reaching_fifteen_is_a_win(self, p):
        p.click("start-button").play_reflex(reaction=200, hits=7)
        assert (p["message"]["text"], p.value("score"), p.value("best-result")) == (
            "You Win!",
            15,
            15,
        )

    def test_a_reaction_is_timed_from_the_green_frame(self, p):
        p.click("start-button").await_circle("green", step=1).wait(237).click("circle")
        assert p.value("reaction") == 237

    def test_a_click_that_comes_while_red_is_being_drawn_still_scores(self, p, monkeypatch):
        p.click("start-button").await_circle("green")
        paint, centre = p.app.display.paint, pygame.Rect(p["circle"]["rect"]).center

        def click_during_paint(*arguments):
            if any(widget.state == "red" for widget in p.app.stage.widgets):
                monkeypatch.undo()
                pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=centre, button=1))
            return paint(*arguments)

        monkeypatch.setattr(p.app.display, "paint", click_during_paint)
        p.await_circle("red")
        assert (p.value("score"), p.finished) == (1, False)

    def test_corners_and_other_buttons_do_nothing(self, p):
        x, y, w, h = p.click("start-button")["circle"]["rect"]
        p.do(
            f"click {x + 9} {y + 9}",
            *(f"click {x + w // 2} {y + h // 2} {b}" for b in (2, 3, 4, 5)),
        )
        assert not p.finished

    @pytest.mark.parametrize("size", ["640x480", "1280x720", "720x1280", "700x700"])
    @pytest.mark.parametrize("text_size", [100, 200])
    def test_the_start_button_is_never_where_the_circle_is(self, play, size, text_size):
        p = play("reflex", "--size", size, "--language", "de")
        p.services.change(text_size=text_size)
        for _ in range(2):
            button = pygame.Rect(p.do("key f3").wait(500)["start-button"]["rect"])
            assert not button.colliderect(p.click("start-button")["circle"]["rect"])
            p.click("circle")

    def test_a_player_who_is_still_tapping_sees_the_result(self, p):
        p.click("start-button", "circle")
        for press in ("key space", "click start-button", "click 5 5", "pad a"):
            assert p.wait(499).do(press).finished
        assert not p.wait(500).do("key space").finished

    def test_three_losses_in_a_row_point_to_relaxed_timing(self, p):
        tips = ["relaxed-tip" in p.wait(500).click("start-button", "circle") for _ in range(3)]
        assert tips == [False, False, True]
        assert p.wait(500).click("settings-button")["setting-pace"]["focused"]

    def test_the_reaction_test_plots_its_trials(self, play):
        p = play("reflex", "--mode", "reaction").click("start-button").play_reflex(200, 1)
        times = history(p)[0].result.details["reactions_ms"]
        assert p.value("message") == sorted(times)[2]
        assert p["trials"]["text"] == ", ".join(f"{time} ms" for time in times)


class TestHigherOrLower:
    @pytest.fixture
    def p(self, play):
        return play("higher-lower").click("start-button")

    def test_an_answer_reveals_the_figure_and_the_next_country_becomes_the_known_one(self, p):
        assert "population-next" not in p
        asked = p.wait(3000).value("country-next")
        figure = p.answer().value("population-next")
        assert (
            p.wait(900).click("lower-button", "higher-button").value("timer"),
            p.value("score"),
        ) == (12, 1)
        p.wait(100)
        assert (p.value("country-known"), p.value("population-known"), p.value("timer")) == (
            asked,
            figure,
            15,
        )

    def test_a_wrong_answer(self, p):
        p.play_higher_lower(0)
        assert alerts(p) == GAME_OVER | {"alert-wrong-answer": ("Wrong Answer", "error")}
        assert {"population-known", "population-next", "source"} <= p.widgets.keys()

    def test_times_up(self, p):
        assert alerts(p.wait(15_000)) == GAME_OVER | {"alert-times-up": ("Time's Up", "warning")}

    def test_a_perfect_score(self, play):
        p = play("higher-lower", "--size", "640x480").click("difficulty-very-easy", "start-button")
        p.services.change(reduced_motion=True)
        p.play_higher_lower()
        assert alerts(p) == {"alert-perfect-score": ("Perfect Score", "success")} | HIGH_SCORE
        assert p.value("score") == 29

    def test_a_high_score_outlives_a_restart_and_equalling_it_is_no_new_one(self, play):
        def one_point(p):
            return alerts(p.click("start-button").answer().wait(1000).click("end-button"))

        assert one_point(play("higher-lower").click("difficulty-hard")) == GAME_OVER | HIGH_SCORE
        p = play("higher-lower")
        assert (p["difficulty-hard"]["state"], p.value("high-score")) == ("selected", 1)
        assert one_point(p) == GAME_OVER
        assert p.wait(500).click("change-button", "difficulty-easy").value("high-score") == 0

    @pytest.mark.parametrize("way_out", ["menu", "close"])
    def test_leaving_in_mid_streak_keeps_the_score(self, play, p, way_out):
        p.answer().wait(1000).answer()
        p.click("menu-button") if way_out == "menu" else p.post(pygame.QUIT)
        assert [record.result[:2] for record in history(play())] == [("ended", 2)]

    def test_the_review_has_every_question(self, p):
        p.play_higher_lower(2).wait(500).click("review-button")
        assert [p[f"review-{i}-answer"]["state"] for i in range(3)] == [
            "success",
            "success",
            "error",
        ]
        figures = sorted(p.value(f"review-2-{side}-population") for side in ("known", "next"))
        assert p.value("review-2-ratio") == round(figures[1] / figures[0], 2)

    def test_a_country_missed_in_classic_comes_back_in_practice_after_a_restart(self, play, p):
        missed = p.play_higher_lower(0).value("country-next")
        p = play("higher-lower", "--mode", "practice").click("start-button")
        assert missed in [
            country.code for country in p.app.stage.scene.round.model.setup.countries[1:9]
        ]
        assert "timer" not in p


class TestMatchColor:
    @pytest.fixture
    def p(self, play):
        return play("match")

    def test_it_opens_on_five_columns_of_cards_that_give_nothing_away(self, p):
        cards = [p[f"card-{i}"] for i in range(20)]
        assert {(card["value"], card["state"]) for card in cards} == {(None, "down")}
        assert [len({card["rect"][axis] for card in cards}) for axis in (0, 1)] == [5, 4]

    def test_a_whole_round(self, p):
        assert "message" not in p.play_match(pairs=9)
        p.play_match()
        assert (p["message"]["text"], len(p.cards("matched"))) == ("You win!", 20)
        assert history(p)[0].result.score == p.value("turns-display") == p.value("best-result")

    def test_a_perfect_memory_makes_no_slip_and_takes_the_stated_moves(self, p):
        p.play_match()
        assert (p.value("slips"), p.value("perfect-moves")) == (0, p.value("turns-display"))

    def test_reset_during_the_wait_leaves_nothing_behind(self, p):
        old = p.app.stage.scene.round.model.cards
        assert len(p.click("card-0", "card-1").wait(600).cards("up")) == 2
        p.click("reset-button", "card-7").wait(1000)
        assert (p.cards("up"), p.value("turns-display")) == (["card-7"], 0)
        assert p.app.stage.scene.round.model.cards != old

    def test_reset_works_at_once_after_a_win(self, p):
        assert len(p.play_match().click("reset-button").cards("down")) == 20

    def test_the_computer_plays_at_a_pace_that_can_be_followed(self, play):
        p = play("match", "--mode", "versus").click(
            "change-button", "opponent-perfect", "start-button"
        )
        p.click("card-0", "card-1").wait(1000).click("card-5")
        assert (p.value("turn"), p.cards("up")) == (2, [])
        assert (len(p.wait(800).cards("up")), len(p.wait(200).cards("up"))) == (0, 1)
        p.play_match()
        assert p.value("player-1") + p.value("player-2") == 10


def test_the_same_seed_deals_the_same_rounds_and_another_does_not(play):
    def first_question(seed):
        p = play("higher-lower", "--seed", seed).click("start-button")
        return p.value("country-known"), p.value("country-next")

    assert first_question("añejo ☃") == first_question("añejo ☃") != first_question("other")
