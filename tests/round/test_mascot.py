"""The mascot: its lines, its moods, its voice, its eyes, and that it comes to rest."""

import pytest

from game.core.star_collection import Award, slot_of
from game.games.reflex.art import COLOURS
from game.games.reflex.model import GREEN
from game.ui.mascot.faces import FACES
from game.ui.mascot.model import LINES, Chatter, Moment, Mood, moment_after, mood_after
from game.ui.mascot.widgets import speak
from tests.support.simulation import RULES, SOLO_MODES, new_round
from tests.support.views import finished_runner, plain_services

SMALL = "--size", "640x480"


@pytest.mark.parametrize("moment", Moment)
def test_no_line_comes_again_before_all_others_have_and_the_plainest_comes_first(moment):
    chatter = Chatter("test")
    said = [chatter.line(moment) for _ in LINES[moment]]
    assert (said[0], sorted(said)) == (LINES[moment][0], sorted(LINES[moment]))


def test_every_mood_has_a_face():
    assert FACES.keys() == set(Mood)


@pytest.mark.parametrize(
    ("score", "earlier", "won", "moment", "mood", "voice"),
    [
        (41, 40, True, Moment.THREE_STARS, Mood.PROUD, "voice-proud"),
        (41, 40, False, Moment.THREE_STARS, Mood.HAPPY, "voice-hello"),
        (23, None, True, Moment.NEW_STAR, Mood.CHEERING, "voice-cheer"),
        (23, None, False, Moment.NEW_STAR, Mood.HAPPY, "voice-hello"),
        (6, 5, True, Moment.BEST, Mood.PROUD, "voice-proud"),
        (19, 20, False, Moment.CLOSE, Mood.READY, "voice-hello"),
        (23, 30, False, Moment.GOOD, Mood.HAPPY, "voice-hello"),
        (5, 20, True, Moment.NO_STAR, Mood.READY, "voice-hello"),
        (18, 20, False, Moment.LOSS, Mood.SORRY, "voice-oops"),
        (5, None, False, Moment.LOSS, Mood.SORRY, "voice-oops"),  # a first score is no record
    ],
)
def test_each_kind_of_result_has_its_moment_mood_and_voice(
    score, earlier, won, moment, mood, voice
):
    slot = slot_of(RULES["reflex"], new_round("reflex", "survival", 1).model.setup)
    award, is_new_best = (
        Award(slot, score, slot.goals.rating(earlier), False),
        score > (earlier or 0),
    )
    runner = finished_runner(award=award, is_new_best=is_new_best, earlier_best=earlier)
    speak(services := plain_services(), mood)
    assert (moment_after(runner, won), mood_after(moment, won)) == (moment, mood)
    assert services.audio.played == [voice]


@pytest.mark.parametrize(("still", "looks"), [(False, 2), (True, 1)])
def test_its_eyes_follow_the_pointer_but_not_with_reduced_motion(play, still, looks):
    p = play("reflex", every_frame=True).set(reduced_motion=still).wait(2500)
    area = p["circle"]["rect"]
    places = "move 2 360", "move 1278 360", "move 2 360"
    assert len({p.do(move).wait(50).pixels(area) for move in places}) == looks


def rests(p, after_ms):
    """Whether nothing is painted once the time has passed."""
    painter, painted = p.wait(after_ms).app.renderer.painter, []
    paint = painter.paint
    painter.paint = lambda *arguments: painted.append(1) or paint(*arguments)
    p.wait(1000)
    del painter.paint
    return not (painted or painter.animating)


def test_the_menu_comes_to_rest(play):
    assert rests(play(*SMALL, every_frame=True), 4000)


@pytest.mark.parametrize(("game", "mode"), SOLO_MODES)
def test_every_start_pause_and_result_comes_to_rest(play, game, mode):
    p = play(game, "--mode", mode, *SMALL, every_frame=True)
    if mode in ("versus", "shuffle") or (game, mode) == ("match", "classic"):
        p.start_with("pairs-6")
    assert rests(p, 8200)
    assert rests(p.begin().click("pause-button"), 2500)
    p.set(reduced_motion=True).click("resume-button").wait(2500).play_to_the_end().wait(600)
    assert rests(p.set(reduced_motion=False).click("details-button", "back-button"), 3500)


def test_it_never_laughs_at_game_over_and_is_never_grey_at_a_win(play):
    p = play("higher-lower").begin().play_higher_lower(6)
    assert (p.value("medal"), p["mascot"]["state"]) == ("bronze", "happy")
    p = play("reflex").begin().play_reflex(hits=8)
    face = next(widget.art for widget in p.app.scenes.widgets if widget.id == "circle")
    assert (p["message"]["text"], face.mood, face.colour) == (
        "You Win!",
        "proud",
        COLOURS[GREEN],
    )
