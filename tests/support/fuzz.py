"""Feeds our readers mangled input. The only outcomes allowed are a result and a UserError."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from game.catalog import RULES
from game.core.challenge import read_code
from game.core.code_format import ALPHABET, CHECK_BITS, with_checksum
from game.core.replay import read_replay
from game.engine.files import read_text
from game.engine.text import UserError
from game.features.tables.reader.reading import read_list
from game.features.tables.source import Source
from game.games.higher_lower.own_countries import OwnCountries
from game.games.higher_lower.rules import RULES as HIGHER_LOWER
from tests.support import SAMPLES
from tests.support.workbooks import ods_parts, xlsx_parts, zipped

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


def mangled_workbook(random: Random, folder: Path) -> Path:
    """Mostly sound as an archive, so that the damage gets as far as the sheet."""
    rows = [
        ["Country", 2023, 2024],
        ["Chad", 19e6, None],
        ["Peru", "34,000,000", 34.2],
        ["Fiji", 9, 8],
    ]
    rows[random.randrange(4)][random.randrange(3)] = random.choice(
        ["", None, -1, 1e308, "=A1", 2024]
    )
    parts, path = random.choice([xlsx_parts, ods_parts])(rows), folder / "table.xlsx"
    name = random.choice([*parts, *[list(parts)[-1]] * 5])
    if random.random() < 0.6:
        parts[name] = mangle_bytes(parts[name].encode(), random).decode("latin-1")
    path.write_bytes(
        mangle_bytes(zipped(parts), random) if random.random() < 0.2 else zipped(parts)
    )
    return path


def read_and_deal(path: Path, random: Random) -> None:
    """Whatever is read has to be fit to play."""
    own = read_list(Source(path))
    if own.columns:
        own = own.with_choice(random.choice(own.columns), random.choice([None, *own.years]))
    if own.obstacle:
        raise own.obstacle
    if own.pairs:
        return
    mode = random.choice(HIGHER_LOWER.solo_modes)
    setup = HIGHER_LOWER.new_setup(mode.id, {"pool": "all"})
    mode.new_model(OwnCountries(own).deal(mode, setup, ()))


def odd_code(random: Random) -> str:
    """Noise, or random fields under a true checksum, which get further into the reader."""
    if random.random() < 0.5:
        return "".join(random.choices(ALPHABET + "oilu -\0ßİ\ud800", k=random.randint(0, 24)))
    format, length = random.choice([("001", 20), ("010", 20), ("010", 25)])
    return with_checksum(format + "".join(random.choices("01", k=5 * length - CHECK_BITS - 3)))


def fuzz(cases: int, seed: int, folder: Path) -> Counter[str]:
    random, outcomes = Random(seed), Counter[str]()
    lists, replays = (sorted(SAMPLES.glob(kind)) for kind in ("lists/*", "*/replays/*"))
    readers: dict[str, Callable[[], object]] = {
        "list": lambda: read_and_deal(mangled(random.choice(lists), random, folder), random),
        "workbook": lambda: read_and_deal(mangled_workbook(random, folder), random),
        "replay": lambda: read_replay(
            read_text(mangled(random.choice(replays), random, folder)), RULES
        ),
        "code": lambda: read_code(odd_code(random), RULES),
    }
    for name, read in readers.items():
        for _ in range(cases):
            try:
                read()
                outcomes[f"{name}: result"] += 1
            except UserError as problem:
                if not str(problem).isprintable() or len(str(problem)) > 2000:
                    raise AssertionError(f"not a clear message: {problem!r}") from None
                outcomes[f"{name}: message"] += 1
    return outcomes
