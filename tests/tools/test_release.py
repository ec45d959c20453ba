"""What the builds are checked against."""

import sys

from game.files import bundled
from tools.release import licences, try_build


def test_the_source_deals_the_rounds_that_every_build_is_checked_against():
    assert try_build.play([sys.executable, "-m", "game"]) == try_build.FINGERPRINT


def test_every_licence_that_the_build_counts_on_is_there():
    assert licences.COVERS.keys() <= {
        path.stem for path in (bundled("assets") / "licences").iterdir()
    }
    assert licences.uncovered(["pygame_ce.libs/libogg-15db.so.0", "pygame/new.dll"]) == [
        "pygame/new.dll"
    ]
