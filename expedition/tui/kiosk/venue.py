"""As much of the kiosk's app as its flows may use."""

import asyncio
from pathlib import Path
from typing import TypeVar, cast

from textual.screen import Screen

from expedition.flows.booth import Programme
from expedition.storage.log import Log
from expedition.storage.roll import Roll
from expedition.tui.app import ExpeditionApp
from expedition.tui.kiosk.booth import Booth

T = TypeVar("T")


class Venue(ExpeditionApp):
    may_leave = False

    def __init__(self, saves: Path, booth: Booth) -> None:
        super().__init__(saves)
        self.booth, self.programme = booth, Programme(booth.scenario, booth.seed, booth.rules)
        self.logbook = Log(saves / "kiosk" / "kiosk.log")
        self.roll = Roll(saves / "kiosk", self.logbook.note)

    async def show(self, screen: Screen[T]) -> T:
        """Safe to cut short. Cancelling Textual's own wait can cancel the whole app with it."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def hand_back(value: T | None) -> None:
            if not result.done():
                result.set_result(cast(T, value))

        self.call_later(self._mind_the_size)
        self.push_screen(screen, hand_back)
        return await result
