"""Countries: their figures, their flags, and the lists that players bring."""
