"""Peek: look at the cards, and then say where one of them was."""
