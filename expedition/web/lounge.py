"""The chairs: who is given one, who is shown back to theirs, and who must come again later."""

import asyncio
from collections.abc import Mapping, Sequence

from aiohttp import web

from expedition.web.line import Line, Parting
from expedition.web.visit import Visit, bounded

# Someone who reloads the welcome is at the door before their old game has quite ended.
DOORSTEP_SECONDS = 2
# In a full lounge, a seat that has been empty for this share of its time goes to a newcomer.
SPARE_AFTER = 1 / 3


class Lounge:
    """`options` are those of `expedition demo`, for each visitor's game."""

    def __init__(self, options: Sequence[str], chairs: int, keep_seat: float) -> None:
        self.chairs, self._options, self._keep_seat = chairs, options, keep_seat
        self._free = asyncio.Semaphore(chairs)
        self._visits: dict[str, Visit] = {}
        self._evenings: set[asyncio.Task[None]] = set()
        self._closed = False

    async def receive(self, request: web.Request) -> web.WebSocketResponse:
        line, size = Line(request), _size_in(request.query)
        await line.open()
        if ticket := request.query.get("ticket"):
            visit = self._visits.get(ticket, Parting.GIVEN_UP)
        else:
            visit = await self._seat_a_newcomer(size)
        await (line.close(visit) if isinstance(visit, Parting) else visit.attend(line, size))
        return line.socket

    async def _seat_a_newcomer(self, size: tuple[int, int]) -> Visit | Parting:
        if self._free.locked():
            self._give_up_a_spare_seat()
        try:
            await asyncio.wait_for(self._free.acquire(), DOORSTEP_SECONDS)
        except TimeoutError:
            return Parting.FULL
        visit = Visit(self._options, self._keep_seat)
        try:
            await visit.game.start(*size)
        except OSError:
            self._free.release()
            return Parting.BROKEN
        self._visits[visit.ticket] = visit
        self._evenings.add(evening := asyncio.create_task(self._entertain(visit)))
        evening.add_done_callback(self._evenings.discard)
        if self._closed:
            visit.end(Parting.CLOSING)
        return visit

    def _give_up_a_spare_seat(self) -> None:
        held = [visit for visit in self._visits.values() if not visit.parting.done()]
        longest = max(held, key=lambda visit: visit.seconds_away, default=None)
        if longest is not None and longest.seconds_away > self._keep_seat * SPARE_AFTER:
            longest.end(Parting.GIVEN_UP)

    async def _entertain(self, visit: Visit) -> None:
        try:
            await visit.see_through()
        finally:
            del self._visits[visit.ticket]
            self._free.release()

    async def close(self) -> None:
        """Show everyone out."""
        self._closed = True
        for visit in self._visits.values():
            visit.end(Parting.CLOSING)
        while self._evenings:
            await asyncio.wait(self._evenings)


def _size_in(query: Mapping[str, str]) -> tuple[int, int]:
    try:
        return bounded(int(query["width"]), int(query["height"]))
    except (KeyError, ValueError):
        return 80, 24
