"""What each mode of Reflex Click shows, says and sounds."""

import pytest

from game.core.duel import SeatKey
from game.core.runner import RoundEvent
from game.engine.ui.theme import Tone
from game.games.reflex.model import GREEN, NEUTRAL, RED, Event
from game.games.reflex.modes.reaction import ANIMALS
from game.round.mode_view import SeatControls
from tests.support.simulation import await_colour, new_duel, new_round, wait
from tests.support.views import board, heard, names, summary, texts, view_of


def started(mode, pace=1, best=None):
    round = new_round("reflex", mode, 1, pace)
    return round, view_of(round, best)


def react(round, *times):
    """One hit on each of the next greens, so long after it shows."""
    for ms in times:
        await_colour(round, GREEN)
        wait(round, ms)
        round.play("hit")
        while round.model.seen is GREEN and not round.model.over:
            wait(round, 10)


def hit_red(round):
    if round.model.setup.mode == "survival":
        round.model.coming = RED
    await_colour(round, RED)
    round.play("hit")
    round.play("shown")


@pytest.mark.parametrize("pace", [1, 2])
@pytest.mark.parametrize("seed", range(5))
def test_classic_warns_400_ms_before_each_red_and_its_inner_ring_ends_there(seed, pace):
    def face():
        widgets = board(view)
        return widgets["circle"].art.mood, widgets["circle"].text, "safe-ring" in widgets

    round = new_round("reflex", "classic", seed, pace)
    view = view_of(round)
    for _ in range(2):
        await_colour(round, GREEN)
        wait(round, round.model.switch_at - round.model.now - 400 * pace - 1)
        assert face() == ("go", "Tap!", True)
        assert heard(view, round.advance(round.model.now + 1)) == ["tick"]
        assert face() == ("wary", "Stop!", False)
        wait(round, 400 * pace - 1)
        assert (face(), round.play("hit")) == (("wary", "Stop!", False), [Event.SCORED])
        wait(round, 1)
        assert face() == ("waiting", "Wait", False)


@pytest.mark.parametrize("mode", ["classic", "survival", "reaction"])
def test_the_word_on_the_circle_follows_its_colour(mode):
    round, view = started(mode)
    for colour, word in ((GREEN, "Tap!"), (RED, "Wait"), (NEUTRAL, "")):
        round.model.colour = colour
        assert board(view)["circle"].text == word


@pytest.mark.parametrize(
    ("event", "sounds"),
    [
        (Event.SHOWED_GREEN, ["green"]),
        (Event.SHOWED_RED, ["red"]),
        (Event.SHOWED_NEUTRAL, []),
        (Event.SWITCHED, []),
        (Event.FAULTED, ["fault"]),
    ],
)
def test_each_event_has_its_sound_alone_and_in_a_duel(event, sounds):
    assert heard(started("survival")[1], [event]) == sounds
    assert heard(view_of(new_duel("reflex", 1, 1)), [event]) == sounds


@pytest.mark.parametrize(("colour", "sound"), [(GREEN, "green"), (RED, "red"), (NEUTRAL, "tick")])
def test_a_count_in_ticks_and_then_sounds_the_colour(colour, sound):
    round, view = started("survival")
    round.model.colour = colour
    assert heard(view, [RoundEvent.COUNTED]) == ["tick"]
    assert heard(view, [RoundEvent.COUNTED_IN]) == [sound]


@pytest.mark.parametrize(
    ("points", "heat", "word", "sounds"),
    [
        (2, 0, "Score", ["hit-2"]),
        (4, 0, "Score", ["hit-4"]),
        (5, 1, "Warming up", ["hit-8", "blaze-1"]),
        (12, 2, "Hot!", ["hit-8", "blaze-2"]),
        (20, 3, "On fire!", ["hit-14", "blaze-3"]),
        (99, 3, "On fire!", ["hit-13", "blaze-3"]),
    ],
)
def test_survival_looks_and_sounds_hotter_as_it_goes_on(points, heat, word, sounds):
    round, view = started("survival")
    round.model.points = points
    widgets = board(view)
    assert (widgets["heat"].value, widgets["score-caption"].text) == (heat, word)
    assert sum(id.startswith("flame-") for id in widgets) == heat
    assert heard(view, [Event.SCORED]) == sounds


@pytest.mark.parametrize(
    ("most", "animal", "slower"),
    [
        (220, "eagle", "hare"),
        (245, "hare", "cat"),
        (280, "cat", "dog"),
        (380, "dog", "turtle"),
        (450, "turtle", "snail"),
    ],
)
def test_a_time_is_ranked_among_the_animals(most, animal, slower):
    assert [ANIMALS.pictures[ANIMALS.step_of(ms)] for ms in (most, most + 1)] == [animal, slower]


@pytest.mark.parametrize(
    "make", [lambda: new_round("reflex", "survival", 1), lambda: new_duel("reflex", 1, 1)]
)
def test_a_frame_with_the_old_colour_does_not_count_as_showing_the_new(make):
    round = make()
    view = view_of(round)
    old = board(view)["circle"]
    round.advance(round.model.deadline())
    old.on_shown()
    assert round.model.seen is NEUTRAL
    board(view)["circle"].on_shown()
    assert round.model.seen is round.model.colour is not NEUTRAL


@pytest.mark.parametrize(
    ("mode", "under", "speech"),
    [("classic", "of 15", ""), ("reaction", "of 5", ""), ("survival", "Score", "2")],
)
def test_the_counter_has_the_score(mode, under, speech):
    round, view = started(mode)
    assert board(view)["score"].speech == ""
    react(round, 200, 300)
    widgets = board(view)
    assert (texts(widgets, "score", "score-caption"), widgets["score"].speech) == (
        ["2", under],
        speech,
    )


@pytest.mark.parametrize(
    ("mode", "speech"), [("classic", ""), ("reaction", "240 ms"), ("survival", "240 ms")]
)
def test_a_reaction_is_spoken_except_in_classic(mode, speech):
    round, view = started(mode)
    react(round, 240)
    remark = board(view)["reaction"]
    assert (remark.text, remark.speech) == ("240 ms", speech)


def test_classic_speaks_the_score_only_on_red_and_never_a_zero():
    round, view = started("classic")
    assert board(view)["pips"].speech == ""
    await_colour(round, GREEN)
    round.play("hit")
    assert (board(view)["pips"].value, board(view)["pips"].speech) == (1, "")
    await_colour(round, RED)
    assert board(view)["pips"].speech == "1 point"


@pytest.mark.parametrize(("ms", "tone"), [(499, Tone.TEXT), (500, Tone.WARNING)])
def test_a_trial_of_half_a_second_is_marked_as_a_lapse(ms, tone):
    round, view = started("reaction")
    react(round, ms)
    widgets = board(view)
    assert texts(widgets, "reaction", "circle") == [f"{ms} ms"] * 2
    assert (widgets["reaction"].art.tone, widgets["pips"].value) == (tone, 1)


def test_survival_names_a_hit_on_red_until_the_next_colour():
    round, view = started("survival")
    hit_red(round)
    assert texts(board(view), "reaction", "lives") == ["That was red", "2 lives"]
    round.model.coming = GREEN
    await_colour(round, GREEN)
    assert "reaction" not in board(view)


def test_a_reaction_tests_result_has_its_median_its_animal_its_faults_and_its_trials_in_order():
    round, view = started("reaction")
    hit_red(round)
    react(round, 500, 210, 700, 260, 230)
    widgets = summary(view)
    assert texts(widgets, "final-score", "message", "faults", "lapses") == [
        "260",
        "Quick as a cat!",
        "1 tap too soon",
        "2 slow taps",
    ]
    assert widgets["message"].value == 260
    assert widgets["times"].text == "500 ms, 210 ms, 700 ms, 260 ms, 230 ms"


def test_a_classic_that_runs_out_of_time_gives_its_points_and_how_near_it_was():
    round, view = started("classic")
    react(round, 400, 200, 250)
    wait(round, 10_000)
    widgets = summary(view)
    assert texts(widgets, "message", "final-score", "cause") == [
        "Game Over",
        "3",
        "Time ran out with 12 taps to go",
    ]
    assert view.summary().number.unit == "of 15"


@pytest.mark.parametrize(("hits", "left"), [(14, "1 tap"), (9, "6 taps")])
def test_a_tap_on_red_tells_how_near_the_win_was(hits, left):
    round, view = started("classic")
    await_colour(round, GREEN)
    for _ in range(hits):
        round.play("hit")
    hit_red(round)
    assert summary(view)["cause"].text == f"Red caught you with {left} to go"


def test_a_tap_before_the_first_green_is_named():
    round, view = started("classic")
    round.play("hit")
    assert summary(view)["cause"].text == "That was red. Wait for green!"


def test_survival_names_the_mistake_that_took_the_last_life():
    round, view = started("survival")
    hit_red(round)
    wait(round, 60_000)
    assert summary(view)["cause"].text == "The last green was too quick"


@pytest.mark.parametrize(
    ("mode", "has_timer", "has_inner"),
    [("classic", True, True), ("survival", False, True), ("reaction", False, False)],
)
def test_the_rings_that_each_mode_has_on_green(mode, has_timer, has_inner):
    round, view = started(mode)
    assert "safe-ring" not in board(view)
    await_colour(round, GREEN)
    widgets = board(view)
    assert (bool(widgets["timer-ring"].live_art), "safe-ring" in widgets) == (has_timer, has_inner)


def test_a_duels_seats_show_the_best_time_how_far_behind_and_a_false_start():
    round = new_duel("reflex", 1, 1, 1, 1)
    view = view_of(round)
    assert board(view)["circle"].text == "Wait"
    view.press(2, SeatKey.UPPER)
    await_colour(round, GREEN)
    for seat, ms in ((1, 200), (0, 35)):
        wait(round, ms)
        view.press(seat, SeatKey.LOWER)
    assert [(view._status(n).words, view._status(n).state) for n in range(4)] == [
        ("+35 ms", "behind"),
        ("200 ms", "scored"),
        ("Too soon", "out"),
        ("", None),
    ]
    assert [view._status(n).speech for n in range(4)] == [
        "",
        f"{names(view)[1]} scores: 1",
        f"{names(view)[2]}: Too soon",
        "",
    ]
    widgets = board(view)
    assert [widgets[f"seat-{n}-points"].value for n in (1, 2, 3, 4)] == [0, 1, 0, 0]
    assert (widgets["circle"].text, heard(view, [Event.SCORED])) == ("Tap!", ["hit-3"])
    assert [effect.anchor for effect in view.round.services.effects.take()] == ["seat-2-symbol"]
    await_colour(round, NEUTRAL)
    assert board(view)["circle"].text == ""


def test_a_duel_keeps_a_time_back_while_a_relaxed_seat_can_still_beat_it():
    round = new_duel("reflex", 1, 2)
    view = view_of(round)
    view.round.controls = SeatControls(touching=[1])
    await_colour(round, GREEN)
    wait(round, 200)
    round.play("hit 1")
    assert [view._status(n).words for n in (0, 1)] == ["…", "Tap here"]


def test_survivals_inner_ring_starts_full_on_every_green_however_short():
    round, shares = new_round("reflex", "survival", 1), []
    for _ in range(10):
        await_colour(round, GREEN)
        shares.append(round.model.safe_share)
        wait(round, 150)
        round.play("hit")
        wait(round, 1)
    assert shares == [1] * 10
