"""Scenes, widgets, layout, focus, themes and translation, with no pygame."""
