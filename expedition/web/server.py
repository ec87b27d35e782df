"""Listening for browsers, until told to stop."""

import asyncio
import logging
import os
import socket
import sys
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web

from expedition.host.signals import on_stop_signals
from expedition.web.door import Door, is_loopback
from expedition.web.lounge import Lounge
from expedition.web.site import site


class CannotListen(Exception):
    pass


async def serve(host: str, port: int, max_visitors: int, saves: Path) -> None:
    # It would report a failure whenever a visitor left while their game was still starting.
    logging.getLogger("textual-serve").disabled = True
    stopping, door = asyncio.Event(), Door(host)
    runner = web.AppRunner(site(door, Lounge(saves, max_visitors)), access_log=None)
    with on_stop_signals(stopping.set):
        await runner.setup()
        try:
            await _listen(runner, host, port)
            addresses = [address[:2] for address in runner.addresses]
            door.local = all(is_loopback(address) for address, _ in addresses)
            announce(addresses, max_visitors, local=door.local)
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


def announce(addresses: list[tuple[str, int]], max_visitors: int, *, local: bool) -> None:
    if not local:
        print(
            "Warning: other machines can reach this server. It has no password and no "
            "encryption, so use it only on a network that you trust.",
            file=sys.stderr,
        )
    for url in dict.fromkeys(_url(*address) for address in addresses):
        print(f"Expedition is at {url}")
    print(f"Games at once: {max_visitors}. Ctrl+C stops the server.", flush=True)


def _url(address: str, port: int) -> str:
    if ip_address(address).is_unspecified:
        return f"http://{socket.gethostname()}:{port}/ and this machine's other addresses"
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
