"""One game and its guests: gathering them, and keeping time for them."""

import secrets
import time
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from msgspec import structs

from expedition.content.sheets import Sheet
from expedition.flows.dialogue import Dialogue
from expedition.flows.member import choose_member
from expedition.flows.sitting import Sitting
from expedition.host.asking import Prompt, Refused
from expedition.host.news import Beat, News
from expedition.host.seating import Plan, ready_made
from expedition.host.table import Table

MOST_SEATS = 5
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6  # with no vowel, it spells nothing
# The sand and a listener's chance both wait for what has just been told to be read.
WORDS_A_SECOND, LONGEST_READING = 4, 60
# In seconds: a chance to break in, and one for which words are being written
CHANCE, CHANCE_TO_WRITE = 5, 30


Parting = Literal["void", "elsewhere", "gone"]


class Page(Protocol):
    def redraw(self) -> None: ...

    def part(self, why: Parting) -> None:
        """It no longer has its guest's seat."""


@dataclass(eq=False)
class Guest:
    """A person's place in a room. It outlasts any one page."""

    room: "Room"
    choosing: Dialogue[Sheet | None] | None = None
    sheet: Sheet | None = None
    sitting: Sitting | None = None
    has_signed: bool = False
    # What their page last reported
    sees_the_choices: bool = False
    is_writing: bool = False
    touched: float = 0
    gone_since: float | None = None
    is_missed: bool = False  # gone or idle, so that the others need not wait
    page: Page | None = None

    def redraw(self) -> None:
        if self.page is not None:
            self.page.redraw()

    def hang_up(self, why: Parting) -> None:
        page, self.page = self.page, None
        if page is not None:
            self.gone_since = time.monotonic()
            page.part(why)

    @property
    def is_asked(self) -> bool:
        return self.sitting is not None and self.sitting.seats[0].is_asked

    @property
    def prompt(self) -> Prompt | None:
        if self.choosing and isinstance(self.choosing.step, Prompt):
            return self.choosing.step
        return self.sitting.prompt if self.sitting else None


class Room:
    def __init__(self, plan: Plan | None, *, invites: bool) -> None:
        self.plan, self.invites = plan, invites
        self.guests: list[Guest] = []  # once there is a table, in the order of their seats
        self.table: Table | None = None
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.key = secrets.token_urlsafe(9)  # for a link, which has room for more than a code
        self._read_by = self._chance_from = 0.0

    @property
    def in_play(self) -> bool:
        return self.table is not None and not self.table.is_over

    @property
    def awaited(self) -> list[str]:
        """Who is being asked. Listeners go unnamed, so that nobody is seen to hesitate."""
        prompts = [guest.sitting.prompt for guest in self.guests if guest.sitting]
        if any(prompt and prompt.is_listening for prompt in prompts):
            return ["the listeners"]
        return [prompt.view.me.short for prompt in prompts if prompt]

    def redraw(self) -> None:
        for guest in self.guests:
            guest.redraw()

    def note_absence(self, guest: Guest, *, missed: bool) -> None:
        if missed != guest.is_missed:
            guest.is_missed = missed
            self.redraw()

    # Gathering

    def admit(self) -> Guest:
        if self.table is not None or self.plan is None:
            raise Refused("That party has already set out.")
        if len(self.guests) >= self.plan.humans:
            raise Refused(f"That table is full. It seats {self.plan.humans}.")
        guest = Guest(self, touched=time.monotonic())
        self.guests.append(guest)
        self._offer_members(guest)
        return guest

    def _offer_members(self, guest: Guest) -> None:
        assert self.plan is not None
        guest.choosing = Dialogue(choose_member(replace(self.plan, humans=1), self.sheets))

    @property
    def sheets(self) -> list[Sheet]:
        return [guest.sheet for guest in self.guests if guest.sheet]

    def take_member(self, guest: Guest, sheet: Sheet | None) -> None:
        assert self.plan is not None
        taken = {each.id for each in self.sheets}
        if sheet and sheet.id in taken:
            # Two who build at once begin from the same ready-made member.
            spare = next(id for id in ready_made(self.plan.scenario) if id not in taken)
            sheet = structs.replace(sheet, id=spare)
        guest.sheet, guest.choosing = sheet, None
        for each in self.guests:
            if each.sheet is None and (each.prompt is None or each.prompt.kind == "member"):
                self._offer_members(each)

    @property
    def is_ready(self) -> bool:
        present = [guest for guest in self.guests if not guest.is_missed]
        return self.table is None and bool(present) and all(guest.sheet for guest in present)

    @property
    def first(self) -> Guest | None:
        """Who says when to begin."""
        return next((guest for guest in self.guests if not guest.is_missed), None)

    def seated_plan(self) -> Plan:
        assert self.plan is not None
        people = len(self.guests)
        rivals = self.plan.rivals[: MOST_SEATS - people]
        return replace(self.plan, humans=people, sheets=tuple(self.sheets), rivals=rivals)

    def sit(self, table: Table) -> None:
        """There must be a guest for each of its seats."""
        self.table = table
        for seat, guest in enumerate(self.guests):
            guest.sitting = Sitting.apart(table, seat)
        table.listeners.append(self._hear)
        table.begin()
        table.pass_routine()
        self._hear([])

    def _hear(self, news: News) -> None:
        now = time.monotonic()
        words = sum(len(item.paragraph.text.split()) for item in news if isinstance(item, Beat))
        read_by = max(self._read_by, now) + words / WORDS_A_SECOND
        self._read_by = min(read_by, now + LONGEST_READING)
        if news:
            self._chance_from = self._read_by
        for guest in self.guests:
            if guest.sitting:
                guest.sitting.take_news()  # a page reads the story from the records
        self.redraw()

    # Playing

    def answer(self, guest: Guest, id: int, pick: int, words: str) -> None:
        if guest.prompt is None or guest.prompt.id != id:
            raise Refused("The moment has passed.")
        if guest.choosing:
            guest.choosing.answer(pick, words)
            self._go_on_choosing(guest)
        elif guest.sitting:
            self._read_by = 0  # whoever answers has read what came before
            guest.sitting.answer(pick, words)
            guest.sitting.pass_routine()

    def back(self, guest: Guest) -> None:
        if guest.choosing:
            guest.choosing.back()
            self._go_on_choosing(guest)

    def _go_on_choosing(self, guest: Guest) -> None:
        if guest.choosing and guest.choosing.step is None:
            self.take_member(guest, guest.choosing.result)

    def leave_to_secretary(self, guest: Guest, *, leave: bool = True) -> None:
        if self.table and self.in_play and guest.sitting:
            seat = guest.sitting.seats[0]
            if seat.by_secretary != leave:
                self.table.leave_to_secretary(seat.number, leave=leave)
                self.table.pass_routine()

    def chance_left(self, guest: Guest) -> float | None:
        """The seconds before a listener's chance lapses. Nobody waits for a lone player."""
        prompt = guest.sitting.prompt if guest.sitting and len(self.guests) > 1 else None
        if prompt is None or not prompt.is_listening:
            return None
        allowed = CHANCE_TO_WRITE if guest.is_writing else CHANCE
        return self._chance_from + allowed - time.monotonic()

    def keep_time(self) -> None:
        if not self.in_play:
            return
        now = time.monotonic()
        anybody_there = not all(guest.is_missed for guest in self.guests)
        for guest in self.guests:
            if (sitting := guest.sitting) is None:
                continue
            glass, has_read = sitting.hourglass, guest.is_writing or now > self._read_by
            before = glass.stopwatch.rate
            able = has_read and guest.sees_the_choices and not guest.is_missed
            glass.run(able=able, writing=guest.is_writing)
            left = self.chance_left(guest)
            if glass.is_out:
                sitting.run_out()
                sitting.pass_routine()
            elif left is not None and anybody_there and (left <= 0 or guest.is_missed):
                sitting.let_pass()
                sitting.pass_routine()
            elif glass.stopwatch.rate != before:
                guest.redraw()
