"""One open page: what it may ask for, and what it is sent."""

import asyncio
import time
from typing import Any, Literal

from msgspec import Struct

from expedition.narration.paper.html import as_html
from expedition.web import drawing
from expedition.web.booth import Booth
from expedition.web.hub import Hub, stub
from expedition.web.party import Party
from expedition.web.room import Guest, Parting, Room

CLEARED = "That table has been cleared away."


class Message(Struct):
    do: Literal[
        "hello", "here", "alone", "invite", "join", "claim", "begin", "answer", "back", "undo",
        "hand", "secretary", "look", "paper", "sign", "again", "leave",
    ]  # fmt: skip
    id: int = 0  # of the prompt that is answered
    pick: int = 0
    words: str = ""
    ticket: str = ""
    # With every message, how things stand on the page
    sees: bool = False
    writing: bool = False


class Visit:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.guest: Guest | None = None
        self.changed = asyncio.Event()
        self._has_code = False  # to a party that has set out, and so may claim a free seat
        self._once: dict[str, Any] = {}  # for the next frame only
        self._drawn: dict[str, str] = {}
        self._told = 0  # paragraphs, or 0 if the page is to check all that it has

    def redraw(self) -> None:
        self.changed.set()

    def part(self, why: Parting) -> None:
        self.guest, self._told = None, 0
        self._once = {"elsewhere": True} if why == "elsewhere" else {"ticket": "", "say": CLEARED}
        self.redraw()

    def say(self, text: str) -> None:
        self._once["say"] = text

    def frame(self) -> dict[str, Any]:
        """What has changed since the last."""
        hub, guest = self.hub, self.guest
        regions = drawing.regions(hub, guest, has_code=self._has_code)
        frame, self._once = self._once, {}
        frame["regions"] = {id: html for id, html in regions.items() if self._drawn.get(id) != html}
        sitting = guest.sitting if guest else None
        story = sitting.records.story() if sitting else []
        frame["from"] = told = min(self._told, len(story))
        frame["story"] = drawing.paragraphs(sitting, story[told:]) if sitting else []
        self._drawn, self._told = regions, len(story)
        if guest:
            frame |= {"chance": guest.room.chance_left(guest), "clears": hub.clears_in(guest)}
        if sitting:
            frame |= {"sand": sitting.hourglass.left, "rate": sitting.hourglass.stopwatch.rate}
        return frame

    def receive(self, message: Message) -> None:
        """Raises Refused with a sentence for the visitor."""
        if self.guest is None:
            self._at_the_door(message)
        if guest := self.guest:
            guest.sees_the_choices, guest.is_writing = message.sees, message.writing
            guest.touched = time.monotonic()
            guest.room.note_absence(guest, missed=False)
            guest.room.leave_to_secretary(guest, leave=False)
            self._in_a_room(guest, message)
            self.hub.keep_time(guest.room)
            if message.do != "here":
                guest.room.redraw()

    def _at_the_door(self, message: Message) -> None:
        hub = self.hub
        match message.do:
            case "hello":
                self._hello(message.ticket, message.words)
            case "alone" | "invite" if isinstance(hub, Booth):
                self._enter(hub.open_room(invites=message.do == "invite"))
            case "join":
                self._enter(hub.find(message.words))
            case "claim" if isinstance(hub, Party) and self._has_code:
                self._take_ticket(hub.claim(message.pick))

    def _hello(self, ticket: str, link: str) -> None:
        hub = self.hub
        guest = hub.guests.get(stub(ticket))
        if guest is not None:
            self._sit(guest)
        elif ticket:
            self._once |= {"ticket": "", "say": "" if link else CLEARED}
        # An invitation never takes anybody out of a game.
        if link and (guest is None or not (guest.room.in_play or link == guest.room.key)):
            room = hub.find(link)
            if guest is not None:
                self._leave(guest)
            self._enter(room)

    def _enter(self, room: Room) -> None:
        if isinstance(self.hub, Party) and room.table is not None:
            self._has_code = True
        else:
            self._take_ticket(room.admit())

    def _take_ticket(self, guest: Guest) -> None:
        self._once["ticket"] = self.hub.issue_ticket(guest)
        self._sit(guest)

    def _sit(self, guest: Guest) -> None:
        guest.hang_up("elsewhere")
        guest.page, guest.gone_since, guest.touched = self, None, time.monotonic()
        self.guest, self._told, self._has_code = guest, 0, False

    def _leave(self, guest: Guest) -> None:
        self.hub.dismiss(guest)
        self.say("")

    def _in_a_room(self, guest: Guest, message: Message) -> None:
        hub, room, sitting = self.hub, guest.room, guest.sitting
        match message.do:
            case "answer":
                room.answer(guest, message.id, message.pick, message.words)
                self._once["heard"] = True
                if room.is_ready and not room.invites:
                    hub.begin(room)
            case "back":
                room.back(guest)
            case "begin" if room.is_ready and guest is room.first:
                hub.begin(room)
            case "undo" if sitting and sitting.can_undo and room.in_play:
                sitting.undo()
                self._told = 0
            case "hand" if sitting:
                sitting.await_chance("i")
            case "secretary" if 0 <= message.pick < len(room.guests):
                if room.guests[message.pick].is_missed:
                    room.leave_to_secretary(room.guests[message.pick])
            case "look":
                self._once["notes"] = drawing.notes(hub, guest, message.words)
            case "paper" if sitting and sitting.table.is_over:
                self._once["paper"] = as_html(sitting.records.memoir())
            case "sign" if isinstance(hub, Booth):
                hub.sign(guest, message.words)
            case "again" if isinstance(hub, Booth) and not room.in_play:
                self._leave(guest)
                self._enter(hub.open_room(invites=room.invites))
            case "leave" if hub.may_leave(guest):
                self._leave(guest)
