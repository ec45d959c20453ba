"""Survival: one tap for each green, with three lives."""
