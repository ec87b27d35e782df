"""The line between the app and a real terminal, and all that can go wrong on it."""
