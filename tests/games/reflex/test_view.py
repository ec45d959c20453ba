"""What each mode of Reflex Click shows, says and sounds."""

import pytest

from game.core.duel import SeatKey
from game.core.model import Score
from game.core.runner import RoundEvent
from game.engine.ui.theme import Tone
from game.games.reflex.model import GREEN, NEUTRAL, RED, Ending, Event
from tests.support.simulation import await_colour, new_duel, new_round, wait
from tests.support.views import heard, shown, texts, view_of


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


@pytest.mark.parametrize(
    ("mode", "pace", "goal"),
    [
        ("classic", 1, (15, "taps in 10 seconds")),
        ("classic", 1.5, (15, "taps in 15 seconds")),
        ("reaction", 2, (5, "trials, as fast as you can")),
        ("survival", 2, (3, "lives to start with")),
    ],
)
def test_the_goal_before_a_round(mode, pace, goal):
    assert started(mode, pace)[1].goal() == goal


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("classic", ["GO", "STOP", ""]),
        ("survival", ["GO", "STOP", ""]),
        ("reaction", ["GO", "WAIT", ""]),
    ],
)
def test_the_word_on_the_circle_follows_its_colour(mode, words):
    round, view = started(mode)
    for colour, word in zip((GREEN, RED, NEUTRAL), words, strict=True):
        round.model.colour = colour
        assert shown(view.board())["circle"].text == word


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


@pytest.mark.parametrize(("points", "sound"), [(1, "hit-1"), (15, "hit-15"), (16, "hit-1")])
def test_the_pitch_of_a_hit_starts_over_after_fifteen(points, sound):
    round, view = started("survival")
    round.model.points = points
    assert heard(view, [Event.SCORED]) == [sound]


@pytest.mark.parametrize(
    "make", [lambda: new_round("reflex", "survival", 1), lambda: new_duel("reflex", 1, 1)]
)
def test_a_frame_with_the_old_colour_does_not_count_as_showing_the_new(make):
    round = make()
    view = view_of(round)
    old = shown(view.board()).values()
    round.advance(round.model.deadline())
    view.on_shown(old)
    assert round.model.seen is NEUTRAL
    view.on_shown(shown(view.board()).values())
    assert round.model.seen is round.model.colour is not NEUTRAL


@pytest.mark.parametrize(
    ("mode", "best", "score", "speech", "best_words"),
    [
        ("classic", Score(15, 634), "2 / 15", "", "6.34 s"),
        ("classic", Score(9), "2 / 15", "", "9"),
        ("classic", None, "2 / 15", "", None),
        ("reaction", Score(250), "2 / 5", "", "250 ms"),
        ("survival", Score(30), "2", "Score 2", "30"),
    ],
)
def test_the_header_has_the_score_and_the_best(mode, best, score, speech, best_words):
    round, view = started(mode, best=best)
    assert shown(*view.stats())["score"].speech == ""
    react(round, 200, 300)
    widgets = shown(*view.stats())
    assert (texts(widgets, "score", "best"), widgets["score"].speech) == (
        [score, best_words],
        speech,
    )


@pytest.mark.parametrize(
    ("mode", "speech"), [("classic", ""), ("reaction", "240 ms"), ("survival", "240 ms")]
)
def test_a_reaction_is_spoken_except_in_classic(mode, speech):
    round, view = started(mode)
    react(round, 240)
    remark = shown(view.remarks(0))["reaction"]
    assert (remark.text, remark.speech) == ("240 ms", speech)


def test_classic_speaks_the_score_only_on_red_and_never_a_zero():
    round, view = started("classic")
    assert view.pips().speech == ""
    await_colour(round, GREEN)
    round.play("hit")
    assert (view.pips().value, view.pips().speech) == (1, "")
    await_colour(round, RED)
    assert view.pips().speech == "1 point"


@pytest.mark.parametrize(
    ("points", "lead"), [(3, ("2 behind", False)), (5, ("Tied", False)), (6, ("1 ahead", True))]
)
def test_survival_is_compared_with_the_best_score(points, lead):
    round, view = started("survival", best=Score(5))
    round.model.points = points
    assert view.lead() == lead


@pytest.mark.parametrize(
    ("best", "lead"), [(240, ("+10 ms", False)), (250, ("+0 ms", False)), (251, ("−1 ms", True))]
)
def test_a_reaction_tests_median_is_compared_with_the_best(best, lead):
    round, view = started("reaction", best=Score(best))
    assert view.lead() is None
    react(round, 250, 200, 450)
    assert view.lead() == lead


@pytest.mark.parametrize(("ms", "tone"), [(499, Tone.TEXT), (500, Tone.WARNING)])
def test_a_trial_of_half_a_second_is_marked_as_a_lapse(ms, tone):
    round, view = started("reaction")
    react(round, ms)
    assert (view.remark(), view.word(), view.pips().value) == ((f"{ms} ms", tone), f"{ms} ms", 1)


def test_survival_names_a_hit_on_red_until_the_next_colour():
    round, view = started("survival")
    hit_red(round)
    assert (view.remark(), view.pips().text) == (("That was red", Tone.ERROR), "2 lives")
    round.model.coming = GREEN
    await_colour(round, GREEN)
    assert view.remark()[0] == ""


def test_a_reaction_tests_result_has_its_median_its_faults_and_its_trials_in_order():
    round, view = started("reaction")
    hit_red(round)
    react(round, 500, 210, 700, 260, 230)
    widgets = shown(*view.result_rows(False), *view.facts(), view.round_picture())
    assert texts(widgets, "message", "faults", "lapses", "new-best") == ["260 ms", "1", "2", None]
    assert texts(widgets, "faults-caption", "lapses-caption") == [
        "false start",
        "lapses of 500 ms or more",
    ]
    assert widgets["message"].speech == "Median 260 ms"
    assert widgets["trials"].text == "500 ms, 210 ms, 700 ms, 260 ms, 230 ms"
    assert "new-best" in shown(*view.result_rows(True))


def test_a_classic_that_runs_out_of_time_gives_its_points_its_taps_and_its_reactions():
    round, view = started("classic")
    react(round, 400, 200, 250)
    wait(round, 10_000)
    widgets = shown(*view.result_rows(False), *view.facts())
    assert texts(
        widgets, "message", "final-score", "cause", "reactions", "quickest", "new-best"
    ) == ["Game Over", "3", "The time ran out", "250 ms", "200 ms", None]
    assert (widgets["final-score"].speech, widgets["ring-taps"].text) == (
        "3 points",
        "1.0 taps per ring",
    )
    assert "new-best" in shown(*view.result_rows(True))


def test_a_tap_before_the_first_green_is_named_and_has_no_figures():
    round, view = started("classic")
    round.play("hit")
    assert texts(shown(*view.facts()), "cause", "ring-taps", "reactions") == [
        "You tapped before the first green",
        None,
        None,
    ]


def test_survival_names_the_mistake_that_took_the_last_life():
    round, view = started("survival")
    hit_red(round)
    wait(round, 60_000)
    assert shown(*view.facts())["cause"].text == "You missed a green"


@pytest.mark.parametrize(
    ("outcome", "tone", "is_held"),
    [
        (Ending.WON, Tone.SUCCESS, False),
        (Ending.TIMES_UP, Tone.ERROR, False),
        (Ending.HIT_RED, Tone.ERROR, True),
    ],
)
def test_the_ring_takes_the_colour_of_the_outcome_and_only_a_fatal_red_is_held(
    outcome, tone, is_held
):
    round, view = started("classic")
    round.model.end(outcome)
    assert (view.stage.ring_art().tone, bool(view.stage.hold_ms)) == (tone, is_held)


@pytest.mark.parametrize(
    ("mode", "has_timer", "has_inner"),
    [("classic", True, True), ("survival", False, True), ("reaction", False, False)],
)
def test_the_rings_that_each_mode_has_on_green(mode, has_timer, has_inner):
    round, view = started(mode)
    assert "safe-ring" not in shown(view.board())
    await_colour(round, GREEN)
    widgets = shown(view.board())
    assert (bool(widgets["timer-ring"].live_art), "safe-ring" in widgets) == (has_timer, has_inner)


def test_a_duels_seats_show_the_best_time_how_far_behind_and_a_false_start():
    round = new_duel("reflex", 1, 1, 1, 1)
    view = view_of(round)
    assert shown(view.stage())["circle"].text == "WAIT"
    view.press(2, SeatKey.UPPER)
    await_colour(round, GREEN)
    for seat, ms in ((1, 200), (0, 35)):
        wait(round, ms)
        view.press(seat, SeatKey.LOWER)
    assert [(view.status(n).words, view.status(n).state) for n in range(4)] == [
        ("+35 ms", "behind"),
        ("200 ms", "scored"),
        ("Too soon", "out"),
        ("", None),
    ]
    assert [view.announcement(n) for n in range(4)] == [
        "",
        f"{view.names[1]} scores: 1",
        f"{view.names[2]}: Too soon",
        "",
    ]
    widgets = shown(view.board())
    assert [widgets[f"seat-{n}-points"].value for n in (1, 2, 3, 4)] == [0, 1, 0, 0]
    assert (widgets["circle"].text, heard(view, [Event.SCORED])) == ("GO", ["hit-3"])
    assert [effect.anchor for effect in view.services.effects.take()] == ["seat-2-symbol"]
    await_colour(round, NEUTRAL)
    assert shown(view.stage())["circle"].text == ""


def test_a_duel_keeps_a_time_back_while_a_relaxed_seat_can_still_beat_it():
    round = new_duel("reflex", 1, 2)
    view = view_of(round)
    view.touching = [1]
    await_colour(round, GREEN)
    wait(round, 200)
    round.play("hit 1")
    assert [view.status(n).words for n in (0, 1)] == ["…", "Tap here"]


def test_survivals_inner_ring_starts_full_on_every_green_however_short():
    round, shares = new_round("reflex", "survival", 1), []
    for _ in range(10):
        await_colour(round, GREEN)
        shares.append(round.model.safe_share)
        wait(round, 150)
        round.play("hit")
        wait(round, 1)
    assert shares == [1] * 10
