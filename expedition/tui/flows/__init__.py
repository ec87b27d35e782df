"""Flows: coroutines that show one screen after another."""

from collections.abc import Awaitable, Callable
from pkgutil import resolve_name


def load_flow(name: str) -> Callable[..., Awaitable[object]]:
    """By "module:function". Each is imported when it is first wanted, to keep the start quick."""
    flow: Callable[..., Awaitable[object]] = resolve_name(f"{__name__}.{name}")
    return flow
