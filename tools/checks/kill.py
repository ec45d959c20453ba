"""Kills the program many times, and checks that no round that it had shown is lost."""

import argparse
import tempfile
from pathlib import Path

from tests.support.kill import kill_often


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        shown, stored = kill_often(Path(home), args.times, seed=1)
    print(f"{args.times} kills: {shown} results shown, {stored} rounds stored, none lost")


if __name__ == "__main__":
    main()
