"""What is asked and in what order, with no UI. A front end draws each step and answers it."""

from collections.abc import Callable
from pkgutil import resolve_name

from expedition.flows.dialogue import Flow


def load(name: str) -> Callable[..., Flow[object]]:
    """A flow by "module:function", imported when it is first wanted to keep the start quick."""
    flow: Callable[..., Flow[object]] = resolve_name(f"{__name__}.{name}")
    return flow
