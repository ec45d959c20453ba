"""Reads a player's own list, from a table as people really save or download one."""
