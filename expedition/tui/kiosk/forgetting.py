"""Dropping every copy of what a visitor typed, once their screens are gone."""

import gc
from typing import Any

from textual.app import App

from expedition.tui.widgets.story import lay_out


def forget_typing(app: App[Any]) -> None:
    lay_out.cache_clear()
    gc.collect()
