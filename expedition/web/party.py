"""A hub of one campaign, whose guests keep their seats from one evening to the next."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from expedition.host.asking import Refused
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan
from expedition.host.table import Farewell, Table
from expedition.storage.files import explain, write_safely
from expedition.storage.log import Log
from expedition.storage.saves import SaveError
from expedition.storage.settings import load_settings
from expedition.web.hub import Hub, Limits, stub
from expedition.web.room import Guest, Room


class Party(Hub):
    """With a plan it gathers its people. Without one it is to `resume` a saved table."""

    def __init__(self, keeping: Keeping, plan: Plan | None = None) -> None:
        super().__init__(keeping.folder, Limits(games=1), Log(keeping.folder / "crash.log"))
        self.keeping, self.room = keeping, Room(plan, invites=True)
        self.rooms.append(self.room)
        self.on_table: Callable[[Table], object] = lambda table: None  # before it begins
        self.warnings: list[str] = []

    def _lay_table(self, room: Room) -> None:
        try:
            table = open_new(room.seated_plan(), self.keeping)
        except SaveError as error:
            self.warnings.append(str(error))
            raise Refused("The campaign can't be saved. The shared screen says why.") from error
        self._sit(table)
        self._keep_stubs()

    def resume(self, table: Table) -> None:
        room = self.room
        room.guests = [Guest(room, gone_since=0, is_missed=True) for _ in table.seats]
        # Without the file, every seat is free to whoever has the code.
        with suppress(OSError, msgspec.DecodeError):
            stubs = msgspec.json.decode(self._stubs_file(table).read_bytes(), type=list[str])
            self.guests = {key: g for key, g in zip(stubs, room.guests, strict=False) if key}
        self._sit(table)

    def _sit(self, table: Table) -> None:
        table.prefer(load_settings(self.saves)[0])
        self.on_table(table)
        self.room.sit(table)

    def may_leave(self, guest: Guest) -> bool:
        return self.room.table is None

    def promise(self, guest: Guest) -> str:
        if self.room.table is None:
            return ""
        return "If you close this page, your seat is kept. Open it again in this same browser."

    @property
    def free_seats(self) -> list[int]:
        guests = self.room.guests if self.room.table else []
        return [seat for seat, guest in enumerate(guests) if not self.holds(guest)]

    def claim(self, seat: int) -> Guest:
        if seat not in self.free_seats:
            raise Refused("That seat is taken.")
        return self.room.guests[seat]

    def issue_ticket(self, guest: Guest) -> str:
        ticket = super().issue_ticket(guest)
        self._keep_stubs()
        return ticket

    def void_ticket(self, guest: Guest) -> None:
        super().void_ticket(guest)
        self._keep_stubs()

    def _stubs_file(self, table: Table) -> Path:
        # Not by the save's name, which can be changed, or taken by another campaign.
        return self.saves / "tickets" / f"{stub(repr((table.seed, table.names)))[:16]}.json"

    def _keep_stubs(self) -> None:
        if (table := self.room.table) is None or not table.is_kept:
            return
        stubs = {guest: key for key, guest in self.guests.items()}
        path = self._stubs_file(table)
        try:
            path.parent.mkdir(exist_ok=True)
            write_safely(path, msgspec.json.encode([stubs.get(g, "") for g in self.room.guests]))
        except OSError as error:
            self.warnings.append(f"The tickets could not be saved: {explain(error)}.")

    def close(self) -> Farewell:
        if (table := self.room.table) is None:
            return Farewell("", 0)
        if table.is_over:
            with suppress(OSError):
                self._stubs_file(table).unlink()
        else:
            table.keep()
        return table.close()
