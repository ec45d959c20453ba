"""What the menu says of each game."""

from game.core.model import Score
from tests.support.simulation import RULES, any_record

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
            medal_score=points,
        )
    )


def test_a_tile_counts_and_speaks_the_stars_of_its_game(play):
    p = play(*SMALL)
    add_streak(p, 5, "easy")
    add_streak(p, 50, "hard")
    add_streak(p, 11, "easy", mode="close-call")
    p.click("credits-button", "back-button")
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
