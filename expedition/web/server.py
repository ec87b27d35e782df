"""Listening for browsers, until told to stop."""

import asyncio
import logging
import os
import socket

from aiohttp import web

from expedition.host.signals import on_stop_signals
from expedition.web.addresses import announce
from expedition.web.door import Door, is_loopback
from expedition.web.lounge import Lounge
from expedition.web.site import site


class CannotListen(Exception):
    pass


async def serve(host: str, port: int, lounge: Lounge) -> None:
    # It would report a failure whenever a visitor left while their game was still starting.
    logging.getLogger("textual-serve").disabled = True
    stopping, door = asyncio.Event(), Door(host)
    runner = web.AppRunner(site(door, lounge), access_log=None)
    with on_stop_signals(stopping.set):
        await runner.setup()
        try:
            await _listen(runner, host, port)
            addresses = [address[:2] for address in runner.addresses]
            door.local = all(is_loopback(address) for address, _ in addresses)
            announce(addresses, lounge.chairs)
            await stopping.wait()
        finally:
            await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, ValueError) as error:
        number = None if isinstance(error, socket.gaierror) else getattr(error, "errno", None)
        why = os.strerror(number) if number else "It is no address of this machine"
        raise CannotListen(
            f"Can't listen on {host!r}, port {port}. {why}. Try another --port or --host."
        ) from error
