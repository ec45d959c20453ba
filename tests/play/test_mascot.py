"""The mascot: its lines, its moods, its voice, its eyes, and that it comes to rest."""

from types import SimpleNamespace

import pytest

from game.core.cabinet import Award, slot_of
from game.play.mascot.faces import FACES
from game.play.mascot.model import LINES, Chatter, Moment, Mood, moment_after, mood_at
from game.play.mascot.widgets import speak
from tests.support.simulation import RULES, SOLO_MODES, new_round
from tests.support.views import plain_services

SMALL = "--size", "640x480"


def test_no_line_comes_twice_in_a_launch_and_the_plainest_comes_first():
    chatter, every_line = Chatter("test"), [line for lines in LINES.values() for line in lines]
    said = {moment: [chatter.line(moment) for _ in range(20)] for moment in Moment}
    spoken = [line for lines in said.values() for line in lines if line]
    assert sorted(spoken) == sorted(set(every_line)) == sorted(every_line)
    assert all(lines[0] == LINES[moment][0] and not lines[-1] for moment, lines in said.items())


def test_the_games_share_their_lines(play):
    p = play(*SMALL)
    lines = set()
    for game in ("reflex", "higher-lower", "match"):
        lines.add(p.click(f"menu-{game}").begin().click("pause-button")["mascot-line"]["text"])
        p.click("menu-button")
    assert len(lines) == 3


def test_every_mood_has_a_face():
    assert FACES.keys() == set(Mood)


@pytest.mark.parametrize(
    ("score", "earlier", "won", "moment", "mood", "voice"),
    [
        (41, 40, False, Moment.THREE_STARS, Mood.PROUD, "voice-proud"),
        (23, None, False, Moment.NEW_STAR, Mood.CHEERING, "voice-cheer"),
        (6, 5, False, Moment.BEST, Mood.PROUD, "voice-proud"),
        (19, 20, False, Moment.CLOSE, Mood.HELLO, "voice-hello"),
        (23, 30, False, Moment.GOOD, Mood.CHEERING, "voice-cheer"),
        (5, 20, True, Moment.NO_STAR, Mood.HELLO, "voice-hello"),
        (18, 20, False, Moment.LOSS, Mood.SORRY, "voice-oops"),
        (5, None, False, Moment.LOSS, Mood.SORRY, "voice-oops"),  # a first score is no record
    ],
)
def test_each_kind_of_result_has_its_moment_mood_and_voice(
    score, earlier, won, moment, mood, voice
):
    slot = slot_of(RULES["reflex"], new_round("reflex", "survival", 1).model.setup)
    award, is_new_best = (
        Award(slot, score, slot.goals.medal(earlier), False),
        score > (earlier or 0),
    )
    runner = SimpleNamespace(award=award, is_new_best=is_new_best, earlier_best=earlier)
    speak(services := plain_services(), mood)
    assert (moment_after(runner, won), mood_at(moment)) == (moment, mood)
    assert services.audio.played == [voice]


@pytest.mark.parametrize(("still", "looks"), [(False, 2), (True, 1)])
def test_its_eyes_follow_the_pointer_but_not_with_reduced_motion(play, still, looks):
    p = play("reflex", every_frame=True).set(reduced_motion=still).wait(2500)
    area = p["mascot"]["rect"]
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
    if game == "match":
        p.click("change-button").choose(*["pairs-6"] * ("pairs-6" in p))
    assert rests(p, 8200)
    p.click("start-button")
    assert rests((p.begin() if game == "match" else p).click("pause-button"), 2500)
    p.set(reduced_motion=True).click("resume-button").wait(2500).play_to_the_end().wait(600)
    assert rests(p.set(reduced_motion=False).click("replay-button", "back-button"), 3500)
