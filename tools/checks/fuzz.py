"""A long run of the fuzzer, on lists, replays and challenge codes."""

import argparse
import tempfile
from pathlib import Path

from tests.support.fuzz import fuzz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(dict(sorted(fuzz(args.cases, args.seed, Path(folder)).items())))


if __name__ == "__main__":
    main()
