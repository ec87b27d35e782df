"""Closing a console, with the one call to Windows stood in for."""

import asyncio
import ctypes
from types import SimpleNamespace

from expedition.tui.terminal import windows


async def test_a_closing_console_is_held_until_the_game_has_left(monkeypatch):
    handlers, left = [], []

    def register(handler, adding):
        (handlers.append if adding else handlers.remove)(handler)

    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=register)
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)

    with windows.on_console_closing(lambda: left.append(True)):
        [handler] = handlers
        for event, outcome in ((0, (0, [])), (windows.CTRL_CLOSE_EVENT, (1, [True]))):
            assert await asyncio.to_thread(lambda e=event: (handler(e), list(left))) == outcome
    assert handlers == []
