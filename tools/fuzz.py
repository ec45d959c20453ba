"""Feeds our readers mangled input. The only outcomes allowed are a result and a Problem."""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from game.core.challenge import ALPHABET, CHECK_BITS, LENGTH, checksum, read_code
from game.core.text import Problem
from game.screens.dropped import read_replay_file
from game.shell.atlas import built_in
from game.shell.lists import read_list
from tools.simulation import RULES
from tools.sources import ROOT

SAMPLES = ROOT / "tests" / "samples"
SPLINTERS = [
    *(bytes([c]) for c in b'",;\t\r\n\0[]{}.-e09 \xff\xc3'),
    b"\xff\xfe",
    b"\\ud800",
    b"9" * 5000,
]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1.5,
    10**30,
    1e308,
    float("nan"),
    "",
    "\ud800",
    "../x",
    [],
    [[]],
    {},
    "0",
]


def mangle_bytes(data: bytes, random: Random) -> bytes:
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([0, 0, 1, 1, 5, 40, len(data)])
        other = random.randrange(len(data) + 1)
        patch = random.choice([b"", random.choice(SPLINTERS), data[other : other + 12]])
        data = data[:start] + patch + data[end:]
    return data


def mangle_json(value: Any, random: Random) -> Any:
    """Still JSON, but with one part of it replaced."""
    if not value or not isinstance(value, list | dict) or random.random() < 0.1:
        return random.choice(ODD_VALUES)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = mangle_json(value[key], random)
    return value


def mangled(sample: Path, random: Random, folder: Path) -> Path:
    data, path = sample.read_bytes(), folder / sample.name
    if sample.suffix == ".json" and random.random() < 0.6:
        path.write_text(json.dumps(mangle_json(json.loads(data), random)))
    else:
        path.write_bytes(mangle_bytes(data, random))
    return path


def odd_code(random: Random) -> str:
    """Noise, or random fields under a true checksum, which get further into the reader."""
    if random.random() < 0.5:
        return "".join(random.choices(ALPHABET + "oilu -\0ßİ\ud800", k=random.randint(0, 24)))
    fields = random.getrandbits(5 * LENGTH - CHECK_BITS - 3) | 1 << 5 * LENGTH - CHECK_BITS - 3
    number = fields << CHECK_BITS | checksum(fields)
    return "".join(ALPHABET[number >> 5 * i & 31] for i in reversed(range(LENGTH)))


def fuzz(cases: int, seed: int, folder: Path) -> Counter[str]:
    random, games, outcomes = Random(seed), list(RULES.values()), Counter[str]()
    lists, replays = (sorted((SAMPLES / kind).iterdir()) for kind in ("lists", "replays"))
    readers: dict[str, Callable[[], object]] = {
        "list": lambda: read_list(mangled(random.choice(lists), random, folder)),
        "replay": lambda: read_replay_file(mangled(random.choice(replays), random, folder), games),
        "code": lambda: read_code(odd_code(random), games, built_in().countries),
    }
    for name, read in readers.items():
        for _ in range(cases):
            try:
                read()
                outcomes[f"{name}: result"] += 1
            except Problem as problem:
                if not str(problem).isprintable() or len(str(problem)) > 300:
                    raise AssertionError(f"not a clear message: {problem!r}") from None
                outcomes[f"{name}: message"] += 1
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(dict(sorted(fuzz(args.cases, args.seed, Path(folder)).items())))


if __name__ == "__main__":
    main()
