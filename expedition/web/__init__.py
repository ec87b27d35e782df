"""The game as a web page: a booth of demos, or one party's campaign."""
