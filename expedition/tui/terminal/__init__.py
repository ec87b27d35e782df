"""The line between the app and a real terminal or browser, and all that can go wrong on it."""
