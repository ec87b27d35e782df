"""Waiting in an event loop for something to come true."""

import asyncio


async def eventually(condition, seconds=20, every=0.005):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(every)


async def drained(pump, until=eventually):
    """Wait until an app or a screen has had every message so far, or has closed."""
    reached = asyncio.Event()
    if pump.call_later(reached.set):
        await until(lambda: reached.is_set() or not pump.is_running)
