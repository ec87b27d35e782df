"""The demo, locked down to run all day at a booth with nobody minding it."""
