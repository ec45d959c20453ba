"""What a result says of stars."""

import pytest

from game.core.star_collection import Award, slot_of
from game.ui.stars import lands_at
from tests.support.simulation import RULES
from tests.support.views import finished_runner, result_of, shown, texts


def awarded(score, earlier, is_practice=False, game="reflex", mode="survival"):
    """The widgets of a result with this award, its services, and the award."""
    slot = slot_of(RULES[game], RULES[game].new_setup(mode, {"opponent": "sharp"}))
    award = Award(slot, score, slot.goals.rating(earlier), is_practice)
    result = result_of(finished_runner(False, award=award))
    return shown(result.view(print, None, [])), result._context.services, award


@pytest.mark.parametrize(
    ("score", "earlier", "rating", "stars", "goal"),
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
    score, earlier, rating, stars, goal
):
    widgets = awarded(score, earlier)[0]
    assert texts(widgets, "medal", "next-goal") == [stars, goal]
    picture = widgets["medal" if rating else "no-medal"]
    assert (picture.value, picture.state, picture.speech) == (rating, rating, stars or "")


@pytest.mark.parametrize(
    ("score", "earlier", "count", "sparks"),
    [(22, None, 0, False), (23, None, 1, True), (33, 33, 2, False), (41, 33, 3, True)],
)
def test_each_star_has_its_note_as_it_lands_and_only_a_new_one_sparks(
    score, earlier, count, sparks
):
    services, played = awarded(score, earlier)[1], []
    for star in range(3):
        services.audio.update(lands_at(star) - (star and lands_at(star - 1)))
        played.append(sum(sound.startswith("medal") for sound in services.audio.played))
    assert played == [min(n, count) for n in (1, 2, 3)]
    assert ("medal" in [effect.anchor for effect in services.effects.take()]) is sparks


def test_practice_shows_no_stars_and_comes_no_nearer_to_one():
    widgets, _, award = awarded(22, 5, is_practice=True)
    assert ({"medal", "no-medal"} & widgets.keys(), award.progress) == (set(), 0)


def test_the_progress_is_this_rounds_share_of_the_next_goal():
    assert awarded(11, 5)[2].progress == pytest.approx(11 / 23)


@pytest.mark.parametrize(
    ("game", "mode", "goal"),
    [
        ("reflex", "classic", "3 quick taps on each green, and no tap on red"),
        ("reflex", "reaction", "Lively as a dog"),
        ("match", "classic", "Remember all but 9 cards"),
        ("match", "versus", "Remember all but 6 cards, and beat the computer"),
    ],
)
def test_the_first_goal_of_each_mode_has_its_condition(game, mode, goal):
    assert awarded(None, None, game=game, mode=mode)[0]["next-goal"].text == f"First star: {goal}"
