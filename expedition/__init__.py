"""Expedition: a story game for the terminal."""

__version__ = "1.1.0"
