from collections import Counter

from game.core.duel import DuelDetails
from tests.support.simulation import new_duel


def miss(round):
    faces = [card.face for card in round.model.cards]
    round.play("0")
    round.play(str(next(n for n, face in enumerate(faces) if face != faces[0])))
    round.advance(round.model.deadline())
    return round.model.player


def test_the_turn_goes_round_four_seats():
    round = new_duel("match", 1, 1, 1, 1)
    first = round.model.player
    assert [miss(round) for _ in range(4)] == [(first + n) % 4 for n in (1, 2, 3, 4)]


def test_each_seat_begins_about_as_often():
    first = Counter(new_duel("match", 1, 1, 1, 1, seed=seed).model.player for seed in range(400))
    assert all(75 < first[seat] < 125 for seat in range(4))


def test_relaxed_timing_gives_spare_tries_once():
    round = new_duel("match", 2, 1)
    round.model.player = 0
    assert [miss(round) for _ in range(5)] == [0, 0, 1, 0, 1]


def test_a_pair_goes_to_the_seat_that_is_playing():
    round = new_duel("match", 1, 1, 1)
    round.model.player = 2
    for card, _ in sorted(enumerate(round.model.cards), key=lambda entry: entry[1].face):
        round.play(str(card))
    assert round.model.result()[2:] == ((0, 0), 0, DuelDetails([0, 0, 10]))


def test_the_turn_passes_on_when_its_seat_goes_away_and_not_when_another_does():
    round = new_duel("match", 1, 1, 1)
    first = round.model.player
    round.play(f"away {(first + 1) % 3 + 1}")
    assert round.model.player == first
    round.play("0")
    round.play(f"away {first + 1}")
    assert (round.model.player, round.model.up) == ((first + 2) % 3, [])
