"""Settings take effect, and belong to their player."""

from contextlib import ExitStack
from datetime import datetime
from types import SimpleNamespace

import pygame
import pytest

from game.core.rng import Seeds
from game.engine.desktop.clock import VirtualClock
from game.engine.ui.theme import HIGH_CONTRAST, STANDARD
from game.services import Devices, Services, system_language
from game.storage.home import Home
from tests.support.simulation import FIRST_GAMES
from tests.support.views import NotedAudio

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


@pytest.fixture
def start(home):
    """Services with no window. Starting them again closes the last ones first."""
    pygame.display.init()  # which names the keys
    with ExitStack() as stack:

        def services(player=None, **overrides):
            stack.close()
            said = []
            speech = SimpleNamespace(
                say=lambda *phrase: said.append(phrase),
                said=said,
                missing=False,
                has_screen_reader=False,
            )
            made = Services(
                rules=FIRST_GAMES,
                home=Home.find(str(home)),
                devices=Devices(VirtualClock(), NotedAudio(), speech),
                flag_url="http://127.0.0.1:9/{code}",
                seeds=Seeds("test"),
                overrides=overrides,
                player_name=player,
            )
            stack.callback(made.close, back_up=False)
            return made

        yield services


def change(services, **settings):
    services.change_settings(services.settings._replace(**settings))


def test_every_changed_setting_is_in_effect_after_a_restart(start):
    wanted = {"volume": 40, "reduced_motion": True, "flags": "offline", "language": "de"}
    change(start(), **wanted, high_contrast=True)
    again = start()
    assert (again.audio.volume, again.flags.mode) == (0.4, "offline")
    assert again.display_options == (HIGH_CONTRAST, again.t, True)
    assert again.t.language == "de"


def test_a_setting_that_is_put_back_to_its_default_stays_so(start):
    services = start()
    for muted in (True, False):
        change(services, muted=muted)
    assert not start().settings.muted


def test_a_change_is_kept_for_whoever_is_playing_and_they_are_back_after_a_restart(start):
    services = start()
    services.switch_player(ada := services.store.players.add("Ada", "drop"))
    change(services, pace=2.0)
    again = start()
    assert (again.player, again.settings.pace) == (ada, 2)
    assert start("Star").settings.pace == 1


def test_a_player_from_the_command_line_is_added_once_and_plays_for_that_launch(start):
    ada = start("Ada").player
    assert start("ADA").player == ada
    services = start()
    assert (services.player.name, len(services.store.players.all)) == ("Star", 2)


def test_a_setting_from_the_command_line_holds_for_every_player(start):
    services = start(language="de")
    services.switch_player(services.store.players.add("Ada", "drop"))
    assert services.t.language == "de"


def test_words_are_said_in_the_players_language_and_only_with_speech_on(start):
    services = start(language="fr")
    services.say("un")
    change(services, speech=True)
    for words, interrupt in (("", False), ("deux", True), ("trois", False)):
        services.say(words, interrupt)
    assert services.speech.said == [("deux", "fr", True), ("trois", "fr", False)]


def test_the_scene_hears_of_midnight_once_and_is_redrawn_only_for_news(start):
    services, told = start(), []
    scene = SimpleNamespace(
        on_new_day=lambda: told.append("new day"), redraw=lambda: told.append("redraw")
    )
    services.clock.local_time_at_zero = datetime(2027, 1, 31, 23, 59, 59)
    services.update(0, scene)
    for time, news in ((999, []), (1000, ["new day", "redraw"]), (2000, [])):
        told.clear()
        services.clock.time = time
        services.update(1, scene)
        assert told == news
    services.flags.arrivals += 1
    services.update(1, scene)
    assert told == ["redraw"]


@pytest.mark.parametrize(("works", "word"), [(True, "Copied"), (False, "cannot")])
def test_copying_says_whether_it_worked(start, monkeypatch, works, word):
    monkeypatch.setattr("game.services.copy_text", lambda text: works)
    services = start()
    services.copy("code")
    assert word in services.notices.text(services.t)


def test_an_export_is_finished_before_quitting_and_names_its_file(start, home):
    services = start()
    services.exporter.start(home, "history", lambda: ["x"])
    start()
    (path,) = home.glob("*.csv")
    assert services.notices.text(services.t) == f"Saved as {path}"
