"""Versus: against a friend or the computer."""
