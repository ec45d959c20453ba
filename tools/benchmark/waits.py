"""How long the player waits for a new screen, and for a new question."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tools.benchmark.desk import Desk, Point, now, pause
from tools.benchmark.rounds import noted, perform, rehearsal, window
from tools.benchmark.smoothness import THERE_AND_BACK

REPAINT, REVEAL_MS = [sys.executable, Path(__file__).with_name("repaint.py")], 1000
DOORS = (
    *THERE_AND_BACK,
    ("tour-button", "back-button"),
    ("party-button", "back-button"),
    ("class-button", "back-button"),
    ("menu-higher-lower", "change-button", "back-button", "menu-button"),
)


def for_screens(desk: Desk, home: Path) -> dict[str, list[float]]:
    """By button, in the order of the presses. The first of each opens its screen anew."""
    with rehearsal(desk) as player:
        points = noted(player, lambda p: p.click(*chain(*DOORS)))
    waits = defaultdict(list)
    with window(desk, home):
        pause(1500)  # as long as a player takes to find a tile
        for id, point in [*zip(chain(*DOORS), points, strict=True)] * 3:
            waits[id].append(desk.next_screen(point))
    return waits


def lateness(desk: Desk, point: Point) -> float:
    """From the end of the reveal that a click begins, to the next frame."""
    due = desk.click(point) + REVEAL_MS
    desk.frames(due - 30 - now())
    while not desk.frames(1):
        pass
    late = now() - due
    pause(700)
    return late


def for_questions(desk: Desk, home: Path) -> Iterator[float]:
    with rehearsal(desk, "higher-lower") as player:
        opening = noted(player, lambda p: p.click("difficulty-all", "start-button"))
        answers = noted(player, lambda p: [p.answer().wait(REVEAL_MS) for _ in range(12)])[::2]
    with window(desk, home, "higher-lower"):
        perform(desk, [*opening, 500])
        yield from (lateness(desk, answer) for answer in answers)


def of_bare_loop(desk: Desk) -> tuple[list[float], list[float]]:
    with desk.running(REPAINT):
        late = [lateness(desk, (9, 9)) for _ in range(5)]
        return [desk.next_screen((9, 9)) for _ in range(9)], late
