"""Models, rounds, replays and challenge codes, in plain Python with no screen and no disk."""
