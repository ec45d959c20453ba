"""Plants small bugs in the headless code, one at a time, and counts those that the tests notice.

mutmut does the planting, with the settings in pyproject.toml. It changes only what is inside
functions: no constant of a module or a class, and no decorated function, such as a property.

It fails if under 90% are caught. Code that is tested only through its screens lowers that figure,
since those tests are not run here, and many survivors only change the case of SQL.

This file is also the pytest plugin that picks the tests for those runs.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support import ROOT

TARGET_PERCENT = 90
SLOW_FIXTURES = {"play", "run"}
PROCESS_STARTERS = {"subprocess", "Process", "ProjectCopy", "kill_often"}
USER_FOLDERS = ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME")
MEMORY_LIMIT = 2 * 1024**3


class Mutant(NamedTuple):
    name: str
    file: Path
    status: str  # in mutmut's words

    @property
    def package(self) -> str:
        return self.file.parent.as_posix()

    @property
    def caught(self) -> bool:
        """A test failed or never ended. A mutant that no test reaches has survived."""
        return self.status in ("killed", "timeout")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    """Each run gets a folder of its own, so that none clears away another's files."""
    config.option.basetemp = folder = tempfile.mkdtemp()
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    if sys.platform == "linux":
        import resource

        # An endless loop that fills a list must not fill the machine.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))


def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    items[:] = filter(is_quick, items)


def is_quick(test: pytest.Function) -> bool:
    names = test.function.__code__.co_names
    return SLOW_FIXTURES.isdisjoint(test.fixturenames) and PROCESS_STARTERS.isdisjoint(names)


def run_mutmut(folder: Path, patterns: list[str], jobs: int) -> None:
    """Mutated code deletes files, so it works in a copy, with a home inside that copy."""
    for part in ("game", "tests", "tools", "assets", "data"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    (home := folder / "home").mkdir()
    environment = os.environ | dict.fromkeys(
        (*USER_FOLDERS, "WITS_ARCADE_HOME", "TMPDIR"), str(home)
    )
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    command = [sys.executable, "-m", "mutmut", "run", "--max-children", str(jobs), *patterns]
    if subprocess.run(command, cwd=folder, env=environment, stdout=sys.stderr).returncode:
        sys.exit("mutmut could not finish. Its output above says why.")


def read_mutants(folder: Path) -> list[Mutant]:
    from mutmut.stats import status_by_exit_code

    return [
        Mutant(name, meta.relative_to(folder).with_suffix(""), status_by_exit_code[code])
        for meta in sorted(folder.glob("game/**/*.py.meta"))
        for name, code in json.loads(meta.read_text("utf-8"))["exit_code_by_key"].items()
        if code is not None
    ]


def print_survivor(mutant: Mutant) -> None:
    from mutmut.mutation.diff_apply import get_diff_for_mutant

    print(f"{mutant.name} ({mutant.status})")
    for line in get_diff_for_mutant(mutant.name, path=mutant.file).splitlines()[2:]:
        if line.startswith(("-", "+")):
            print(f"    {line[0]} {line[1:].strip()}")


def percent_caught(mutants: list[Mutant]) -> float:
    return 100 * sum(mutant.caught for mutant in mutants) / len(mutants)


def print_shares(mutants: list[Mutant]) -> None:
    packages = defaultdict(list)
    for mutant in mutants:
        packages[mutant.package].append(mutant)
    for name, some in (*packages.items(), ("in all", mutants)):
        caught = sum(mutant.caught for mutant in some)
        print(f"{name:<24} {caught:>5} of {len(some):>5} caught {percent_caught(some):>6.1f}%")
    statuses = Counter(mutant.status for mutant in mutants)
    print(", ".join(f"{status}: {count}" for status, count in statuses.most_common()))
    print("Constants of modules and classes, and decorated functions, are not mutated.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", help="only these mutants, as in 'game.core.rng.*'")
    parser.add_argument("--jobs", type=int, default=2, help="the number of processes")
    args = parser.parse_args()
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="mutants-") as folder, chdir(folder):
        run_mutmut(Path(folder), args.patterns, args.jobs)
        if not (mutants := read_mutants(Path(folder, "mutants"))):
            sys.exit("No mutant was tried.")
        for mutant in mutants:
            if not mutant.caught:
                print_survivor(mutant)
    print_shares(mutants)
    print(f"It took {(time.monotonic() - started) / 60:.1f} minutes.")
    if percent_caught(mutants) < TARGET_PERCENT:
        sys.exit(f"Fewer than {TARGET_PERCENT}% of the mutants were caught.")


if __name__ == "__main__":
    main()
