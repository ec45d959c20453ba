import pygame
import pytest

from game.countries.builtin import MEASURES
from game.countries.country import REGIONS, is_fair
from tests.support.simulation import ending, new_round


def put(round, right=True):
    model = round.model
    gap = sum(country.figure < model.question.next.figure for country in model.line)
    round.play(f"gap {gap if right else 0 if gap else len(model.line)}")
    model.advance(model.deadline())


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("pool", ["very-easy", "all", *REGIONS])
def test_each_card_is_fair_against_every_card_on_its_line(measure, pool):
    round = new_round("higher-lower", "line-up", 3, measure=measure, pool=pool)
    while not round.model.over:
        assert all(is_fair(round.model.question.next, card) for card in round.model.line)
        put(round)
    assert round.model.result().outcome == "perfect"


def test_a_wrong_card_costs_a_life_and_goes_where_it_belongs():
    round = new_round("higher-lower", "line-up", 1)
    for lives in (2, 1, 0):
        put(round, right=False)
        figures = [country.figure for country in round.model.line]
        assert (round.model.lives, figures) == (lives, sorted(figures))
    assert ending(round.model) == ("wrong-answer", 0)


def test_after_a_line_of_ten_a_new_one_begins():
    round = new_round("higher-lower", "line-up", 1)
    for _ in range(9):
        put(round)
    assert (round.model.points, len(round.model.line), round.model.over) == (9, 1, False)


def test_a_card_can_be_dragged_to_its_gap(play):
    p = play("higher-lower", "--mode", "line-up").click("start-button").wait(400)
    centre = {id: pygame.Rect(w["rect"]).center for id, w in p.widgets.items()}
    gap = centre[f"gap-{int(p.model.question.next.figure > p.model.line[0].figure)}"]
    p.post(pygame.MOUSEBUTTONDOWN, pos=centre["country-next"], button=1, touch=False)
    p.post(pygame.MOUSEMOTION, pos=gap, rel=(0, 0), buttons=(1, 0, 0), touch=False)
    assert "placed-1" not in p
    p.post(pygame.MOUSEBUTTONUP, pos=gap, button=1, touch=False)
    assert p.value("score") == 1


def test_the_arrows_say_each_gap_and_confirm_places_the_card(play):
    p = play("higher-lower", "--mode", "line-up").do("key f2").click("start-button").wait(400)
    code = p.value("country-next")
    assert p.do("key left").said[-1].startswith("Below " + p["placed-0"]["text"])
    p.do("key return")
    assert code in (p.value("placed-0"), p.value("placed-1"))
    assert p.model.placings[0].chosen == 0


def test_it_plays_on_a_table_of_ones_own(play, tmp_path):
    (file := tmp_path / "towers.csv").write_text("Tower,Height\nLow,10\nMiddle,50\nHigh,300\n")
    p = play("higher-lower", "--mode", "line-up", "--countries", file).click("start-button")
    assert {p["country-next"]["text"], p["placed-0"]["text"]} < {"Low", "Middle", "High"}


def test_the_result_has_the_points_out_of_all_the_cards(play):
    p = play("higher-lower", "--mode", "line-up").click("start-button").wait(400)
    p.place(right=False).wait(2100).play_line_up()
    assert p.value("final-score") == 26
    assert p["final-score-unit"]["text"] == "of 27"
