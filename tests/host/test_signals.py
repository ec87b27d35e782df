import asyncio
import signal
import sys

import pytest

from expedition.host.signals import on_stop_signals


@pytest.mark.skipif(sys.platform == "win32", reason="its event loop handles no signals")
async def test_a_signal_stops_it_and_none_can_reach_the_loop_afterwards():
    stopped = asyncio.Event()
    with on_stop_signals(stopped.set):
        signal.raise_signal(signal.SIGTERM)
        await asyncio.wait_for(stopped.wait(), 20)
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
    assert signal.set_wakeup_fd(-1) == -1
