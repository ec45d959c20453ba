"""Kills the real program at random moments, and checks that no round it had shown is lost."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Timer

from tests.support.player import Process

PROGRAM = [sys.executable, "-m", "game"]


def play_until_killed(home: Path, random: Random) -> int:
    """Returns how many results were shown. One run in four is killed while it closes."""
    command = [*PROGRAM, "reflex", "--home", str(home), "--size", "640x480", "--flags", "offline"]
    if random.random() < 0.15:  # while it starts
        with subprocess.Popen(
            [*command, "--drive"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        ) as early:
            with suppress(subprocess.TimeoutExpired):
                early.wait(random.uniform(0.05, 0.3))
            early.kill()
        return 0
    player, shown = Process(command), 0
    closing = random.random() < 0.25
    killer = Timer(random.uniform(0, 0.03 if closing else 0.3), player.process.kill)
    with suppress(EOFError, OSError, json.JSONDecodeError):
        # One result comes first, so that however slow the machine is, there is something to lose.
        shown += player.click("start-button", "circle").finished
        killer.start()
        while not closing:
            shown += player.wait(500).click("start-button", "circle").finished
    player.close()
    killer.join()
    return shown


def stored_rounds(home: Path) -> int:
    command = [*PROGRAM, "history", "--json", "--home", str(home)]
    done = subprocess.run(command, capture_output=True, check=True)
    if done.stderr:
        raise AssertionError(f"the save did not open cleanly: {done.stderr!r}")
    return len(json.loads(done.stdout))


def kill_often(home: Path, times: int, seed: int) -> tuple[int, int]:
    """Returns the results shown and the rounds stored."""
    random, shown, stored = Random(seed), 0, 0
    for _ in range(times):
        now_shown, before = play_until_killed(home, random), stored
        shown, stored = shown + now_shown, stored_rounds(home)
        # A round may be stored and the program killed before it can show the result.
        if stored - before not in (now_shown, now_shown + 1):
            raise AssertionError(f"{now_shown} results were shown, but {stored - before} stored")
    return shown, stored
