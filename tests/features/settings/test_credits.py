"""The text of a licence."""

from game.features.settings.credits import wrapped


def test_a_licence_is_wrapped_between_words_and_loses_no_letter():
    lines = wrapped(("one two three four", "", "abcdefghijklmnop"), 10)
    assert lines == ["one two", "three four", "", "abcdefghij", "klmnop", ""]


def test_the_licences_are_in_order_and_each_button_opens_its_own_text(play):
    p = play().click("settings-button", "credits-button")
    licences = p.app.scenes.top.licences
    names = [path.stem for path in licences]
    assert (len(names) > 2, names) == (True, sorted(names, key=str.lower))
    for n in (0, len(names) - 1):
        assert p.find(f"licence-{n}")[f"licence-{n}"]["text"] == names[n]
        assert p.click(f"licence-{n}")["title"]["text"] == names[n]
        assert p["terms-0"]["text"].split()[0] == licences[n].read_text("utf-8").split()[0]
        p.click("back-button")
