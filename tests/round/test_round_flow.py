"""What a game's scene keeps and forgets from one round to the next, with no window."""

import pytest

from game.arcade import Feature, OptionRow, ResultExtras, RoundExtras
from game.core.round import PlayContext
from game.core.runner import RoundState
from game.engine.ui.layout import lay_out
from game.engine.ui.scene import Go
from game.engine.widgets.text import text
from game.round.result import NextStep
from game.round.scene import RoundScene
from tests.support.simulation import RULES, any_record
from tests.support.views import WINDOW


def opened(arcade, game, mode=None, next_step=None, **options):
    free = arcade.free_play(RULES[game], mode)
    free.options |= options
    return RoundScene(arcade, free, next_step)


def widgets(scene):
    return {widget.id: widget for widget in lay_out(scene.view(), WINDOW)[0]}


def press(scene, id):
    return widgets(scene)[id].control.action()


def streak(scene, points):
    scene.start()
    for _ in range(points):
        scene.play(scene.runner.model.question.right_answer)
        scene.update(1000)
    press(scene, "end-button")
    return scene


def clear_board(scene):
    cards = scene.runner.model.cards
    for card in sorted(range(len(cards)), key=cards.__getitem__):
        scene.play(str(card))
    return scene


@pytest.mark.parametrize("game", ["reflex", "higher-lower"])
def test_playing_again_deals_another_round_and_looking_at_the_start_screen_does_not(arcade, game):
    scene = opened(arcade, game)
    first = scene.runner.model.setup.seed
    scene.deal()
    scene.start()
    assert scene.runner.model.setup.seed == first
    scene.update(60_000)
    scene.start()
    assert scene.runner.model.setup.seed != first
    assert (scene.runner.state, scene.runner.model.now) == (RoundState.PLAYING, 0)


def test_timing_that_was_changed_after_a_round_counts_in_the_next(arcade):
    scene = streak(opened(arcade, "higher-lower"), 0)
    arcade.services.settings = arcade.services.settings._replace(pace=2.0)
    scene.start()
    assert widgets(scene)["timer"].value == 30


def test_the_best_in_the_header_rises_with_a_better_round_and_stays_after_a_worse(arcade):
    scene, bests = opened(arcade, "higher-lower"), []
    for points in (2, 3, 1):
        streak(scene, points).start()
        bests.append(widgets(scene)["high-score"].value)
    assert bests == [2, 3, 3]


def test_every_button_of_a_result_waits_half_a_second_and_is_then_redrawn(arcade):
    scene = streak(opened(arcade, "higher-lower"), 1)
    ids = "play-again-button", "details-button", "change-button"
    scene.update(499)
    scene.needs_redraw = False
    assert ([widgets(scene)[id].enabled for id in ids], scene.is_still) == ([False] * 3, False)
    scene.update(1)
    assert ([widgets(scene)[id].enabled for id in ids], scene.needs_redraw) == ([True] * 3, True)
    scene.on_press()
    assert (widgets(scene)["details-button"].enabled, scene.is_still) == (True, True)


def test_a_result_starts_with_the_focus_on_its_main_button_and_on_its_first_page(arcade):
    scene = opened(arcade, "higher-lower")
    scene.start()
    scene.focus, scene.open_pages["result"] = "menu-button", 1
    press(scene, "end-button")
    assert (scene.focus, scene.open_pages) == ("", {})
    assert widgets(scene)["play-again-button"].control.default


@pytest.mark.parametrize("step", ["start", "pause"])
def test_a_new_screen_does_not_inherit_the_focus(arcade, step):
    scene = opened(arcade, "higher-lower")
    scene.focus = "menu-button"
    getattr(scene, step)()
    assert scene.focus == ""


def test_resuming_does_not_leave_the_focus_on_the_pause_button(arcade):
    scene = opened(arcade, "reflex")
    scene.start()
    scene.focus = "pause-button"
    press(scene, "pause-button")
    press(scene, "resume-button")
    assert (scene.focus, scene.runner.state) == ("", RoundState.COUNTING_IN)


@pytest.mark.parametrize("id", ["play-again-button", "start-button"])
def test_a_double_press_is_harmless_on_every_button_that_starts_a_round(arcade, id):
    scene = opened(arcade, "higher-lower")
    assert widgets(scene if id == "start-button" else streak(scene, 0))[id].control.debounced


def test_back_leaves_a_result_and_neither_the_pause_button_nor_an_absence_hides_it(arcade):
    scene = streak(opened(arcade, "higher-lower"), 0)
    scene.on_pause_button()
    scene.on_away()
    assert (scene.runner.state, scene.on_back()) == (RoundState.OVER, Go.BACK)


def test_a_streak_can_be_ended_from_its_pause(arcade, store):
    scene = opened(arcade, "higher-lower")
    scene.start()
    scene.pause()
    press(scene, "end-button")
    assert "final-score" in widgets(scene)
    assert [record.result.outcome for record in store.history()] == ["ended"]


@pytest.mark.parametrize(
    ("game", "mode", "times_input", "is_still"),
    [
        ("reflex", "classic", True, False),
        ("reflex", "reaction", True, False),
        ("reflex", "survival", True, False),
        ("higher-lower", "classic", False, False),
        ("higher-lower", "practice", False, True),
        ("match", "classic", False, True),
    ],
)
def test_the_loop_keeps_watch_only_while_something_is_due(
    arcade, game, mode, times_input, is_still
):
    scene = opened(arcade, game, mode)
    assert (scene.times_input, scene.is_still) == (False, True)
    scene.runner.start()
    assert (scene.times_input, scene.is_still) == (times_input, is_still)
    scene.pause()
    assert (scene.times_input, scene.is_still) == (False, True)


def test_midnight_deals_anew_only_before_the_round_has_begun(arcade):
    scene = opened(arcade, "reflex")
    yesterdays = scene.runner
    scene.on_new_day()
    assert scene.runner is yesterdays
    scene.source.new_day = lambda today: True
    scene.on_new_day()
    todays = scene.runner
    scene.start()
    scene.on_new_day()
    assert scene.runner is todays is not yesterdays


def test_in_a_series_the_main_button_goes_on_and_another_plays_again(arcade):
    scene = opened(arcade, "higher-lower", next_step=NextStep(lambda: "On", lambda: Go.MENU))
    found = widgets(streak(scene, 0))
    assert [found[id].control.default for id in ("next-button", "play-again-button")] == [
        True,
        False,
    ]
    assert press(scene, "next-button") is Go.MENU
    press(scene, "play-again-button")
    assert scene.runner.state is RoundState.PLAYING


def test_the_replay_and_the_review_are_those_of_the_latest_round(arcade):
    scene = streak(streak(opened(arcade, "higher-lower"), 3), 1)
    scene = press(scene, "details-button").scene
    assert press(scene, "replay-button").scene.record.result.score.value == 1
    assert len(press(scene, "review-button").scene.questions) == 2


class Marking(Feature):
    results = 0

    def round_extras(self, runner):
        return RoundExtras("subtitle", text("note", "x"), self.result, text("pause", "x"))

    def result(self, record):
        self.results += 1
        return ResultExtras(
            [text("row", "x"), None], *(text(id, "x") for id in ("news", "picture", "button"))
        )

    def option_rows(self, free, on_change):
        return [OptionRow("Label", text("option", "x"))]


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_what_a_feature_adds_is_each_on_its_own_screen(arcade, game):
    def added(scene):
        scene.on_enter()
        return {"note", "option", "pause", "row", "news", "picture", "button"} & widgets(
            scene
        ).keys()

    arcade.features = [feature := Marking(arcade, None)]
    scene = opened(arcade, game)
    assert (added(scene), added(press(scene, "change-button").scene)) == ({"note"}, {"option"})
    scene.start()
    scene.pause()
    assert added(scene) == {"pause"}
    scene.resume()
    for _ in range(2):
        scene.update(60_000)
    if game == "match":
        clear_board(scene)
    assert (added(scene), feature.results) == ({"news", "picture", "button"}, 1)
    assert added(press(scene, "details-button").scene) == {"row"}


def choose(scene, *ids):
    """In Options, and then the main button."""
    options = press(scene, "change-button").scene
    options.on_enter()
    for id in (*ids, "start-button"):
        press(options, id)


def test_the_start_has_the_best_and_the_stars_of_the_chosen_options(arcade):
    scene = clear_board(opened(arcade, "match", pairs="6"))
    scene.deal()
    found = widgets(scene)
    assert (found["best-stars"].value, found["best"].value) == ("gold", 6)
    assert (found["best-stars"].detail, "next-goal" in found) == ("3 stars", False)
    choose(scene, "pairs-10")
    found = widgets(scene)
    assert [found[id].value for id in ("best-stars", "best", "next-goal")] == [None, 0, "bronze"]


def test_the_start_has_the_best_of_the_players_own_timing(arcade, store):
    streak(opened(arcade, "higher-lower"), 2)
    usual = arcade.services.settings
    arcade.services.settings = usual._replace(pace=2.0)
    scene = opened(arcade, "higher-lower")
    assert widgets(scene)["high-score"].value == 0
    streak(scene, 1).deal()
    assert widgets(scene)["high-score"].value == 1
    arcade.services.settings = usual
    assert widgets(opened(arcade, "higher-lower"))["high-score"].value == 2


def test_versus_keeps_its_opponent_and_its_best_while_classic_is_chosen(arcade):
    scene = clear_board(opened(arcade, "match", "versus", pairs="6", opponent="sharp"))
    scene.deal()
    press(scene, "mode-classic")
    assert widgets(scene)["best"].value == 0
    choose(scene, "mode-versus")
    assert (widgets(scene)["best"].value, scene.runner.model.setup.options["opponent"]) == (
        6,
        "sharp",
    )


def test_practice_brings_back_the_misses_of_its_own_player_and_game(arcade, store):
    missed = any_record("higher-lower")
    for record in (missed, any_record("reflex"), missed._replace(player=7)):
        store.add(record)
    past = arcade.free_play(RULES["higher-lower"], "practice").past_rounds()
    assert past == [missed.result.details]


def test_a_remembered_option_belongs_to_its_game(arcade):
    choices = {"higher-lower/pool": "asia", "match/pairs": "6"}
    arcade.services.settings = arcade.services.settings._replace(choices=choices)
    assert arcade.free_play(RULES["higher-lower"]).options == {"pool": "asia"}


def test_looking_at_a_board_does_not_start_its_round(arcade):
    scene = opened(arcade, "match")
    scene.update(5000)
    assert (scene.runner.begun, scene.runner.model.now, scene.on_back()) == (None, 0, Go.BACK)


@pytest.mark.parametrize(("cards", "asks"), [(0, False), (1, True), (12, False)])
def test_reset_asks_first_only_while_the_one_attempt_is_under_way(arcade, cards, asks):
    free = arcade.free_play(RULES["match"])
    free.options["pairs"], free.play_context = "6", lambda: PlayContext.CHALLENGE
    scene = RoundScene(arcade, free)
    board = scene.runner.model
    for card in sorted(range(12), key=board.cards.__getitem__)[:cards]:
        scene.play(str(card))
    assert (bool(press(scene, "reset-button")), scene.runner.model is board) == (asks, asks)
