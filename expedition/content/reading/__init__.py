"""From files to a scenario as its author wrote it, remembering where each part came from."""
