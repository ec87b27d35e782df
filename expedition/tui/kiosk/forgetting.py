"""Dropping every copy of what a visitor typed, once their screens are gone."""

import gc
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

from textual.app import App

_DRAWERS = ("rich.", "textual.", "expedition.tui.")
_CACHED_FUNCTION = type(cache(print))


def forget_typing(app: App[Any]) -> None:
    # The last widgets that the mouse was on would keep their whole screens.
    app._mouse_down_widget = app.mouse_over = app.hover_over = None
    app._clipboard = ""
    # What a closing screen puts off until the next frame waits on the bottom one, which has none.
    getattr(app.screen_stack[0], "_callbacks", []).clear()
    # An editor watches the theme, and is let go of only when that next changes.
    app.mutate_reactive(App.theme)
    for function in _cached_functions():
        function.cache_clear()
    gc.collect()


def _cached_functions() -> Iterator[Any]:
    """Found rather than named, since most are private and any release may rename them."""
    for name, module in list(sys.modules.items()):
        if name.startswith(_DRAWERS):
            classes = [each for each in vars(module).values() if isinstance(each, type)]
            for owner in (module, *classes):
                for member in vars(owner).values():
                    function = member.__func__ if type(member) is classmethod else member
                    if type(function) is _CACHED_FUNCTION:
                        yield function
