"""The least that a Textual app can be and still answer a key: the yardstick for screen_speed.py."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Minimal(App[None]):
    keys = 0

    def compose(self) -> ComposeResult:
        yield Static("Minimal")

    def on_key(self) -> None:
        self.keys += 1
        self.query_one(Static).update(f"Minimal {self.keys}")


if __name__ == "__main__":
    Minimal().run()
