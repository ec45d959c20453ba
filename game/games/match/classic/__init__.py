"""Classic: one player finds every pair. It is shown by the game's own `BoardView`."""
