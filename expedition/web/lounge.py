"""The visitors: each has a chair and a game for as long as their socket is open."""

import asyncio
from contextlib import suppress
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web

from expedition.web.visit import Visit

FULL = "Every chair in the lounge is taken. Please try again in a few minutes."
# Someone who reloads the page is at the door before their old game has quite ended.
DOORSTEP_SECONDS = 1.5
# A browser that has dropped off the network is noticed after one and a half of these.
HEARTBEAT_SECONDS = 20
LONGEST_MESSAGE = 2**20


class Lounge:
    def __init__(self, saves: Path, chairs: int) -> None:
        self._saves = saves
        self._chairs = asyncio.Semaphore(chairs)
        self._visits: set[Visit] = set()
        self._closed = False

    async def receive(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE
        )
        await socket.prepare(request)
        try:
            await asyncio.wait_for(self._chairs.acquire(), DOORSTEP_SECONDS)
        except TimeoutError:
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER, message=FULL.encode())
            return socket
        try:
            await self._entertain(socket, request)
        finally:
            self._chairs.release()
        return socket

    async def _entertain(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        if self._closed:
            return
        visit = Visit(socket, self._saves)
        self._visits.add(visit)
        try:
            await visit.begin(request.query.get("width", ""), request.query.get("height", ""))
            with suppress(ConnectionError):
                async for message in socket:
                    if message.type is WSMsgType.TEXT:
                        await visit.hear(message.data)
        finally:
            await visit.stop()
            self._visits.remove(visit)

    async def close(self) -> None:
        """Show everyone out. Each game ends as its socket closes."""
        self._closed = True
        await asyncio.gather(*(visit.show_out() for visit in self._visits))
