"""The Textual game."""
