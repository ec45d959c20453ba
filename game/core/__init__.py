"""Rounds, rules and random numbers, in plain Python."""
