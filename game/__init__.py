"""Wits Arcade: three short games of reaction, knowledge and memory."""

__version__ = "2.0.0"
