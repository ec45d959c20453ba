"""Plays a round of each game with a built program, from an empty folder, through --drive.

The rounds have to be the ones that the same seed deals from source on Linux. The parts that
are loaded only when needed are tried too, since a build can lack them unnoticed.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tests.support.player import Process
from tests.support.workbooks import xlsx_parts, zipped

# Of the rounds that `play` deals, as tests/tools/test_release.py confirms.
FINGERPRINT = "2a75745c7e96c12d"


def play(command: Sequence[str]) -> str:
    """Returns a fingerprint of all that was dealt and scored."""
    with tempfile.TemporaryDirectory() as scratch:
        empty = Path(scratch, "empty")
        empty.mkdir()
        command = [*command, "--home", "../home"]
        options = {"cwd": empty, "stderr": subprocess.PIPE}
        p = Process(
            [*command, "--seed", "añejo", "--flags", "offline", "--language", "de"], **options
        )
        dealt = [p.click("menu-reflex", "start-button").play_reflex(hits=8).value("challenge-code")]
        p.click("menu-button", "menu-higher-lower", "start-button").play_higher_lower(5)
        dealt += [p.value("country-next"), p.value("challenge-code")]
        p.click("menu-button", "menu-match").play_match()
        dealt += [p.value(card) for card in p.cards("matched")]
        p.click("menu-button", "credits-button").choose("licence-0")
        if p.close() or any(empty.iterdir()):
            raise SystemExit("The program failed, or wrote into the folder that it was run from.")
        history = subprocess.check_output([*command, "history", "--json"], input=b"", **options)
    results = [(round["outcome"], round["score"]) for round in json.loads(history)]
    print("Played:", results)
    return hashlib.sha256(json.dumps([dealt, results]).encode()).hexdigest()[:16]


def try_the_rest(command: Sequence[str], table: str = "table.xlsx") -> None:
    """A table, a replay, an export and a duel. Any step that fails raises."""
    with tempfile.TemporaryDirectory() as scratch:
        rows = [["Country", "Population"], ["Peru", 34e6], ["Chile", 19e6], ["Fiji", 9e5]]
        Path(scratch, "table.xlsx").write_bytes(zipped(xlsx_parts(rows)))
        Path(scratch, "table.csv").write_text("\n".join(f"{a},{b}" for a, b in rows))
        command = [*command, "--home", "home", "--flags", "offline"]
        p = Process(command, cwd=scratch, stderr=subprocess.PIPE)
        p.do(f"drop {table}").click("start-button", "end-button").wait(600)
        p.click("replay-button", "back-button", "menu-button", "records-button", "export-button")
        p.click("back-button", "party-button").do("key q").click("computer-2", "party-reflex")
        p.click("start-button").play_duel().click("rematch-button")
        if p.close() or not any(Path(scratch, "home").glob("*.csv")):
            raise SystemExit("The program failed, or exported nothing.")


def check(command: Sequence[str], table: str = "table.xlsx") -> None:
    try_the_rest(command, table)
    if play(command) != FINGERPRINT:
        raise SystemExit("This build deals other rounds than the source does on Linux.")


if __name__ == "__main__":
    check([os.path.abspath(sys.argv[1])])  # noqa: PTH100 - a link must not be followed
