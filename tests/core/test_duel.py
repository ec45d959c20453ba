import json

import pytest

from game.core.challenge import Challenge, read_code, write_code
from game.core.duel import Ending, ending_of, places, read_seat_move, winner
from game.core.model import Score
from game.core.replay import read_replay, write_replay
from game.engine.text import UserError
from tests.support.simulation import FIRST_GAMES, RULES, new_duel, play_any, play_duel, seats


@pytest.mark.parametrize(
    ("points", "order", "best", "ending"),
    [
        ([5, 3], [1, 2], 0, Ending.WON),
        ([4, 4], [1, 1], None, Ending.DRAW),
        ([1, 5, 5], [3, 1, 1], None, Ending.LOST),
        ([0, 0, 5, 2], [3, 3, 1, 2], 2, Ending.LOST),
    ],
)
def test_places_follow_from_points(points, order, best, ending):
    assert (places(points), winner(points), ending_of(points)) == (order, best, ending)


def test_a_move_names_a_seat_that_is_there():
    found = [read_seat_move(move, seats(1, 1)) for move in ("hit 2", "hit 3", "hit 0", "hit")]
    assert found == [("hit", 1), None, None, None]


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_each_level_of_the_computer_beats_the_one_below(game):
    for weaker, stronger in (("easy", "medium"), ("medium", "hard")):
        duels = (play_duel(new_duel(game, weaker, stronger, seed=seed)) for seed in range(30))
        winners = [winner(duel.model.scores) for duel in duels]
        assert winners.count(1) > 2 * winners.count(0)


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_a_duel_needs_seats_and_has_no_code(game):
    with pytest.raises(ValueError, match="two seats or more"):
        new_duel(game, 1)
    setup = new_duel(game, 1, 1).model.setup
    with pytest.raises(UserError, match="cannot deal"):
        read_code(write_code(Challenge(setup, Score(1)), FIRST_GAMES), FIRST_GAMES)


@pytest.mark.parametrize(
    "change",
    [
        {"symbol": "cat"},
        {"corner": 4},
        {"corner": 1},
        {"corner": -1},
        {"pace": 9},
        {"level": "x"},
        {"age": 1},
        {"player": "1"},
    ],
)
def test_a_replay_with_an_impossible_seat_is_refused(change):
    document = json.loads(write_replay(play_any("reflex", "duel", 1).record()))
    for corner, seat in enumerate(document["seats"]):
        seat["corner"] = corner
    document["seats"][0] |= change
    with pytest.raises(UserError, match="damaged at “seats”"):
        read_replay(json.dumps(document), list(RULES.values()))


def test_a_replay_names_no_player():
    record = play_any("match", "duel", 1).record()
    seated = tuple(seat._replace(player=77) for seat in record.setup.seats)
    text = write_replay(record._replace(setup=record.setup._replace(seats=seated)))
    assert [seat["player"] for seat in json.loads(text)["seats"]] == [0, 0, 0]


def test_a_duel_was_played_by_its_host_and_by_each_saved_player_in_a_seat():
    record = play_any("reflex", "duel", 1).record()
    seated = tuple(seat._replace(player=7 + n) for n, seat in enumerate(seats(1, 1)))
    record = record._replace(player=3, setup=record.setup._replace(seats=seated))
    assert [id for id in range(1, 10) if record.was_played_by(id)] == [3, 7, 8]


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_a_persons_seat_gets_no_computer_player(game):
    assert len(new_duel(game, "easy", 1, "hard").computers) == 2


@pytest.mark.parametrize(
    ("game", "points", "duration"),
    [
        ("reflex", [0, 0, 5, 0], 27_731),
        ("higher-lower", [82, 70, 108, 50], 81_304),
        ("match", [0, 3, 6, 1], 43_200),
    ],
)
def test_a_seed_gives_the_same_duel_between_computers_every_time(game, points, duration):
    model = play_duel(new_duel(game, "medium", "medium", "hard", "easy", seed=3)).model
    assert (model.scores, model.now) == (points, duration)


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_a_duel_has_room_for_a_whole_class(game):
    record = play_duel(new_duel(game, *["easy", "hard"] * 14)).record()
    assert (len(record.result.details.points), max(record.result.details.points) > 0) == (28, True)
    assert read_replay(write_replay(record), FIRST_GAMES) == record
