"""The text of a licence."""

from game.menu.credits import wrapped


def test_a_licence_is_wrapped_between_words_and_loses_no_letter():
    lines = wrapped(("one two three four", "", "abcdefghijklmnop"), 10)
    assert lines == ["one two", "three four", "", "abcdefghij", "klmnop", ""]
