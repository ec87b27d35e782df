"""What a driver asks of its app."""

from collections.abc import Callable
from typing import Protocol


class Driven(Protocol):
    def leave(self) -> None: ...

    def give_up(self, error: BaseException) -> None: ...

    def is_editing(self) -> bool: ...

    def call_later(self, callback: Callable[..., None], *arguments: object) -> bool: ...
