"""A round on the screen: its start, options, pause, result, details and replay."""
