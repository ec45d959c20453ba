"""The atlas: a map of the world that fills in as the player learns its countries."""
