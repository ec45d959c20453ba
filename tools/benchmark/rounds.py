"""Plays in a real window with real mouse events, after rehearsing the same seed with --drive."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tests.support.player import Player, Process
from tools.benchmark.desk import GREEN, RED, Desk, Point, pause

SOURCE = [sys.executable, "-m", "game"]
OPTIONS = ["--seed", "benchmark", "--flags", "offline"]
# A point to click, or milliseconds to wait.
Step = Point | int


def centre(player: Player, id: str) -> Point:
    x, y, width, height = player[id]["rect"]
    return x + width // 2, y + height // 2


@contextmanager
def rehearsal(desk: Desk, *arguments: str, like: Path | None = None) -> Iterator[Process]:
    """On an empty save, or on a copy of the one in a folder."""
    with tempfile.TemporaryDirectory() as home:
        if like:
            shutil.copy(like / "save.sqlite3", home)
        player = Process([*SOURCE, *arguments, *OPTIONS, "--home", home, "--size", desk.size])
        yield player
        player.close()


def noted(player: Player, play: Callable[[Player], object]) -> list[Step]:
    """The clicks and waits that it takes to play like this."""
    steps: list[Step] = []
    send = player.send

    def noting(command: str) -> dict[str, Any]:
        verb, argument = command.split()
        steps.append(centre(player, argument) if verb == "click" else int(argument))
        return send(command)

    player.send = noting
    play(player)
    player.send = send
    return steps


@contextmanager
def window(
    desk: Desk, home: Path, *arguments: str, program: Sequence[Any] = SOURCE
) -> Iterator[subprocess.Popen]:
    command = [*program, *arguments, *OPTIONS, "--home", home, "--size", desk.size]
    with desk.running(command) as process:
        pause(500)
        yield process


def perform(desk: Desk, steps: Sequence[Step]) -> None:
    for step in steps:
        if isinstance(step, int):
            pause(step + 40)
        else:
            desk.click(step)
            pause(110)


def history(home: Path) -> list[dict[str, Any]]:
    return json.loads(subprocess.check_output([*SOURCE, "history", "--json", "--home", home]))


class Circle:
    """Where to find Reflex Click's circle and buttons."""

    def __init__(self, player: Player) -> None:
        self.start = centre(player, "start-button")
        self.middle = centre(player.click("start-button"), "circle")
        width = player["circle"]["rect"][2]
        # Beside the face, where nothing covers the colour.
        self.edge = self.middle[0] - int(width * 0.34), self.middle[1]
        self.again = centre(player.click("circle").wait(600), "start-button")

    def begin(self, desk: Desk, button: Point) -> float:
        """Returns when the round's time will be up."""
        clicked = desk.click(button)
        desk.until(lambda: desk.colour(self.edge) == RED)
        return clicked + 10_000

    def await_green(self, desk: Desk) -> float | None:
        """When green appeared, or None if the round has ended."""
        desk.until(lambda: desk.colour(self.edge) != GREEN)
        with suppress(TimeoutError):
            seen = desk.until(lambda: desk.colour(self.edge) != RED, 2500)
            return seen if desk.colour(self.edge) == GREEN else None
        return None


def win_all_three(desk: Desk, home: Path, program: Sequence[Any]) -> int:
    """Returns the resident memory of the program afterwards, in bytes."""
    with rehearsal(desk) as p:
        to_reflex = noted(p, lambda p: p.click("menu-reflex"))
        circle = Circle(p)
        others = noted(p, lambda p: p.click("menu-button", "menu-match").play_match().wait(600))
        others += noted(
            p, lambda p: p.click("menu-button", "menu-higher-lower", "difficulty-very-easy")
        )
        others += noted(p, lambda p: p.click("start-button").play_higher_lower().wait(600))
    with window(desk, home, program=program) as process:
        perform(desk, [*to_reflex, 300])
        circle.begin(desk, circle.start)
        while circle.await_green(desk):
            perform(desk, [130, *[circle.middle] * 6])
        perform(desk, [700, *others])
        memory = resident(process.pid)
    outcomes = [round["outcome"] for round in history(home)]
    if outcomes != ["won", "won", "perfect"]:
        raise AssertionError(f"the three rounds ended as {outcomes}")
    return memory


def resident(pid: int) -> int:
    import psutil

    process = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (process, *process.children()))
