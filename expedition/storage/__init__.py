"""Saves, settings and what has been seen: everything kept in the saves folder."""
