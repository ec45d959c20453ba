"""Classic: a streak of right answers. It is shown by the game's own `StreakView`."""
