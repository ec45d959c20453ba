"""The duel: the first seat to press on green scores."""
