"""Events into prose. Nothing here changes the game or draws on its dice."""
