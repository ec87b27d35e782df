"""One visitor's seat: their game, and whichever line joins their page to it for now."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Sequence
from contextlib import suppress

import msgspec

from expedition.web.allowance import Allowance, cost_of_keys, cost_of_text
from expedition.web.game import Game
from expedition.web.line import STALLED_SECONDS, Line, Parting, TooLong

# A game's memory grows with its window, and the browser is the one to say how large that is.
WIDEST, TALLEST = 400, 200
_REDRAWING = 20  # what a whole new screen costs, in keys


def bounded(width: int, height: int) -> tuple[int, int]:
    return min(max(1, width), WIDEST), min(max(1, height), TALLEST)


class Visit:
    def __init__(self, options: Sequence[str], keep_seat: float) -> None:
        self.ticket = secrets.token_urlsafe(16)  # which brings a page back to this seat
        self.game = Game(options, self._show, self._tell)
        self.parting: asyncio.Future[Parting] = asyncio.get_running_loop().create_future()
        self._keep_seat = keep_seat
        self._line: Line | None = None
        self._allowance = Allowance()
        self._has_played = False
        self._left_at: float | None = None
        self._expiry: asyncio.TimerHandle | None = None

    @property
    def seconds_away(self) -> float:
        return 0 if self._left_at is None else time.monotonic() - self._left_at

    def end(self, parting: Parting) -> None:
        if not self.parting.done():
            self.parting.set_result(parting)

    async def see_through(self) -> None:
        """Wait until the game ends or is ended, and leave nothing of it running."""
        exiting = asyncio.create_task(self.game.exit_code())
        exiting.add_done_callback(
            lambda _: self.end(Parting.BROKEN if exiting.result() else Parting.ENDED)
        )
        parting = await self.parting
        if self._expiry is not None:
            self._expiry.cancel()
        line, self._line = self._line, None
        await asyncio.gather(self.game.stop(), exiting, *[line.close(parting)] if line else [])

    async def attend(self, line: Line, size: tuple[int, int]) -> None:
        """Play through this line for as long as it is open."""
        if self.parting.done():
            await line.close(self.parting.result())
            return
        earlier, self._line, self._left_at = self._line, line, None
        if self._expiry is not None:
            self._expiry.cancel()
        try:
            if self._has_played:
                await self._pass_on(self.game.set_terminal_size(*size))
                await self._pass_on(self.game.send_meta({"type": "returned"}))
            if earlier is not None:
                await earlier.close(Parting.ELSEWHERE)
            with suppress(ConnectionError):
                async for message in line.messages():
                    await self._hear(line, message)
        except TooLong:
            self.end(Parting.BROKEN)  # our own page never sends so much
        finally:
            if self._line is line:
                await self._keep_the_seat()

    async def _keep_the_seat(self) -> None:
        self._line, self._left_at = None, time.monotonic()
        seconds = self._keep_seat if self._has_played else 0
        self._expiry = asyncio.get_running_loop().call_later(seconds, self.end, Parting.GIVEN_UP)
        await self._pass_on(self.game.send_meta({"type": "left"}))

    async def _hear(self, line: Line, message: str) -> None:
        """Anything malformed, or past the allowance, is ignored."""
        try:
            said = msgspec.json.decode(message)
        except (msgspec.DecodeError, RecursionError):
            return
        game, covered = self.game, self._allowance.covers
        match said:
            case ["stdin", str(keys)] if keys and covered(cost_of_keys(keys)):
                await self._pass_on(game.send_bytes(keys.encode()))
                if not self._has_played:
                    self._has_played = True
                    await line.tell("ticket", self.ticket)
            case ["paste" | "words" as kind, str(text)] if covered(cost_of_text(text)):
                await self._pass_on(game.send_meta({"type": kind, "text": text}))
            case ["resize", {"width": int(width), "height": int(height)}] if covered(_REDRAWING):
                await self._pass_on(game.set_terminal_size(*bounded(width, height)))
            case ["focus" | "blur" as change] if covered(1):
                await self._pass_on(game.send_meta({"type": change}))
            case ["ping"] if covered(1):
                await line.tell("pong")

    async def _pass_on(self, sending: Awaitable[object]) -> None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await sending
        except TimeoutError:
            self.end(Parting.BROKEN)  # the game has stopped listening

    async def _show(self, output: bytes) -> None:
        # Output is read even when nobody is there to see it, or the game would block writing it.
        if self._line is not None:
            await self._line.show(output)

    async def _tell(self, name: str, value: object) -> None:
        if name == "idle":
            self.end(Parting.IDLE)
        elif self._line is not None:
            await self._line.tell(name, value)
