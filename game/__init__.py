"""Wits Arcade: three short games of reaction, knowledge and memory."""

__version__ = "1.0.0"
