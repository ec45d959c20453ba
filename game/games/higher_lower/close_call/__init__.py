"""Close Call: Classic with ever closer figures. It is shown by the game's own `StreakView`."""
