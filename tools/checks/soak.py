"""A long run of the monkey: no exception, no stuck screen, and memory that levels off."""

import argparse
import tempfile
from pathlib import Path

from tests.support.harness import started
from tests.support.monkey import Monkey


def main() -> None:
    import psutil

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--finish", action="store_true", help="now and then, play a round out")
    args = parser.parse_args()
    options = "--seed", str(args.seed), "--flags", "offline"
    with tempfile.TemporaryDirectory() as home, started(Path(home), *options) as player:
        monkey = Monkey(player, args.seed, args.finish)
        for tenth in range(1, 11):
            monkey.run(args.actions // 10)
            megabytes = psutil.Process().memory_info().rss / 1e6
            print(f"{tenth * args.actions // 10:>9,} actions: {megabytes:.0f} MB", flush=True)
    print(len(monkey.visits), "screens and phases:", dict(sorted(monkey.visits.items())))


if __name__ == "__main__":
    main()
