"""The daily run: one round of each of three games, the same for everyone, for one total."""
