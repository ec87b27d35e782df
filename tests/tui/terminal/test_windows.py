"""Closing a console, with the one call to Windows stood in for."""

import asyncio
import ctypes
from types import SimpleNamespace

from expedition.tui.terminal import windows

CTRL_BREAK_EVENT = 1


async def test_ctrl_break_is_ctrl_c_and_a_closing_console_waits_for_the_game(monkeypatch):
    handlers, left = [], []

    def register(handler, adding):
        (handlers.append if adding else handlers.remove)(handler)

    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=register)
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)

    with windows.on_console_events(lambda: left.append("left"), lambda: left.append("Ctrl+C")):
        [handler] = handlers
        assert await asyncio.to_thread(handler, CTRL_BREAK_EVENT)
        assert left == ["Ctrl+C"]
        closing = await asyncio.to_thread(lambda: (handler(windows.CTRL_CLOSE_EVENT), list(left)))
        assert closing == (1, ["Ctrl+C", "left"])
    assert handlers == []
