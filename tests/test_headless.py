"""The rules can be played, and their rounds stored, without pygame."""

import re
import subprocess
import sys

from tests.support import ROOT

SCRIPT = """
import sys
import game.core.runner, game.storage.store
from tests.support.simulation import MODES, play_any
for game, mode in MODES:
    play_any(game, mode, 1)
print("pygame" in sys.modules)
"""


def test_the_rules_never_load_pygame():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True) == "False\n"


def test_a_modes_rules_know_no_screen_no_clock_and_no_disk():
    """The import linter checks each model.py, but cannot tell a mode's rules from its view."""
    barred = r"^(from|import) (game\.engine\.(ui|files)|game\.storage|time|datetime|pathlib)\b"
    paths = [
        p for p in ROOT.glob("game/games/*/modes/*.py") if not p.stem.endswith(("view", "art"))
    ]
    assert len(paths) > 15
    assert [p.name for p in paths if re.search(barred, p.read_text("utf-8"), re.MULTILINE)] == []
