"""Higher or Lower, through the real loop."""

import pygame
import pytest

from game.engine.ui.layout import lay_out
from game.games.higher_lower.map_art import MapArt


def alerts(p):
    return {id: (w["text"], w["state"]) for id, w in p.widgets.items() if id.startswith("alert-")}


GAME_OVER = {"alert-game-over": ("Game Over", "error")}


HIGH_SCORE = {"alert-new-high-score": ("New High Score", "success")}


@pytest.fixture
def p(play):
    return play("higher-lower").click("start-button")


def test_an_answer_reveals_the_figure_and_the_next_country_becomes_the_known_one(p):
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


def test_a_wrong_answer(p):
    p.play_higher_lower(0)
    assert alerts(p) == GAME_OVER | {"alert-wrong-answer": ("Wrong Answer", "error")}
    assert {"population-known", "population-next", "relation"} <= p.widgets.keys()


def test_times_up(p):
    assert alerts(p.wait(15_000)) == GAME_OVER | {"alert-times-up": ("Time's Up", "warning")}


def test_a_perfect_score(play):
    p = play("higher-lower", "--size", "640x480").click("difficulty-very-easy", "start-button")
    p.set(reduced_motion=True)
    p.play_higher_lower()
    assert alerts(p) == {"alert-perfect-score": ("Perfect Score", "success")} | HIGH_SCORE
    assert p.value("final-score") == 29


def test_a_high_score_outlives_a_restart_and_equalling_it_is_no_new_one(play):
    def one_point(p):
        return alerts(p.click("start-button").answer().wait(1000).click("end-button"))

    assert one_point(play("higher-lower").click("difficulty-hard")) == GAME_OVER | HIGH_SCORE
    p = play("higher-lower")
    assert (p["difficulty-hard"]["state"], p.value("high-score")) == ("selected", 1)
    assert one_point(p) == GAME_OVER
    assert p.start_with("difficulty-easy").value("high-score") == 0


@pytest.mark.parametrize("way_out", ["menu", "close"])
def test_leaving_in_mid_streak_keeps_the_score(play, p, way_out):
    p.answer().wait(1000).answer()
    p.click("menu-button") if way_out == "menu" else p.post(pygame.QUIT)
    assert [(record.result.outcome, record.result.score.value) for record in play().history()] == [
        ("ended", 2)
    ]


def test_the_review_has_every_question(p):
    p.play_higher_lower(2).details().click("review-button")
    assert [p[f"review-{i}-answer"]["state"] for i in range(3)] == [
        "success",
        "success",
        "error",
    ]
    figures = sorted(p.value(f"review-2-{side}-population") for side in ("known", "next"))
    assert p.value("review-2-ratio") == round(figures[1] / figures[0], 2)


def test_a_country_missed_in_classic_comes_back_in_practice_after_a_restart(play, p):
    missed = p.play_higher_lower(0).value("country-next")
    p = play("higher-lower", "--mode", "practice").click("start-button")
    assert missed in [country.code for country in p.model.countries[1:9]]
    assert "timer" not in p


def test_the_revealed_figure_stands_still_for_its_whole_second(play):
    p = play("higher-lower", every_frame=True).click("start-button").wait(600)
    area = p.answer().do("move 1 1").wait(20)["population-next"]["rect"]
    first = p.pixels(area)
    assert [p.wait(240).pixels(area) == first for _ in range(4)] == [True] * 4
    figures = sorted(p.value(f"population-{side}") for side in ("known", "next"))
    assert p.value("ratio") == round(figures[1] / figures[0], 2)


def test_passing_the_best_is_an_event_and_the_last_five_seconds_are_heard(p):
    p.play_higher_lower(1).wait(2000).click("play-again-button")
    assert [p.answer().wait(1000).sounds[-1] for _ in range(3)] == [
        "right-1",
        "passed-best",
        "right-3",
    ]
    assert p.sounds.count("passed-best") == 1
    assert (p.value("score"), p.wait(14_900).sounds.count("hurry")) == (3, 5)


def test_practice_ends_on_what_was_missed(play):
    p = play("higher-lower", "--mode", "practice").click("start-button")
    missed = p["country-next"]["text"]
    p.answer(False).wait(1500).answer().wait(1000).click("end-button").set(speech=True)
    assert f"{missed}: About" in p.do("key f3").said[-1]


@pytest.mark.parametrize("press", ["click", "tap"])
@pytest.mark.parametrize(("side", "answer"), [("known", "lower"), ("next", "higher")])
@pytest.mark.parametrize("part", ["country", "card"])
def test_pressing_a_country_says_that_it_is_the_larger(p, press, part, side, answer):
    x, y, _, h = p.wait(600)[f"{part}-{side}"]["rect"]
    p.do(f"{press} country-{side}" if part == "country" else f"{press} {x + 6} {y + h // 3}")
    assert p.model.question.answer == answer
    assert not p["country-known"]["enabled"] and not p["country-next"]["enabled"]


def lit(p):
    (art,) = (widget.art for widget in p.app.scenes.widgets if isinstance(widget.art, MapArt))
    return [pin.code for pin in art.pins]


@pytest.mark.parametrize(("measure", "shown"), [("area", 1), ("population", 2)])
def test_by_area_the_map_shows_the_asked_country_only_once_it_is_answered(play, measure, shown):
    p = play("higher-lower").start_with(f"measure-{measure}")
    codes = [country.code for country in p.model.countries[:2]]
    assert (lit(p), lit(p.click("higher-button"))) == (codes[:shown], codes)


def test_a_replay_has_the_map(p):
    codes = [country.code for country in p.model.countries[:2]]
    assert lit(p.wait(500).play_higher_lower(0).details().click("replay-button")) == codes


@pytest.mark.parametrize("mode", ["practice", "quiz"])
def test_what_was_missed_shows_a_missed_pair_and_not_the_last_one(play, mode):
    p = play("higher-lower", "--mode", mode).click("start-button")
    missed = p.value("country-known"), p.value("country-next")
    p.answer(False).wait(1500).answer().wait(1000).answer().click("end-button")
    assert (p.value("country-known"), p.value("country-next")) == missed


@pytest.mark.parametrize("button", ["higher-button", "lower-button"])
def test_a_near_miss_of_an_answer_does_nothing(p, button):
    x, y, w, h = p.wait(600)[button]["rect"]
    for point in ((x + w // 2, y + h + 12), (x + w // 2, y - 12), (x - 4, y + 9), (x + w + 4, y)):
        assert p.do("click {} {}".format(*point)).model.question.answer == ""


def test_the_next_questions_map_is_drawn_during_the_reveal(play, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "game.games.higher_lower.map_art._draw_map",
        lambda canvas, camera, pins: drawn.append([pin.code for pin in pins]),
    )
    p = play("higher-lower", "--size", "640x480", every_frame=True).click("start-button")
    following = [country.code for country in p.wait(400).answer().wait(950).model.pairs[1]]
    assert (len(p.model.questions), drawn.count(following)) == (1, 1)
    assert (len(p.wait(900).model.questions), drawn.count(following)) == (2, 1)


def test_the_next_question_is_known_during_the_reveal_and_the_round_is_left_alone(p):
    assert p.app.scenes.top.view_ahead() is None
    widgets, _ = lay_out(p.answer().app.scenes.top.view_ahead(), p.app.viewport())
    assert len(p.model.questions) == 1
    ahead, ids = {w.id: w.value for w in widgets}, ("country-known", "country-next")
    assert [ahead[id] for id in ids] == [*map(p.wait(1500).value, ids)]
