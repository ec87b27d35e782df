"""Listening for browsers: the page's few files, and a socket for each open page."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from expedition.host.asking import Refused
from expedition.web.addresses import Address, urls
from expedition.web.allowance import Allowance
from expedition.web.door import Door, is_loopback
from expedition.web.hub import Hub
from expedition.web.visit import Message, Visit

LONGEST_MESSAGE = 16 * 1024
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 200, 20
PAGES_A_GAME, PAGES_AT_THE_DOOR = 5, 100
GLANCE, HEARTBEAT = 0.25, 10  # seconds
APOLOGY = "Something went wrong, through no fault of yours. Please try another choice."

_STATIC = Path(__file__).parent / "static"
# Named here, since Windows looks them up in a registry that is often wrong.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
FILES = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class CannotListen(Exception):
    pass


class Site:
    def __init__(self, hub: Hub, door: Door) -> None:
        self.hub, self.door = hub, door
        self.lines: set[web.WebSocketResponse] = set()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._at_the_door])
        # A proxy may pass its subpath on, or strip it.
        for root in {"/", urlsplit(self.door.public_url).path or "/"}:
            app.router.add_get(root, self._file)
            app.router.add_get(f"{root}ws", self._line)
            app.add_routes(web.get(root + name, self._file) for name in FILES)
        app.middlewares.append(web.normalize_path_middleware())
        app.on_shutdown.append(self._hang_up)
        return app

    @web.middleware
    async def _at_the_door(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        headers = request.headers
        if refusal := self.door.refusal(headers.get("Host", ""), headers.get("Origin")):
            raise web.HTTPForbidden(text=refusal)
        return await handler(request)

    async def _file(self, request: web.Request) -> web.FileResponse:
        path = FILES[request.url.name or "index.html"]
        return web.FileResponse(path, headers=_HEADERS | {"Content-Type": _TYPES[path.suffix]})

    async def _line(self, request: web.Request) -> web.WebSocketResponse:
        # Compression would cost each page more memory than its game does.
        line = web.WebSocketResponse(
            heartbeat=HEARTBEAT, max_msg_size=LONGEST_MESSAGE, compress=False, timeout=1
        )
        await line.prepare(request)
        if len(self.lines) >= PAGES_AT_THE_DOOR + PAGES_A_GAME * self.hub.limits.games:
            await line.close(code=WSCloseCode.TRY_AGAIN_LATER, message=b"The club is full.")
            return line
        visit = Visit(self.hub)
        sending = asyncio.create_task(self._send(line, visit))
        self.lines.add(line)
        try:
            await self._listen(line, visit)
        finally:
            self.lines.remove(line)
            sending.cancel()
            if visit.guest is not None:
                visit.guest.hang_up("gone")
        return line

    async def _listen(self, line: web.WebSocketResponse, visit: Visit) -> None:
        allowance = Allowance(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        async for received in line:
            message = None
            if received.type is WSMsgType.TEXT:
                with suppress(msgspec.DecodeError, RecursionError):
                    message = msgspec.json.decode(received.data, type=Message, strict=False)
            if message is None or allowance.is_spent:
                why = b"That is too fast." if message else b"That is no message of this game."
                await line.close(code=WSCloseCode.POLICY_VIOLATION, message=why)
                return
            allowance.spend()
            try:
                visit.receive(message)
            except Refused as refusal:
                visit.say(str(refusal))
            except Exception as error:
                self.hub.log.error(error)
                visit.say(APOLOGY)
            if message.do != "here":
                visit.redraw()

    async def _send(self, line: web.WebSocketResponse, visit: Visit) -> None:
        """A slow page skips frames, so nothing queues up for it. A quiet one is sent a beat."""
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT):
                        await visit.changed.wait()
                frame = visit.frame() if visit.changed.is_set() else {}
                visit.changed.clear()
                await line.send_str(msgspec.json.encode(frame, enc_hook=str).decode())
        except ConnectionError:
            pass
        except Exception as error:
            self.hub.log.error(error)
            await line.close(code=WSCloseCode.INTERNAL_ERROR, message=b"Something went wrong.")

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(GLANCE)
            self._glance()

    def _glance(self) -> None:
        for room in list(self.hub.rooms):
            try:
                self.hub.keep_time(room)
            except Exception as error:
                self.hub.log.error(error)

    async def _hang_up(self, _: web.Application) -> None:
        away, why = WSCloseCode.GOING_AWAY, b"The club has closed for now."
        await asyncio.gather(*(line.close(code=away, message=why) for line in self.lines))


@asynccontextmanager
async def serving(
    hub: Hub, host: str, port: int, public_url: str = ""
) -> AsyncIterator[list[Address]]:
    """Gives the addresses that it listens on."""
    site = Site(hub, Door(host, public_url=public_url))
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=2)
    await runner.setup()
    clock = asyncio.create_task(site.keep_time())
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, ValueError) as error:
            raise CannotListen(
                f"Can't listen on {host!r}, port {port}. {_why(error)}. "
                "Try another --port or --host."
            ) from error
        addresses = [address[:2] for address in runner.addresses]
        site.door.local = all(is_loopback(address) for address, _ in addresses)
        hub.url = public_url or urls(addresses)[0]
        yield addresses
    finally:
        clock.cancel()
        await runner.cleanup()


def _why(error: Exception) -> str:
    # Windows has its own numbers for these, and no words for them.
    number = None if isinstance(error, socket.gaierror) else getattr(error, "errno", None)
    if number in (errno.EADDRINUSE, 10048):
        return "Another program is using that port"
    if number in (errno.EACCES, 10013):
        return "This user may not use that port"
    return "It is no address of this machine"
