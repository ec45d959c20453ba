"""Knock: a whole game to start a new one from. docs/architecture.md has the steps."""
