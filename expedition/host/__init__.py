"""One game in play: the engine, the rivals, the narration and the autosave. No UI."""
