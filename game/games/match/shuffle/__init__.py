"""Shuffle: Classic, with cards that change places."""
