"""Which stored settings are taken, and which fall back."""

import pytest

from game.storage.settings import Settings, read_settings, steps


def read(**stored):
    return read_settings(stored, lambda key: key == "p", lambda button: button == "ls")


def test_nothing_stored_gives_the_defaults():
    assert read(unknown=1) == Settings()


def test_the_steps_of_each_setting():
    assert steps("volume") == (0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100)
    assert steps("text_size") == (100, 125, 150, 175, 200)
    assert (steps("pace"), steps("muted")) == ((1, 1.5, 2, 3), (False, True))
    assert (steps("flags"), steps("language")[0]) == (("auto", "online", "offline"), "")


def test_possible_values_are_kept():
    stored = {"language": "de", "volume": 0, "muted": True, "pace": 2, "choices": {"a/b": "c"}}
    assert read(**stored) == Settings(**stored)
    assert [read(window=size).window for size in ([640, 480], [8192, 8192])] == [
        (640, 480),
        (8192, 8192),
    ]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("language", ["tlh", None]),
        ("volume", [75, 110, "70", False]),
        ("muted", [1, "yes"]),
        ("pace", [1.25, True]),
        ("window", [[639, 480], [640, 479], [8193, 480], [640, 8193], [800], [800.0, 600], 800]),
        ("choices", [[], {"a/b": 1}]),
        ("keys", ["p", {"hit": None}]),
    ],
)
def test_an_impossible_value_falls_back_and_takes_no_other_with_it(name, values):
    for value in values:
        assert read(**{name: value}, speech=True) == Settings(speech=True)


def test_bindings_that_exist_are_laid_over_the_defaults():
    settings = read(keys={"hit": "p", "back": "ls"}, buttons={"hit": "ls", "back": "p"})
    assert settings.keys == Settings().keys | {"hit": "p"}
    assert settings.buttons == Settings().buttons | {"hit": "ls"}
