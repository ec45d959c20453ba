"""How reading a table grows with its size, and whether the window would stand still meanwhile."""

import subprocess
import sys
from pathlib import Path
from random import Random
from threading import Thread

from game.countries.builtin import built_in
from game.features.tables.reader.reading import read_list
from game.features.tables.source import Source
from game.games.higher_lower.own_countries import OwnCountries
from game.games.higher_lower.rules import RULES
from tests.support.workbooks import xlsx_parts, zipped
from tools.benchmark.desk import now, pause

ROWS = 17_200  # as in the World Bank's table of populations, with a row for each country and year
READ = """
import sys, time
from pathlib import Path
from game.features.tables.reader.reading import read_list
from game.features.tables.source import Source
def peak(): return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
before, start = peak(), time.perf_counter()
read_list(Source(Path(sys.argv[1])))
print(time.perf_counter() - start, (peak() - before) / 1000)
"""


def long_table(times: int) -> list[list[object]]:
    """Real countries first, and then made-up places, each over 65 years."""
    chance, names = Random(1), [country.name for country in built_in().countries]
    names += [f"Place {n}" for n in range(ROWS * times // 65 - len(names))]
    rows = ([n, "", y, chance.randrange(10**4, 10**8)] for n in names for y in range(1960, 2025))
    return [["Country Name", "Country Code", "Year", "Value"], *rows]


def write(path: Path, rows: list[list[object]]) -> Path:
    text = "\n".join(",".join(map(str, row)) for row in rows)
    path.write_bytes(zipped(xlsx_parts(rows)) if path.suffix == ".xlsx" else text.encode())
    return path


def seconds_and_megabytes(path: Path) -> list[float]:
    return list(map(float, subprocess.check_output([sys.executable, "-c", READ, path]).split()))


def longest_stall(path: Path) -> float:
    """Of a thread that wakes at every tick, as the window's does, while another reads."""
    reading, gaps = Thread(target=read_list, args=(Source(path),)), []
    before = now()
    reading.start()
    while reading.is_alive():
        pause(16)
        gaps.append(now() - before)
        before = now()
    return max(gaps)


def slowest_deal(folder: Path) -> float:
    """Over every mode, on 10,000 figures that are all close."""
    rows = [["Name", "Population"], *([f"P{n}", 100_000 + 2 * n] for n in range(10_000))]
    own, times = read_list(Source(write(folder / "close.csv", rows))), []
    for mode in RULES.solo_modes:
        start = now()
        OwnCountries(own).deal(mode, RULES.new_setup(mode.id, {"pool": "all"}), ())
        times.append(now() - start)
    return max(times)


def report(folder: Path) -> None:
    print("\n| Table | Rows | File | Time | Memory | Longest stall |\n" + "|---" * 6 + "|")
    for suffix in ("csv", "xlsx"):
        for times in (1, 10):
            path = write(folder / f"long-{times}.{suffix}", rows := long_table(times))
            (seconds, megabytes), stall = seconds_and_megabytes(path), longest_stall(path)
            size = f"{len(rows):,} | {path.stat().st_size / 1e6:.1f} MB"
            print(f"| .{suffix} | {size} | {seconds:.2f} s | {megabytes:.0f} MB | {stall:.0f} ms |")
    print(f"\nThe slowest deal of 10,000 close figures: {slowest_deal(folder):.0f} ms")
