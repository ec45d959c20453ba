"""Typing a name, and what the list of players shows and remembers."""

import pygame
import pytest

from game.engine.ui.intents import Intent
from tests.features.screens import selected, values, widget


@pytest.fixture
def naming(play):
    return play().click("player-button", "add-player-button")


@pytest.fixture
def listed(play):
    p = play()
    for name, symbol in (("Ada", "sun"), ("Al", "moon"), ("Bo", "bolt")):
        p.services.store.players.add(name, symbol)
    return p.click("player-button")


def test_the_buttons_type_a_space_delete_and_switch_the_keys_both_ways(naming):
    naming.click(
        "name-field",
        "key-A",
        "key-L",
        "space-button",
        "key-B",
        "key--",
        "key-C",
        "key-D",
        "delete-button",
    )
    assert naming.value("name-field") == "Al B-C"
    assert ["key-A" in naming.click("keys-button") for _ in range(2)] == [False, True]


def test_the_other_keys_have_every_digit_and_the_usual_accents(naming):
    naming.click("name-field", "keys-button")
    assert [
        c for c in "0123456789ÀÁÂÃÄÅĂÆÇĆČÈÉÊËÍÎÏŁÑÓÔÖØŠȘȚÚÜŽ’." if f"key-{c}" not in naming
    ] == []


def test_the_keys_are_those_of_the_language(naming):
    assert (
        naming.set(language="uk").click("name-field", "key-Ж", "key-Я").value("name-field") == "Жя"
    )


def test_a_pasted_name_is_put_on_one_line(naming):
    pygame.scrap.put_text(" Ada\nLovelace ")
    assert naming.do("key ctrl+v").value("name-field") == "Ada Lovelace"


def test_enter_keeps_a_typed_name_wherever_the_focus_was(naming):
    assert naming.do("key up", "type Ada", "key return").value("player-button") == "Ada"


def test_escape_adds_nobody_although_back_is_bound_to_a_letter(naming):
    naming.set(keys=naming.services.settings.keys | {Intent.BACK: "b"})
    assert naming.do("key b").value("name-field") == "b"
    assert (naming.do("key escape").scene, "player-1" in naming) == ("players", False)


def test_the_chosen_symbol_is_lit_and_brings_its_name(naming):
    assert selected(naming, "symbol-") == ["symbol-drop"]
    assert selected(naming.click("symbol-moon"), "symbol-") == ["symbol-moon"]
    assert values(naming.click("done-button"), "player-button", "player-button-symbol") == [
        "Moon",
        "panda",
    ]
    assert naming.services.player.symbol == "moon"


def test_a_refusal_is_heard_and_goes_with_the_delete_button(naming):
    naming.do("type star", "key return")
    assert (naming.sounds.count("miss"), "name-problem" in naming) == (1, True)
    assert "name-problem" not in naming.click("name-field", "delete-button")


def test_a_letter_that_cannot_be_drawn_is_not_typed(naming, system_font):
    system_font(None)
    assert naming.do("type A", "type 中").value("name-field") == "A"


def test_whoever_is_playing_is_ticked_and_has_the_focus(listed):
    assert selected(listed, "player-") == ["player-3"]
    assert [bool(widget(listed, f"player-{n}-name").art.icon) for n in (0, 3)] == [False, True]
    assert values(listed, *(f"player-{n}-symbol" for n in range(4))) == [
        "turtle",
        "lion",
        "koala",
        "fox",
    ]
    assert listed.do("key return").value("player-button") == "Star"


@pytest.mark.parametrize(
    ("presses", "name"), [(["key a", "key a"], "Al"), (["key a", "wait 2000", "key l"], "Ada")]
)
def test_a_letter_again_goes_to_the_next_name_and_a_rest_starts_afresh(listed, presses, name):
    assert listed.do(*presses, "key return").value("player-button") == name


def test_a_renamed_player_moves_in_the_list_and_keeps_the_new_symbol(listed, play):
    listed.click("rename-button", "symbol-crown").do("type Abe", "key return")
    assert (selected(listed, "player-"), "player-4" in listed) == (["player-0"], False)
    assert values(p := play(), "player-button", "player-button-symbol") == ["Abe", "fox"]
    assert p.services.player.symbol == "crown"


def test_cancelling_removes_nobody(listed):
    assert "player-3" in listed.click("remove-button").do("key escape")


def test_each_removed_player_is_brought_back_by_their_own_button(listed):
    for _ in range(2):
        name = listed.services.player.name
        listed.services.notices.clear()
        assert name in listed.click("remove-button", "confirm-button")["notice"]["text"]
    name = listed["bring-back-1"]["text"].split()[-1]
    listed.click("bring-back-1")
    assert [listed.value(id) for id in selected(listed, "player-")] == [name]
    assert f"{name} is back" in listed["notice"]["text"]
    assert (name in listed["undo-button"]["text"], "bring-back-1" in listed) == (False, False)


def test_the_list_has_a_player_whom_another_copy_has_added(play, open_store):
    p = play()
    open_store().players.add("Ada", "sun")
    assert p.click("player-button").value("player-0") == "Ada"


def test_the_menu_says_who_is_playing_only_in_company(play):
    p = play()
    assert widget(p, "player-button-name").speech == ""
    p.click("player-button", "add-player-button", "done-button")
    assert "Drop" in widget(p, "player-button-name").speech


def test_a_chosen_animal_is_stored_and_comes_back_with_undo(naming, play):
    assert selected(naming.click("avatar-octopus"), "avatar-") == ["avatar-octopus"]
    naming.do("type Ada").click("done-button")
    p = play()
    assert p.value("player-button-symbol") == "octopus"
    p.click("player-button", "remove-button", "confirm-button", "undo-button")
    assert p.services.store.players.find("Ada").avatar == "octopus"


@pytest.mark.parametrize(("choice", "pace"), [("easy-button", 2.0), ("full-speed-button", 1.0)])
def test_a_new_player_may_take_it_easy_without_changing_another(naming, play, choice, pace):
    naming.click(choice, "done-button")
    settings = play().services.settings
    assert (settings.pace, settings.easy_starts) == (pace, pace > 1)
    assert play("--player", "Star").services.settings.pace == 1
