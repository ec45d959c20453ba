"""The rules can be played, and their rounds stored, without pygame."""

import subprocess
import sys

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
