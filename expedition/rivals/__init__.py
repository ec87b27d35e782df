"""Scripted members, and the odds that they and the player go by. All work from one seat's view."""
