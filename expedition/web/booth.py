"""A hub of demos: anybody may open a room, and nothing of it outlasts them but the roll."""

import time
from dataclasses import replace
from datetime import date
from pathlib import Path

from expedition.flows.booth import Programme, honour
from expedition.host.asking import Refused
from expedition.narration.grammar import counted
from expedition.storage.log import Log
from expedition.storage.roll import Honour, Roll
from expedition.storage.settings import load_settings
from expedition.web.hub import Hub, Limits
from expedition.web.room import MOST_SEATS, Guest, Room

KEPT_WHEN_FULL = 1 / 3  # of the usual time


class Booth(Hub):
    def __init__(self, saves: Path, limits: Limits) -> None:
        super().__init__(saves, limits, Log(saves / "kiosk" / "kiosk.log"))
        self.programme, self.roll = Programme(), Roll(saves / "kiosk", self.log.note)
        self.settings, problems = load_settings(saves)
        for problem in problems:
            self.log.note(problem)

    def open_room(self, *, invites: bool) -> Room:
        if len(self.rooms) >= self.limits.games:
            emptiest = max(self.rooms, key=lambda room: self.gone_for(room.guests))
            if self.gone_for(emptiest.guests) < self.limits.keep_seat * KEPT_WHEN_FULL:
                raise Refused("Every table is taken. Please try again in a few minutes.")
            for guest in filter(self.holds, list(emptiest.guests)):
                self.dismiss(guest)
        plan = replace(self.programme.demo(), humans=MOST_SEATS if invites else 1)
        self.programme.move_on()
        self.rooms.append(Room(plan, invites=invites))
        return self.rooms[-1]

    def _lay_table(self, room: Room) -> None:
        table = self.programme.table(room.seated_plan())
        table.prefer(self.settings)
        room.sit(table)

    def may_leave(self, guest: Guest) -> bool:
        return True

    def promise(self, guest: Guest) -> str:
        kept, least = self.limits.keep_seat, self.limits.keep_seat * KEPT_WHEN_FULL
        until = "while anybody is playing, and then " * (len(self._company(guest)) > 1)
        return (
            f"If you close this page, your seat is kept {until}for {_duration(kept)}, "
            f"or for {_duration(least)} if every table is taken."
        )

    def honours(self) -> list[Honour]:
        return self.roll.of(date.today())

    def sign(self, guest: Guest, initials: str) -> None:
        if guest.sitting is None or not guest.sitting.table.is_over or guest.has_signed:
            raise Refused("The roll is signed once, after the last toast.")
        self.roll.sign(honour(guest.sitting, initials))
        guest.has_signed = True

    def dismiss(self, guest: Guest) -> None:
        room = guest.room
        super().dismiss(guest)
        if any(map(self.holds, room.guests)):
            room.leave_to_secretary(guest)
        elif room in self.rooms:
            self.rooms.remove(room)
            if room.table is not None:
                room.table.add_to(self.programme.seen)

    def _company(self, guest: Guest) -> list[Guest]:
        """Those whose presence keeps this guest's seat."""
        return guest.room.guests if guest.room.in_play else [guest]

    def clears_in(self, guest: Guest) -> float | None:
        here = [each.touched for each in self._company(guest) if each.gone_since is None]
        overdue = time.monotonic() - max(here) - self.limits.ask_after if here else -1
        return self.limits.clear_after - overdue if overdue > 0 else None

    def keep_time(self, room: Room) -> None:
        super().keep_time(room)
        for guest in list(room.guests):
            left, gone = self.clears_in(guest), self.gone_for(self._company(guest))
            overdue = gone > self.limits.keep_seat or (left is not None and left <= 0)
            if overdue and self.holds(guest):
                self.dismiss(guest)


def _duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return counted(minutes, "minute") if minutes and not rest else counted(int(seconds), "second")
