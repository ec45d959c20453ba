"""Reaction: five timed trials."""
