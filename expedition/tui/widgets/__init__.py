"""The parts of a screen. Each draws itself as lines, and none takes the focus."""
