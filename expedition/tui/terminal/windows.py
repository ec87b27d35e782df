"""Windows sends no SIGHUP. It calls a handler, and ends the process as soon as that returns."""

import asyncio
import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CTRL_CLOSE_EVENT = 2  # the lower ones are Ctrl+C and Ctrl+Break
_PATIENCE = 4  # seconds, of the five that Windows allows


@contextmanager
def on_console_events(leave: Callable[[], None], interrupt: Callable[[], None]) -> Iterator[None]:
    """Ctrl+Break is never a key there, and would close even a locked kiosk. Elsewhere, nothing."""
    if sys.platform != "win32":
        yield
        return
    loop, left = asyncio.get_running_loop(), threading.Event()

    def hold_the_door(event: int) -> bool:
        if event < CTRL_CLOSE_EVENT:
            loop.call_soon_threadsafe(interrupt)
            return True
        loop.call_soon_threadsafe(leave)
        loop.call_soon_threadsafe(left.set)
        return left.wait(_PATIENCE)

    handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(hold_the_door)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
