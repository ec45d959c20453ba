"""Targets: hit the green circles that pop up from four holes."""
