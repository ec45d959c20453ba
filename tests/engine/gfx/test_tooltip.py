"""The name of an icon button, shown while it is hovered or focused."""


def tooltip(p):
    return [widget.text for widget in p.app.renderer.shown.widgets if widget.id == "tooltip"]


def test_an_icon_is_named_while_it_is_hovered(play):
    p = play("reflex")
    places = "menu-button", "start-button", "2 2"
    assert [tooltip(p.do(f"move {place}").wait(50)) for place in places] == [["Back"], [], []]


def test_an_icon_is_named_while_it_has_the_focus(play):
    p = play("reflex")
    while not p["menu-button"]["focused"]:
        assert tooltip(p) == []
        p.do("key tab")
    assert (tooltip(p), tooltip(p.do("key tab"))) == (["Back"], [])
