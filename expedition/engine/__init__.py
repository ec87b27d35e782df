"""The rules, with no clock, file or prose. `game.Game` is the whole interface."""
