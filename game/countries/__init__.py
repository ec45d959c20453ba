"""Countries: their figures, their flags and the world map."""
