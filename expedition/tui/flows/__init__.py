"""The ways through the screens, written as coroutines."""
