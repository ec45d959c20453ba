"""How true a reported reaction time is, and how soon a click shows."""

import subprocess
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.benchmark.desk import GREEN, Desk, Point, now, pause
from tools.benchmark.rounds import Circle, history, perform, rehearsal, window

BASELINE = [sys.executable, Path(__file__).with_name("baseline.py")]


class Trials(NamedTuple):
    errors: list[float]
    latencies: list[float]


def react(desk: Desk, green_at: float, middle: Point, random: Random) -> tuple[float, float]:
    """Click after a human delay. Returns that delay as it really was, and the click's latency."""

    def strip() -> bytes:
        return desk.pixels(middle[0] - 120, middle[1], 240)

    desk.move(middle)
    pause(green_at + random.uniform(150, 300) - now())
    before = strip()
    clicked = desk.click()
    return clicked - green_at, desk.until(lambda: strip() != before, 1000) - clicked


def compared(reported: list[int], observed: list[tuple[float, float]]) -> Trials:
    errors = [told - seen for told, (seen, _) in zip(reported, observed, strict=True)]
    return Trials(errors, [latency for _, latency in observed])


def of_baseline(desk: Desk, trials: int) -> Trials:
    random, observed, edge = Random(1), [], (490, 360)
    with desk.running(BASELINE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while len(observed) < trials:
            desk.until(lambda: desk.colour(edge) != GREEN)
            green_at = desk.until(lambda: desk.colour(edge) == GREEN)
            observed.append(react(desk, green_at, (640, 360), random))
    return compared(list(map(int, process.stdout.read().split())), observed)


def of_game(desk: Desk, home: Path, trials: int) -> Trials:
    """In Classic, where the timer's ring is being drawn all the while."""
    with rehearsal(desk, "reflex") as player:
        circle = Circle(player)
    random, observed, start = Random(1), [], circle.start
    with window(desk, home, "reflex"):
        while len(observed) < trials:
            ends, start = circle.begin(desk, start), circle.again
            while green_at := circle.await_green(desk):
                if green_at < ends - 400:
                    observed.append(react(desk, green_at, circle.middle, random))
            perform(desk, [600])
    return compared([ms for round in history(home) for ms in round["reactions_ms"]], observed)
