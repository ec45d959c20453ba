"""What the program costs: processor time at rest, the wait for its menu, and a large save."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from game.storage.store import Store
from tests.support.simulation import MODES, RULES, any_record
from tools.benchmark.desk import Desk, now, pause
from tools.benchmark.exactness import BASELINE
from tools.benchmark.rounds import noted, perform, rehearsal, resident, window
from tools.benchmark.smoothness import click_in_motion

GAMES = list(RULES.values())
BARE = [sys.executable, Path(__file__).with_name("bare.py")]


def cpu_percent(pid: int, seconds: float = 8) -> float:
    def nanoseconds() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    pause(1000)
    before = nanoseconds()
    pause(seconds * 1000)
    return (nanoseconds() - before) / seconds / 1e7


def baseline_at_rest(desk: Desk) -> tuple[float, int]:
    """Its processor time and its memory."""
    with desk.running(BASELINE, stderr=subprocess.DEVNULL) as process:
        return cpu_percent(process.pid), resident(process.pid)


def game_at_rest(desk: Desk, home: Path) -> dict[str, float]:
    with rehearsal(desk) as player:
        board = noted(player, lambda p: p.click("menu-match", "card-0"))
        paused = noted(player, lambda p: p.click("pause-button"))
    figures = {}
    with window(desk, home) as process:
        for name, steps in (("menu", []), ("board", board), ("pause", paused)):
            perform(desk, steps)
            figures[name] = cpu_percent(process.pid)
        desk.minimise()
        figures["minimised"] = cpu_percent(process.pid)
    return figures


def start_ups(desk: Desk, *commands: Sequence[Any], runs: int = 21) -> list[float]:
    """The median for each command. They take turns, after one run each to fill the caches."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs + 1):
        for command, own in zip(commands, times, strict=True):
            with desk.running(command):
                own.append(desk.shown - desk.started)
                pause(200)
    return [median(own[1:]) for own in times]


def fill_save(home: Path, count: int) -> None:
    played = [any_record(game, mode, seed) for seed in range(25) for game, mode in MODES]
    with closing(Store(home, GAMES, print)) as store:
        for n in range(count):
            day = date(2027, 1, 1) + timedelta(n // 70)
            store.add(played[n % len(played)]._replace(played_at=f"{day}T12:00:00+00:00"))


def saving(*homes: Path) -> list[float]:
    """The median time to look up the best and store a round, as the end of a round does."""
    record = any_record("match", played_at="2031-01-01T12:00:00+00:00")
    stores, times = [Store(home, GAMES, print) for home in homes], [[] for _ in homes]
    for _ in range(300):
        for store, own in zip(stores, times, strict=True):
            start = now()
            store.best(record.leaderboard_key)
            store.add(record)
            own.append(now() - start)
    for store in stores:
        store.close()
    return [median(own) for own in times]


def opening_records(desk: Desk, home: Path) -> float:
    """The longest gap between two frames, over the three games' records."""
    with rehearsal(desk) as player:
        points = noted(
            player, lambda p: p.click("records-button", "records-higher-lower", "records-match")
        )
    with window(desk, home):
        return max(gap for point in points for gap in click_in_motion(desk, point, 140))
