"""Settings take effect, and belong to their player."""

import pytest

from game.engine.ui.theme import HIGH_CONTRAST, STANDARD
from game.services import system_language

SMALL = "--size", "640x480"


def test_volume_and_mute_reach_the_sound_and_unmuting_restores_the_volume(play):
    p = play(*SMALL)
    changes = {}, {"volume": 30}, {"muted": True}, {"muted": False}
    assert [p.set(**change).services.audio.volume for change in changes] == [0.7, 0.3, 0, 0.3]


def test_another_player_has_their_own_settings_at_once_and_the_same_volume(play):
    p = play(*SMALL).set(volume=20, high_contrast=True, language="de", speech=True)
    services, first = p.services, p.services.player

    def in_effect():
        return services.audio.volume, services.display_options.theme, services.t.language

    services.switch_player(services.store.players.add("Ada", "drop"))
    assert in_effect() == (0.2, STANDARD, "en")
    services.switch_player(first)
    assert in_effect() == (0.2, HIGH_CONTRAST, "de")


def test_a_setting_from_the_command_line_is_not_kept_and_gives_way_to_a_change(play):
    p = play(*SMALL, "--language", "de").set(volume=20)
    assert "language" not in p.services.stored_settings()
    p.set(language="fr").services.load_settings()
    assert p.services.t.language == "fr"


def test_a_notice_is_heard_once_and_goes_quietly(play):
    p = play(*SMALL)
    p.services.notices.post("Hello")
    assert "Hello" in [widget["text"] for widget in p.wait(100).widgets.values()]
    assert "Hello" not in [widget["text"] for widget in p.wait(8000).widgets.values()]
    assert p.sounds == ["notice"]


@pytest.mark.parametrize(
    ("values", "language"),
    [
        (("xx:fr:de", "es_ES", "", ""), "fr"),
        (("", "es_ES", "de_DE", "fr_FR"), "es"),
        (("", "", "de_DE", "fr_FR"), "de"),
        (("", "", "", "fr_FR.UTF-8"), "fr"),
    ],
)
def test_the_first_language_variable_that_is_set_decides(monkeypatch, values, language):
    for name, value in zip(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"), values, strict=True):
        monkeypatch.setenv(name, value)
    assert system_language() == language
