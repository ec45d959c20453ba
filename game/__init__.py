"""Wits Arcade: three short games of reaction, knowledge and memory."""

__version__ = "3.0.0"
