"""Wits Arcade: three short games of reaction, knowledge and memory."""

__version__ = "4.0.0"
