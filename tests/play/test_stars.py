"""What a result says of stars."""

from types import SimpleNamespace

import pytest

from game.core.cabinet import Award, slot_of
from game.play.mascot.model import Mood
from game.play.result import earned_stars, play_finale
from game.play.stars import goal_line, lands_at
from tests.support.simulation import RULES, new_round
from tests.support.views import shown, texts, view_of


def awarded(score, earlier, is_practice=False, game="reflex", mode="survival"):
    view = view_of(new_round(game, mode, 1))
    slot = slot_of(RULES[game], view.model.setup)
    award = Award(slot, score, slot.goals.medal(earlier), is_practice)
    goal = goal_line(view.t, award.slot, award.next_medal)
    return shown(earned_stars(view.t, award), goal), view, award


@pytest.mark.parametrize(
    ("score", "earlier", "medal", "stars", "goal"),
    [
        (22, None, None, None, "First star: 23 points"),
        (23, None, "bronze", "1 star", "Second star: 33 points"),
        (32, 23, "bronze", "1 star", "Second star: 33 points"),
        (33, 32, "silver", "2 stars", "Third star: 41 points"),
        (23, 33, "bronze", "1 star", "Third star: 41 points"),
        (41, 0, "gold", "3 stars", None),
    ],
)
def test_the_stars_are_this_rounds_and_the_goal_is_the_first_not_held(
    score, earlier, medal, stars, goal
):
    widgets = awarded(score, earlier)[0]
    assert texts(widgets, "medal", "next-goal") == [stars, goal]
    picture = widgets["medal" if medal else "no-medal"]
    assert (picture.value, picture.state, picture.speech) == (medal, medal, stars or "")


@pytest.mark.parametrize(
    ("score", "earlier", "count", "sparks"),
    [(22, None, 0, False), (23, None, 1, True), (33, 33, 2, False), (41, 33, 3, True)],
)
def test_each_star_has_its_note_as_it_lands_and_only_a_new_one_sparks(
    score, earlier, count, sparks, monkeypatch
):
    (_, view, award), played = awarded(score, earlier), []
    monkeypatch.setattr(
        view.services.audio,
        "play",
        lambda sound, step=0, delay_ms=0: played.append((sound.id, step, delay_ms)),
    )
    play_finale(view, SimpleNamespace(award=award, is_new_best=False), False, Mood.SORRY)
    assert played[1:-1] == [("medal", star, lands_at(star)) for star in range(count)]
    assert ("medal" in [effect.anchor for effect in view.services.effects.take()]) is sparks


def test_practice_shows_no_stars_and_comes_no_nearer_to_one():
    widgets, _, award = awarded(22, 5, is_practice=True)
    assert (list(widgets), award.progress) == (["next-goal"], 0)


def test_the_progress_is_this_rounds_share_of_the_next_goal():
    assert awarded(11, 5)[2].progress == pytest.approx(11 / 23)


@pytest.mark.parametrize(
    ("game", "mode", "goal"),
    [
        ("reflex", "classic", "3 taps before each “Stop!”, and no tap on red"),
        ("reflex", "reaction", "380 ms"),
        ("match", "classic", "Forget at most 9 cards"),
        ("match", "versus", "Forget at most 6 cards, and beat the computer"),
    ],
)
def test_the_first_goal_of_each_mode_has_its_condition(game, mode, goal):
    assert awarded(None, None, game=game, mode=mode)[0]["next-goal"].text == f"First star: {goal}"
