"""A slow network must cost a phone nothing."""

from random import Random

import pytest

from game.core.duel import DUEL, seat_move, with_lag
from game.core.model import Seat, Setup
from game.features.room.clock import PhoneClock
from game.features.room.messages import Ping
from game.games.reflex.model import GREEN
from game.games.reflex.rules import RULES

SEATS = Seat("star", name="Ada"), Seat("drop", name="Ben")


def agreed_clock(delay, offset):
    """After the page's first twenty seconds of pings. `offset` is how far the host is ahead."""
    clock, pong = PhoneClock(), (0, 0)
    for sent in (*range(0, 4800, 80), *range(4800, 20_000, 500)):
        arrived = sent + offset + delay()
        clock.note(Ping(sent, *pong), arrived)
        pong = arrived, arrived - offset + delay()
    return clock


def delays(rng, kind):
    usual = rng.uniform(0, 270)
    return {
        "anything up to 300 ms": lambda: rng.uniform(0, 300),
        "a slow phone of its own": lambda: usual + rng.uniform(0, 30),
        "quick with stalls": lambda: rng.uniform(100, 300) if rng.random() < 0.3 else 4,
    }[kind]


def winners_of_a_green(rng, kind):
    """Ada taps 20 ms before Ben."""
    duel = RULES.mode(DUEL).new_model(
        Setup("reflex", DUEL, {"target": "5", "crowd": "no"}, seats=SEATS)
    )
    while duel.colour is not GREEN:
        duel.advance(duel.deadline())
    duel.apply("shown")
    green, reaction, arrivals = duel.now, rng.uniform(180, 500), []
    for seat in (0, 1):
        delay, offset = delays(rng, kind), rng.uniform(1e3, 1e8)
        clock = agreed_clock(delay, offset)
        # The page turns green at the agreed moment, so the clock's error is in that too.
        stamp = green - clock.offset + reaction + 20 * seat
        arrived = stamp + offset + delay()
        arrivals.append((round(arrived), seat, int(clock.lag_of(stamp, arrived))))
    for arrived, seat, lag in sorted(arrivals):
        duel.advance(arrived)
        duel.apply(with_lag(seat_move("hit", seat), lag))
    return duel.scorers


@pytest.mark.parametrize(
    "kind", ["anything up to 300 ms", "a slow phone of its own", "quick with stalls"]
)
def test_of_two_players_20_ms_apart_the_quicker_wins_99_times_in_100(kind):
    rng = Random(1)
    assert sum(winners_of_a_green(rng, kind) == [0] for _ in range(300)) >= 297


def test_the_clocks_agree_to_a_few_milliseconds_so_a_phone_is_fair_against_the_big_screen():
    rng = Random(2)
    errors = [
        abs(agreed_clock(lambda: rng.uniform(0, 300), 5000).offset - 5000) for _ in range(200)
    ]
    assert sorted(errors)[197] < 10


def test_a_phone_whose_clock_stood_still_while_it_slept_is_set_again():
    clock = agreed_clock(lambda: 5, 1000)
    clock.note(Ping(20_000, 0, 0), 81_005)
    clock.note(Ping(20_500, 81_005, 20_010), 81_505)
    assert clock.offset == pytest.approx(61_000, abs=5)


def test_a_tap_is_never_dated_after_its_arrival():
    assert agreed_clock(lambda: 5, 1000).lag_of(99_999, 30_000) == 0


def test_a_stamp_is_believed_no_further_than_the_phones_own_delay():
    clock = agreed_clock(lambda: 30, 5000)
    assert clock.lag_of(stamp=120, arrived=5000 + 1200) == pytest.approx(30)
