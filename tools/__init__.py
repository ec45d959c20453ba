"""Scripts for maintainers. Run each as `uv run python -m tools.NAME`."""
