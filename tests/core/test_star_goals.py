"""Goals, contests and awards."""

import pytest

from game.core.star_collection import Award, StarCollection, all_slots, slot_of
from game.core.stars import Goals, StarRating, at_most
from tests.support.simulation import FIRST_GAMES, RULES

CONTESTS = {slot.key: slot for slot in all_slots(FIRST_GAMES)}


def test_a_goal_is_reached_on_the_dot_whichever_way_the_figure_runs():
    points, slips = Goals(0, 5, 10, 20), at_most(30, 9, 3, 0)
    assert [points.rating(star_score) for star_score in (None, 4, 5, 10, 19, 20)] == [
        None,
        None,
        1,
        2,
        2,
        3,
    ]
    assert [slips.rating(-count) for count in (10, 9, 3, 1, 0)] == [None, 1, 2, 2, 3]


def test_grades_and_bars_stay_between_0_and_1():
    goals = Goals(0, 4, 10, 20)
    assert [goals.grade(m) for m in (None, -3, 2, 4, 10, 15, 20, 99)] == [
        0,
        0,
        0.25,
        0.5,
        0.75,
        0.875,
        1,
        1,
    ]
    assert [goals.progress(m, StarRating.TWO) for m in (None, -1, 5, 11)] == [0, 0, 0.5, 1]


def test_every_mode_has_rising_goals_for_each_difficulty_region_and_board_size():
    for rules in FIRST_GAMES:
        for mode in rules.solo_modes:
            options = [option for option in mode.options if option.id in ("pool", "pairs")]
            groups = [(o.id, group) for o in options for group in o.groups if not group.is_hidden]
            for chosen in [{id: value} for id, group in groups for value in group.values] or [{}]:
                goals = slot_of(
                    rules, rules.new_setup(mode.id, chosen | dict(mode.star_rules.needs_options))
                ).goals
                assert goals.floor < goals.one < goals.two < goals.three


def test_the_keys_that_rounds_are_stored_under_never_change():
    assert {"reflex/classic", "higher-lower/close-call/asia", "match/versus/18"} <= CONTESTS.keys()
    assert [key for key, c in CONTESTS.items() if c.is_daily_only] == ["higher-lower/classic/daily"]


def test_an_own_list_has_no_stars():
    rules = RULES["higher-lower"]
    assert slot_of(rules, rules.new_setup("classic", {})._replace(list_id="mine")) is None


@pytest.mark.parametrize(
    ("slips", "earlier", "is_practice", "expected"),
    [
        (20, None, False, (None, False, StarRating.ONE)),
        (3, -9, False, (StarRating.TWO, True, StarRating.THREE)),
        (2, -3, False, (StarRating.TWO, False, StarRating.THREE)),
        (9, 0, False, (StarRating.ONE, False, None)),
        (0, -9, True, (None, False, StarRating.TWO)),
    ],
)
def test_an_award_knows_its_star_and_the_next(slips, earlier, is_practice, expected):
    slot = CONTESTS["match/classic/10"]
    award = Award(slot, -slips, slot.goals.rating(earlier), is_practice)
    assert (award.rating, award.is_new, award.next_rating) == expected


def test_a_contest_knows_its_round_and_the_collection_counts_one_modes_stars():
    slot, mode = CONTESTS["match/classic/6"], RULES["match"].mode("classic")
    assert slot[1:5] == (RULES["match"], mode, {"pairs": "6"}, mode.star_rules)
    star_collection = StarCollection(list(CONTESTS.values()), {slot.key: 0, "match/versus/6": -1})
    assert (star_collection.held(mode), star_collection.rating(None)) == ([StarRating.THREE], None)
