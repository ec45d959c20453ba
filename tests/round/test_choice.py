"""Choosing from a grid, and confirming."""

from game.engine.ui.scene import Push
from game.ui.choice import Choice, ChoiceScene
from game.ui.dialog import confirm


def opened(play, scene):
    p = play("--size", "640x480")
    p.app.scenes.change(Push(scene(p.services)))
    return p.do("see")


def test_a_grid_opens_on_the_page_of_what_is_selected_and_typing_turns_to_another(play):
    chosen, names = [], ["Ash", "Elm", *(f"Oak{n}" for n in range(90)), "Lime", "Yew"]
    choices = [Choice(n, n, lambda n=n: chosen.append(n), selected=n == "Yew") for n in names]
    p = opened(play, lambda services: ChoiceScene(services, "Trees", choices))
    assert (p["Yew"]["state"], p["Yew"]["focused"], "Elm" in p) == ("selected", True, False)
    p.do("type e", "type l", "key return", "wait 1000", "type l", "key return")
    assert chosen == ["Elm", "Lime"]


def test_a_stray_press_cancels_a_dialog_and_only_its_red_button_confirms(play):
    done = []
    erase = "Erase", lambda: done.append("erased")
    p = opened(play, lambda services: confirm(services, "Sure?", "It is for good.", *erase).scene)
    dialog = p.app.scenes.top
    assert (p["cancel-button"]["text"], p.do("key return").scene, done) == ("Cancel", "menu", [])
    p.app.scenes.change(Push(dialog))
    assert (p.do("see").click("confirm-button").scene, done) == ("menu", ["erased"])
