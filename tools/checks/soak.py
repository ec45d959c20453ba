"""A long run of the monkey: no exception, no screen stuck or missed, and level memory.

It sends clicks, keys, pad presses, resizes, dropped files and phones' taps. It begins with the
tests' walk through every screen, so that none is left to chance.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.support.harness import started
from tests.support.monkey import Monkey
from tests.support.screen_walk import all_places, screen_walk


def megabytes() -> float:
    import psutil

    return psutil.Process().memory_info().rss / 1e6


def play_every_mode(monkey: Monkey, minutes: int) -> None:
    """One round after another, for so many minutes of the game's time."""
    for sixth in range(1, 7):
        while monkey.player.clock.now() < sixth * minutes * 10_000:
            monkey.play_next_mode()
        print(f"{sixth * minutes // 6} minutes: {megabytes():.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--finish", action="store_true", help="now and then, play a round out")
    parser.add_argument("--minutes", type=int, help="play every mode in turn instead")
    args = parser.parse_args()
    options = "--seed", str(args.seed), "--flags", "offline"
    with tempfile.TemporaryDirectory() as home, started(Path(home), *options) as player:
        monkey = Monkey(player, args.seed, args.finish)
        if args.minutes:
            play_every_mode(monkey, args.minutes)
            return
        # Left to chance, a rare screen is sometimes missed. This also gives the monkey a full save.
        for _ in screen_walk(player):
            monkey.note_visit()
        for tenth in range(1, 11):
            if tenth == 10:  # so that even a small table shows the waiting screen
                player.clock.patience_s = 0
            monkey.run(args.actions // 10)
            done, minutes = tenth * args.actions // 10, player.clock.now() // 60_000
            print(f"{done:>9,} actions, {minutes:.0f} minutes: {megabytes():.0f} MB", flush=True)
    print(len(monkey.visits), "screens and phases:", dict(sorted(monkey.visits.items())))
    if missed := sorted(all_places() - set(monkey.visits)):
        sys.exit(f"Never reached: {', '.join(missed)}")


if __name__ == "__main__":
    main()
