"""The seats' cards, which every duel has."""

import pytest

from game.core.duel import winner
from game.core.model import Seat
from game.core.players import Player
from game.engine.ui.translation import translator
from game.round.mode_view import SeatControls
from game.ui.seats import card_places, seat_names
from game.ui.wording import winning_words
from tests.support.simulation import new_duel
from tests.support.views import board, names, plain_services, texts, view_of


@pytest.mark.parametrize(
    ("points", "headline"),
    [([5, 2, 2], "Star wins!"), ([1, 4, 5], "Heart wins!"), ([1, 5, 5], "A draw")],
)
def test_the_headline_names_a_sole_winner(points, headline):
    round = new_duel("reflex", 1, 1, 1)
    round.model.earned.update(dict(enumerate(points)))
    assert (
        winning_words(translator("en"), names(view_of(round)), winner(round.model.scores))
        == headline
    )


def test_each_card_has_its_own_name_points_keys_timing_or_level():
    round = new_duel("higher-lower", 1, 1.5, "hard")
    round.model.earned.update({0: 12, 2: 22})
    view = view_of(round)
    view.round.controls = SeatControls(labels={0: "Q", 1: "P"})
    widgets = board(view)
    assert [
        texts(widgets, *(f"seat-{n}-{part}" for part in ("name", "points", "label")))
        for n in (1, 2, 3)
    ] == [["Star", "12", "Q"], ["Drop", "0", "P · More time ×1.5"], ["Computer", "22", "Hard"]]
    assert widgets["seat-3"].detail == "Computer: 22"


def test_only_a_seat_that_is_played_by_touch_can_be_tapped():
    round = new_duel("reflex", 1, 1)
    view = view_of(round)
    view.round.controls = SeatControls(touching=[1])
    widgets = board(view)
    widgets["seat-2"].control.action()
    assert (widgets["seat-1"].control, round.model.out) == (None, {1})


def test_computers_are_numbered_and_a_removed_player_goes_by_their_symbol():
    services = plain_services()
    services.store.players.by_id[2] = Player(2, "Ada", "star")
    seats = (
        Seat("star", player=2),
        Seat("club", level="easy"),
        Seat("drop", player=3),
        Seat("heart", level="easy"),
    )
    assert seat_names(services, seats) == ["Ada", "Computer 1", "Drop", "Computer 2"]


@pytest.mark.parametrize(("corners", "places"), [((3, 0), [3, 0]), ((3, None), [0, 1])])
def test_cards_stand_in_their_corners_only_if_all_have_chosen_one(corners, places):
    assert card_places([Seat("star", corner=corner) for corner in corners]) == places
