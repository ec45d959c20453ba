"""The duel: the seats take turns on one board."""
