"""Choosing a mode and its options."""

import pytest

from tests.support.simulation import RULES, SOLO_MODES

SMALL = "--size", "640x480"


def selected(p):
    return [id for id, widget in p.widgets.items() if widget["state"] == "selected"]


def test_the_choices_are_kept_for_the_next_visit_but_the_mode_is_not(play):
    p = play("higher-lower", *SMALL).start_with("region-asia", "measure-area", "mode-practice")
    assert {(each.region, each.measure) for each in p.model.countries} == {("asia", "area")}
    p.click("menu-button", "menu-higher-lower", "change-button")
    chosen = ["mode-classic", "region-asia", "measure-area", "built-in-button"]
    assert (selected(p), "daily-daily" in p) == (chosen, False)


@pytest.mark.parametrize(
    ("game", "choices"),
    [
        ("reflex", ["mode-survival"]),
        ("higher-lower", ["mode-quiz", "measure-area", "region-asia"]),
        ("match", ["mode-versus", "pairs-6", "deck-flags"]),
    ],
)
def test_backing_out_of_options_changes_nothing(play, game, choices):
    p = play(game)
    if game == "match":
        p.click("card-0")
    model, settings, before = p.model, p.services.settings, selected(p.click("change-button"))
    p.choose(*choices).do("key escape")
    assert (p.model, p.services.settings, selected(p.click("change-button"))) == (
        model,
        settings,
        before,
    )


@pytest.mark.parametrize(
    ("game", "modes"),
    [
        ("reflex", "classic targets reaction"),
        ("higher-lower", "classic line-up close-call"),
        ("match", "classic peek shuffle"),
    ],
)
def test_a_start_has_three_modes_and_another_only_while_it_is_chosen(play, game, modes):
    def offered(p):
        return [id.removeprefix("mode-") for id in p.widgets if id.startswith("mode-")]

    other = next(mode.id for mode in RULES[game].solo_modes if mode.id not in modes.split())
    assert offered(play(game)) == modes.split()
    assert offered(play(game, "--mode", other)) == [*modes.split(), other]


@pytest.mark.parametrize(("game", "mode"), SOLO_MODES)
def test_a_start_offers_a_dozen_choices_at_most_and_a_result_five(play, game, mode):
    def choices():
        return [
            id for id, w in p.widgets.items() if w["role"] == "button" and id != "phones-button"
        ]

    p = play(game, "--mode", mode)
    assert len(choices()) <= 12
    p.begin().play_to_the_end()
    assert len(choices()) <= 5


def test_match_color_goes_back_to_its_usual_board_on_the_next_visit(play):
    p = play("match", *SMALL).click("change-button", "pairs-6", "start-button")
    assert len(p.cards("down")) == 12
    assert len(p.click("menu-button", "menu-match").cards("down")) == 20


def test_a_board_that_was_given_up_for_another_does_not_come_back(play):
    p = play("match", *SMALL).click("card-0", "change-button", "start-button")
    assert p.cards("up") == []
    assert p.do("key escape").scene == "menu"


def test_the_rules_are_spoken_with_the_sounds_and_the_players_key_which_come_once_a_launch(play):
    p = play("reflex", "--mode", "survival", *SMALL).do("key f2")
    rules = "One tap for each green. Never tap red. A mistake costs a life."
    assert f"{rules} Green chimes, and red buzzes. Press Space on green." in p.said[-1]
    p.do("key escape", "key return").click("mode-targets").do("key left")
    assert "Tap the green ones" in p.said[-2]
    said = " ".join(p.said)
    assert [
        said.count(hint) for hint in ("Press Space", "Esc to go back", "and red buzzes. P")
    ] == [1] * 3
    assert "Press Space on green" in p.click("mode-reaction").do("key f3").said[-1]
