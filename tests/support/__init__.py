"""What the tests share, and the tools use too: scripted players, simulations and samples."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"
FIRST_RELEASE = SAMPLES / "first-release"
SECOND_RELEASE = SAMPLES / "second-release"
THIRD_RELEASE = SAMPLES / "third-release"
