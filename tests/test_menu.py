"""What the menu says of each game, and where its controls lead."""

import pytest

from game.core.model import Score
from game.engine.ui.intents import Intent
from tests.features.screens import widget
from tests.support.simulation import RULES, any_record
from tests.support.travelling import STOPS, earn

SMALL = "--size", "640x480"


def add_streak(p, points, pool, mode="classic", pace=1.0):
    record = any_record("higher-lower", mode)
    rules = RULES["higher-lower"].mode(mode)
    setup = record.setup._replace(options={"pool": pool}, pace=pace)
    p.services.store.add(
        record._replace(
            setup=setup,
            result=record.result._replace(score=Score(points)),
            leaderboard_key=rules.leaderboard_key(setup),
            rank=rules.scoring.rank(Score(points)),
            star_score=points,
        )
    )


def test_a_tile_counts_and_speaks_the_stars_of_its_game(play):
    p = play(*SMALL)
    add_streak(p, 5, "easy")
    add_streak(p, 50, "hard")
    add_streak(p, 11, "easy", mode="close-call")
    p.click("settings-button", "back-button")
    assert p["menu-higher-lower"]["text"].endswith(" 6 stars.")
    assert [p.value(f"menu-{game}-stars") for game in RULES] == [
        6 * (game == "higher-lower") for game in RULES
    ]
    assert p.value("player-button-stars") == 6


def test_a_start_has_the_best_and_the_stars_of_the_chosen_options_and_timing(play):
    p = play()
    add_streak(p, 5, "easy")
    add_streak(p, 50, "hard")
    add_streak(p, 2, "hard", pace=2.0)
    p.click("menu-higher-lower")
    assert (p.value("high-score"), p.value("best-stars")) == (5, "bronze")
    p.click("difficulty-hard")
    assert (p.value("high-score"), p.value("best-stars")) == (50, "gold")
    assert p.click("menu-button").set(pace=2.0).click("menu-higher-lower").value("high-score") == 2


def test_back_stays_on_the_menu_and_only_quit_quits(play):
    p = play().do("key escape", "pad b")
    assert (p.scene, p.app.scenes.running) == ("menu", True)
    p.driver.click("quit-button")
    assert not p.app.scenes.running


def test_each_tile_has_its_own_games_words(play):
    p = play()
    for game, rules in RULES.items():
        assert p[f"menu-{game}-title"]["text"] == rules.title
        assert p[f"menu-{game}"]["text"].removesuffix(".") == f"{rules.title}. {rules.tagline}"


def test_the_hint_names_the_players_own_key_for_speech(play):
    p = play()
    assert (
        "F9 for speech"
        in p.set(keys=p.services.settings.keys | {Intent.SPEECH: "f9"})["hint"]["text"]
    )


@pytest.mark.parametrize("size", ["1280x720", "720x1280"])
def test_every_feature_is_on_the_menu_whatever_the_windows_shape(play, size):
    p = play("--size", size)
    names = (
        "daily",
        "tour",
        "party",
        "player",
        "settings",
        "records",
        "quit",
    )
    assert [name for name in names if not widget(p, f"{name}-button").enabled] == []


def test_the_menu_says_that_another_copy_has_removed_the_player(play, open_store):
    p, other = play("--player", "Ada").click("settings-button"), open_store()
    other.eraser.remove(other.players.find("Ada"))
    assert "Ada" in p.click("back-button")["notice"]["text"]


def test_one_star_total_is_shown_everywhere(play):
    p = play()
    add_streak(p, 5, "easy")
    earn(p.services.store, STOPS[0], 2)
    assert p.click("records-button").value("star-count") == 3
    assert p.click("back-button").value("player-button-stars") == 3


def test_a_first_launch_offers_to_take_it_easy_and_a_first_round_ends_the_offer(play):
    p = play()
    assert (p["menu-reflex"]["focused"], p.click("easy-button").services.settings.pace) == (True, 2)
    assert "easy-button" not in p
    p = (
        play("--player", "Ada")
        .set(pace=1.0, easy_starts=False)
        .click("settings-button", "back-button")
    )
    assert "easy-button" in p
    assert "easy-button" not in p.click("menu-reflex", "start-button", "circle").to_menu()
