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


def status(p):
    return p.click("credits-button", "back-button")["menu-higher-lower-status"]["text"]


def test_a_tile_has_the_best_of_its_round_or_else_the_latest_under_other_options(play):
    p = play(*SMALL)
    add_streak(p, 9, "easy", mode="close-call")
    add_streak(p, 8, "easy", pace=2.0)
    assert status(p) == "Play"
    add_streak(p, 7, "hard")
    add_streak(p, 3, "asia")
    assert status(p) == "Best: 3 points · Asia"
    add_streak(p, 2, "easy")
    add_streak(p, 4, "africa")
    assert status(p) == "Best: 2 points"
    assert status(p.set(pace=2.0)) == "Best: 8 points"
    assert status(p.set(pace=3.0)) == "Play · Relaxed ×3"


def test_a_tile_names_the_best_medal_of_each_mode(play):
    p = play(*SMALL)
    add_streak(p, 5, "easy")
    add_streak(p, 50, "hard")
    add_streak(p, 11, "easy", mode="close-call")
    assert p.click("credits-button", "back-button")["menu-higher-lower"]["text"].endswith(
        ". Gold, Silver."
    )


def test_a_mode_card_has_the_best_and_the_medal_of_the_chosen_options_and_timing(play):
    p = play(*SMALL)
    add_streak(p, 5, "easy")
    add_streak(p, 50, "hard")
    add_streak(p, 2, "hard", pace=2.0)

    def spoken():
        return next(w.control.spoken for w in p.app.scenes.widgets if w.id == "mode-classic")

    p.click("menu-higher-lower")
    assert spoken().endswith("Best: 5 points. Medal: Bronze.")
    p.click("difficulty-hard")
    assert spoken().endswith("Best: 50 points. Medal: Gold.")
    p.click("menu-button").set(pace=2.0).click("menu-higher-lower")
    assert p["mode-classic-best"]["text"] == "Best: 2 points"
