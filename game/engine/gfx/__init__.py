"""Drawing with pygame: the canvas that art draws on, and getting that to the window."""
