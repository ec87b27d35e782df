"""Everything that one server holds: its rooms, and whose ticket is whose."""

import hashlib
import secrets
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

from expedition.host.asking import Refused
from expedition.storage.log import Log
from expedition.web.allowance import Allowance
from expedition.web.room import Guest, Room

WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND = 10, 0.5


class Limits(NamedTuple):
    games: int = 8
    # In seconds
    keep_seat: float = 180
    ask_after: float = 120
    clear_after: float = 60


def stub(ticket: str) -> str:
    """What is kept of a ticket. It will not do in the ticket's place."""
    return hashlib.sha256(ticket.encode()).hexdigest()


class Hub(ABC):
    def __init__(self, saves: Path, limits: Limits, log: Log) -> None:
        self.saves, self.limits, self.log = saves, limits, log
        self.rooms: list[Room] = []
        self.guests: dict[str, Guest] = {}  # by the stub of their ticket
        self.url = ""  # that invitations give
        self._wrong_codes = Allowance(WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND)

    @abstractmethod
    def _lay_table(self, room: Room) -> None: ...

    @abstractmethod
    def may_leave(self, guest: Guest) -> bool:
        """Whether they can give up their seat for good."""

    @abstractmethod
    def promise(self, guest: Guest) -> str:
        """What becomes of their seat if they go away."""

    def clears_in(self, guest: Guest) -> float | None:
        """Seconds, once they are to be asked whether they are still there."""
        return None

    def begin(self, room: Room) -> None:
        """Without anybody who went away before choosing a member."""
        for guest in [guest for guest in room.guests if guest.sheet is None]:
            self.dismiss(guest)
        self._lay_table(room)

    def issue_ticket(self, guest: Guest) -> str:
        ticket = secrets.token_urlsafe(24)
        self.guests[stub(ticket)] = guest
        return ticket

    def find(self, code: str) -> Room:
        """By its link's key or its code. Wrong codes bar only codes, so a link always works."""
        inviting = [room for room in self.rooms if room.invites]
        if room := next((room for room in inviting if stub(room.key) == stub(code)), None):
            return room
        if self._wrong_codes.is_spent:
            raise Refused("Too many wrong codes have been tried. Wait a moment, or scan the link.")
        code = "".join(filter(str.isalnum, code.upper()))
        if room := next((room for room in inviting if room.code == code), None):
            return room
        self._wrong_codes.spend()
        raise Refused("No party has that code.")

    def void_ticket(self, guest: Guest) -> None:
        self.guests = {key: each for key, each in self.guests.items() if each is not guest}
        guest.hang_up("void")
        guest.room.redraw()

    def holds(self, guest: Guest) -> bool:
        return guest in self.guests.values()

    def dismiss(self, guest: Guest) -> None:
        self.void_ticket(guest)
        if guest.room.table is None:
            guest.room.guests.remove(guest)

    def keep_time(self, room: Room) -> None:
        now = time.monotonic()
        is_moving = room.in_play and any(g.is_asked and not g.is_missed for g in room.guests)
        for guest in list(room.guests):
            if is_moving and not guest.is_asked and not guest.is_missed:
                guest.touched = now  # waiting for the others is not idleness
            missed = guest.gone_since is not None or now - guest.touched > self.limits.ask_after
            room.note_absence(guest, missed=missed)
            if room.table is None and self.gone_for([guest]) > self.limits.keep_seat:
                self.dismiss(guest)
        room.keep_time()

    @staticmethod
    def gone_for(guests: list[Guest]) -> float:
        """How long it is since any of them had a page open. Below 0 if one has."""
        now = time.monotonic()
        return min((-1 if g.gone_since is None else now - g.gone_since for g in guests), default=0)
