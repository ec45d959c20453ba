"""A small engine on pygame: layout, widgets, drawing and devices. It knows no game."""
