"""Scripts for maintainers. Run each as `uv run python -m tools.FOLDER.NAME`."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
