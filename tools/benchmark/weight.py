"""What the program costs: processor time at rest, and the wait for its menu."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from tools.benchmark.desk import Desk, pause
from tools.benchmark.exactness import BASELINE
from tools.benchmark.rounds import noted, perform, rehearsal, resident, window

BARE = [sys.executable, Path(__file__).with_name("bare.py")]


def cpu_percent(pid: int, seconds: float = 6) -> float:
    def nanoseconds() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    pause(3000)  # for the mascot to finish its greeting
    before = nanoseconds()
    pause(seconds * 1000)
    return (nanoseconds() - before) / seconds / 1e7


def baseline_at_rest(desk: Desk) -> tuple[float, int]:
    """Its processor time and its memory."""
    with desk.running(BASELINE, stderr=subprocess.DEVNULL) as process:
        return cpu_percent(process.pid), resident(process.pid)


def game_at_rest(desk: Desk, home: Path) -> dict[str, float]:
    with rehearsal(desk) as player:
        ways = {
            "menu": [],
            "board": noted(player, lambda p: p.click("menu-match", "card-0")),
            "result": noted(player, lambda p: p.play_match().wait(2500)),
            "atlas": noted(
                player, lambda p: p.click("menu-button", "records-button", "atlas-button")
            ),
            "tour": noted(player, lambda p: p.click("back-button", "tour-button")),
        }
    figures = {}
    with window(desk, home) as process:
        for name, steps in ways.items():
            perform(desk, steps)
            figures[name] = cpu_percent(process.pid)
    return figures


def start_ups(desk: Desk, *commands: Sequence[Any], runs: int = 15) -> list[float]:
    """The median for each command. They take turns, after one run each to fill the caches."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs + 1):
        for command, own in zip(commands, times, strict=True):
            with desk.running(command):
                own.append(desk.shown - desk.started)
                pause(200)
    return [median(own[1:]) for own in times]
