"""Dropping every copy of what a visitor typed, once their screens are gone."""

import gc
from typing import Any

from rich.cells import cached_cell_len
from rich.segment import Segment
from textual._styles_cache import StylesCache
from textual.app import App

from expedition.tui.widgets.story import lay_out

_CACHES = (
    lay_out,
    cached_cell_len,
    Segment._split_cells,
    # Keyed by each widget's drawn lines, a thousand of which it would otherwise keep alive.
    StylesCache.get_inner_outer,
)


def forget_typing(app: App[Any]) -> None:
    # The last widgets that the mouse was on would keep their whole screens.
    app._mouse_down_widget = app.mouse_over = app.hover_over = None
    for cache in _CACHES:
        cache.cache_clear()
    gc.collect()
