"""How true a reported reaction time is, and how soon a click changes the score."""

import subprocess
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.games.reflex.modes.targets import HOLES
from game.storage.store import Store
from tests.support.simulation import FIRST_GAMES
from tools.benchmark.desk import GREEN, NEUTRAL, RED, Desk, Point, now, pause
from tools.benchmark.rounds import Circle, centre, history, noted, perform, rehearsal, window

BASELINE = [sys.executable, Path(__file__).with_name("baseline.py")]
# The later clicks on a green come while the sparks of the one before are flying.
CLICKS, CLICK_EVERY_MS = 3, 220


class Trials(NamedTuple):
    errors: list[float]
    latencies: list[float]


def human_delay(trial: int) -> float:
    """From 150 to 300 ms. Steps of the golden ratio cover every moment of a tick evenly."""
    return 150 + 150 * (trial * 0.6180339887 % 1)


class Hand:
    """Clicks on each green after a human delay, and watches a strip through the score."""

    def __init__(self, desk: Desk, circle: Point, score: Point) -> None:
        self.desk, self.circle, self.score = desk, circle, score
        self.delays: list[float] = []
        self.latencies: list[float] = []

    def strip(self) -> bytes:
        x, y = self.score
        return b"".join(self.desk.pixels(x - 50, y + dy, 100) for dy in (-6, 6))

    def react(self, green_at: float) -> None:
        self.desk.move(self.circle)
        first = green_at + human_delay(len(self.delays))
        for number in range(CLICKS):
            pause(first + number * CLICK_EVERY_MS - now())
            before = self.strip()
            clicked = self.desk.click()
            self.latencies.append(
                self.desk.until(lambda b=before: self.strip() != b, 1000) - clicked
            )
            self.delays += [clicked - green_at] * (number == 0)

    def compared(self, reported: list[int]) -> Trials:
        errors = [told - seen for told, seen in zip(reported, self.delays, strict=True)]
        return Trials(errors, self.latencies)


def of_baseline(desk: Desk, trials: int) -> Trials:
    hand, edge = Hand(desk, (640, 360), (680, 360)), (490, 360)
    with desk.running(BASELINE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while len(hand.delays) < trials:
            desk.until(lambda: desk.colour(edge) != GREEN)
            hand.react(desk.until(lambda: desk.colour(edge) == GREEN))
    return hand.compared(list(map(int, process.stdout.read().split())))


def of_game(desk: Desk, home: Path, trials: int) -> Trials:
    """In Classic, where the timer's ring is being drawn all the while."""
    with rehearsal(desk, "reflex") as player:
        circle = Circle(player)
        score = centre(player.click("start-button"), "score")
    hand, start = Hand(desk, circle.middle, score), circle.start
    with window(desk, home, "reflex"):
        while len(hand.delays) < trials:
            ends, start = circle.begin(desk, start), circle.again
            while green_at := circle.await_green(desk):
                if green_at < ends - 900:
                    hand.react(green_at)
            perform(desk, [600])
    return hand.compared([ms for round in history(home) for ms in round["reactions_ms"]])


def of_targets(desk: Desk, home: Path, trials: int) -> list[float]:
    """At the gentle speed, and only while one circle comes at a time."""
    arguments = "reflex", "--mode", "targets"
    with rehearsal(desk, *arguments) as p:
        opening = noted(p, lambda p: p.start_with("speed-gentle", "seconds-60"))
        holes = [centre(p, f"target-{hole}") for hole in HOLES]

    def green_hole() -> Point | None:
        green = bytes(GREEN[::-1]) + desk.pixels(0, 0)[3:]
        return next(((x, y) for x, y in holes if green * 8 in desk.pixels(x - 60, y, 120)), None)

    delays: list[float] = []
    while len(delays) < trials:
        with window(desk, home, *arguments):
            perform(desk, opening)
            ends = now() + 60_000
            while now() < ends - 33_000:
                seen = desk.until(green_hole)
                desk.move(green_hole())
                pause(seen + human_delay(len(delays)) - now())
                delays.append(desk.click() - seen)
                desk.until(lambda: not green_hole())
            pause(ends + 500 - now())
    reported = (ms for round in history(home) for ms in round["reactions_ms"])
    return [told - seen for told, seen in zip(reported, delays, strict=True)]


def of_beat(desk: Desk, home: Path) -> list[float]:
    """The gaps between taps, as stored and as made."""
    arguments = "reflex", "--mode", "beat"
    with rehearsal(desk, *arguments) as p:
        opening = noted(p, lambda p: p.start_with("tempos-6"))
        x, y = centre(p, "circle")
        edge = x - int(p["circle"]["rect"][2] * 0.34), y

    def next_beat() -> float:
        desk.until(lambda: desk.colour(edge) != GREEN)
        return desk.until(lambda: desk.colour(edge) == GREEN)

    made: list[float] = []
    with window(desk, home, *arguments):
        perform(desk, opening)
        desk.move((x, y))
        for _ in range(6):
            first, _, _, last = (next_beat() for _ in range(4))
            period, taps = 50 * round((last - first) / 150), [last]
            for n in range(8):
                pause(taps[-1] + period + human_delay(len(made) + n) - 225 - now())
                taps.append(desk.click())
            made += [later - earlier - period for earlier, later in pairwise(taps[1:])]
        pause(500)
    return [told - true for told, true in zip(history(home)[0]["errors_ms"], made, strict=True)]


class Duels(NamedTuple):
    errors: dict[int, list[float]]  # for each seat
    # For each green: by how much one key really came first, and by how much the game says it did.
    leads: list[tuple[float, int]]


def of_duels(desk: Desk, home: Path, trials: int) -> Duels:
    """Two seats take turns to be first, by a few milliseconds or while the other's sparks fly."""
    with rehearsal(desk, "reflex", "--mode", "duel") as player:
        x, y = centre(player.do("key q", "key p", "key return"), "circle")
        edge = x - int(player["circle"]["rect"][2] * 0.42), y
    random, observed = Random(1), []
    with window(desk, home, "reflex", "--mode", "duel"):
        for key in ("q", "p", "Return"):
            desk.key(key)
            pause(400)
        while True:
            seen_at = desk.until(lambda: desk.colour(edge) not in (NEUTRAL, RED))
            if desk.colour(edge) == GREEN:
                pause(seen_at + human_delay(len(observed)) - now())
                first, second = (1, 2) if len(observed) % 2 else (2, 1)
                presses = {first: desk.key(" qp"[first]) - seen_at}
                pause(random.choice([1, 2, 4, 8, 30, 100, 200, 300]))
                observed.append(presses | {second: desk.key(" qp"[second]) - seen_at})
                desk.until(lambda: desk.colour(edge) != GREEN)
            elif len(observed) >= trials:
                break
            else:
                pause(900)
                desk.key("Return")
                desk.until(lambda: desk.colour(edge) == NEUTRAL)
                pause(300)
    both = list(zip(observed, stored_times(home), strict=True))
    errors = {seat: [told[seat] - seen[seat] for seen, told in both] for seat in (1, 2)}
    return Duels(errors, [(seen[1] - seen[2], told[1] - told[2]) for seen, told in both])


def stored_times(home: Path) -> list[dict[int, int]]:
    """For each green of the stored duels, each seat's time."""
    greens: list[dict[int, int]] = []
    with closing(Store(home, FIRST_GAMES, print)) as store:
        for round in store.history():
            for time, move in store.record(round.id).moves:
                if move == "shown":
                    shown_at = time
                    greens.append({})
                elif move.startswith("hit"):
                    greens[-1][int(move[-1])] = time - shown_at
    return list(filter(None, greens))
