"""Scenarios, rivals and the lounge: their model, and reading and checking their TOML."""
