"""Plays a round of each game with a built program, from an empty folder, through --drive.

The rounds have to be the ones that the same seed deals from source on Linux. The parts that
are loaded only when needed are tried too, since a build can lack them unnoticed.
"""

import hashlib
import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from tests.support.phones import Handset, exchange, joined
from tests.support.player import Process
from tests.support.workbooks import xlsx_parts, zipped

# Of the rounds that `play` deals, as tests/tools/test_release.py confirms.
FINGERPRINT = "b6121ef129da6b2b"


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
        dealt = [
            p.click("menu-reflex", "start-button").play_reflex(hits=8).detail("challenge-code")
        ]
        p.click("menu-button", "menu-higher-lower", "start-button").play_higher_lower(5)
        dealt += [p.value("country-next"), p.detail("challenge-code")]
        p.click("menu-button", "menu-match").play_match()
        dealt += [p.value(card) for card in p.cards("matched")]
        p.click("menu-button", "settings-button", "credits-button").choose("licence-0")
        if p.close() or any(empty.iterdir()):
            raise SystemExit("The program failed, or wrote into the folder that it was run from.")
        history = subprocess.check_output([*command, "history", "--json"], input=b"", **options)
    results = [(round["outcome"], round["score"]) for round in json.loads(history)]
    print("Played:", results)
    return hashlib.sha256(json.dumps([dealt, results]).encode()).hexdigest()[:16]


def try_the_rest(command: Sequence[str], table: str = "table.xlsx") -> None:
    """A table, a replay, an export, a duel and phones. Any step that fails raises."""
    with tempfile.TemporaryDirectory() as scratch:
        rows = [["Country", "Population"], ["Peru", 34e6], ["Chile", 19e6], ["Fiji", 9e5]]
        Path(scratch, "table.xlsx").write_bytes(zipped(xlsx_parts(rows)))
        Path(scratch, "table.csv").write_text("\n".join(f"{a},{b}" for a, b in rows))
        command = [*command, "--home", "home", "--flags", "offline"]
        p = Process(command, cwd=scratch, stderr=subprocess.PIPE)
        p.play_table(table).click("start-button", "end-button").wait(600)
        p.details().click("replay-button").to_menu().click(
            "records-button", "more-button", "export-button"
        )
        p.click("back-button", "party-button").do("key q").click("computer-2", "party-reflex")
        p.click("start-button").play_duel().click("rematch-button")
        try_phones(p.to_menu())
        if p.close() or not any(Path(scratch, "home").glob("*.csv")):
            raise SystemExit("The program failed, or exported nothing.")


def try_phones(p: Process) -> None:
    url = p.click("party-button", "phones-button").value("join-address")
    for _ in range(50):  # connections that are reset as they are accepted
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as cut:
            cut.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    page = build_opener(ProxyHandler({})).open(url).read()
    phones = joined(p, "Ada", "Zoë")
    exchange(p.click("party-higher-lower", "start-button"), *phones)
    exchange(p, *(phone.tap("answer-next") for phone in phones))
    if b"phone.js" not in page or "right" not in [a["state"] for a in phones[0].screen["answers"]]:
        raise SystemExit("Phones cannot play with this build.")
    Handset.hang_up_all()


def try_class(command: Sequence[str]) -> None:
    """A table in an old code page becomes a quiz, and its marks a workbook."""
    with tempfile.TemporaryDirectory() as scratch:
        rivers = "Fleuve;Longueur\nRhône;812\nIsère;286\nSaône;473\nSèvre;158\nAriège;163\n"
        Path(scratch, "rivers.csv").write_text(rivers, "cp1252")
        p = Process([*command, "--home", "home", "--language", "fr"], cwd=scratch)
        p.open_class().play_table("rivers.csv").wait(400)
        if "Rhône" not in str(p.widgets):
            raise SystemExit("The build misread a table.")
        p.click("give-button").wait(400).click("hands-button").wait(400).click("country-next")
        p.click("end-button", "confirm-button").wait(600).click("marks-button").wait(400)
        if p.click("export-button").close() or not any(Path(scratch, "home").glob("*.xlsx")):
            raise SystemExit("The build exported no marks.")


def check(command: Sequence[str], table: str = "table.xlsx") -> None:
    try_the_rest(command, table)
    try_class(command)
    if play(command) != FINGERPRINT:
        raise SystemExit("This build deals other rounds than the source does on Linux.")


if __name__ == "__main__":
    check([os.path.abspath(sys.argv[1])])  # noqa: PTH100 - a link must not be followed
