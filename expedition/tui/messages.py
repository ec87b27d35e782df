"""What widgets and screens tell whoever is above them."""

from textual.message import Message


class Pressed(Message):
    """A click on something that stands for a key, or with no key, on nothing in particular."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key
