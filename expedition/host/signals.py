"""Being told to stop, in an event loop."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def on_stop_signals(stop: Callable[[], object]) -> Iterator[None]:
    """The handlers go before the loop does: a signal that met a closing loop would be an error."""
    loop = asyncio.get_running_loop()
    with ExitStack() as handlers:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Not every platform has the signals, or a loop that can handle them.
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                number = getattr(signal, name)
                # What is started under nohup is meant to outlive its terminal.
                if name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:
                    loop.add_signal_handler(number, stop)
                    handlers.callback(loop.remove_signal_handler, number)
        yield
