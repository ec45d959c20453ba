"""The duel: all seats answer each question at once."""
