"""Long checks that are run by hand: balance, soak, fuzzing, kills, mutants and speech."""
