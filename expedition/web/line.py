"""The socket to one page: what it may send, and what it is told when the line is closed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from enum import Enum

from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web

LONGEST_MESSAGE = 16 * 1024  # bytes
# A browser that has dropped off the network is noticed after one and a half of these.
HEARTBEAT_SECONDS = 10
STALLED_SECONDS = 5
_TOO_BIG = WSCloseCode.MESSAGE_TOO_BIG


class Parting(Enum):
    """The page shows the words, and does not come back by itself."""

    ENDED = WSCloseCode.OK, "The Committee has risen. Thank you for coming."
    CLOSING = WSCloseCode.GOING_AWAY, "The lounge has closed. Thank you for coming."
    BROKEN = WSCloseCode.INTERNAL_ERROR, "Something went wrong, through no fault of yours."
    FULL = (
        WSCloseCode.TRY_AGAIN_LATER,
        "Every chair in the lounge is taken. Please try again in a few minutes.",
    )
    IDLE = 4000, "Nobody had played for a while, so the steward has cleared your game away."
    GIVEN_UP = 4001, "You were away too long, and the steward has cleared your game away."
    ELSEWHERE = 4002, "Your game has moved to another window."


class TooLong(Exception):
    pass


class Line:
    """Sending never raises, and never waits long: a game must not hang on a lost phone."""

    def __init__(self, request: web.Request) -> None:
        self._request = request
        self.socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE
        )

    async def open(self) -> None:
        await self.socket.prepare(self._request)

    async def messages(self) -> AsyncIterator[str]:
        async for message in self.socket:
            if message.type is WSMsgType.TEXT:
                yield message.data
            elif isinstance(message.data, WebSocketError) and message.data.code == _TOO_BIG:
                raise TooLong

    async def show(self, output: bytes) -> None:
        await self._or_hang_up(self.socket.send_bytes(output))

    async def tell(self, name: str, value: object = None) -> None:
        await self._or_hang_up(self.socket.send_json([name, value]))

    async def close(self, parting: Parting) -> None:
        code, words = parting.value
        await self._or_hang_up(self.socket.close(code=code, message=words.encode()))

    async def _or_hang_up(self, sending: Awaitable[object]) -> None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await sending
        except (ConnectionError, TimeoutError):
            if self._request.transport is not None:
                self._request.transport.abort()
