"""A party's terminal: the story as all may know it, above a panel of how things stand."""

import asyncio
import os
import threading
from collections import deque
from contextlib import suppress

from rich.console import Console, Group
from rich.live import Live
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from expedition.engine.events import Adjourned
from expedition.flows.lookups import spoken
from expedition.flows.sitting import Sitting
from expedition.host import affairs, reports
from expedition.host.news import Beat
from expedition.host.table import Table
from expedition.narration.grammar import capital, listed
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.paragraph import Mark, Paragraph, Style
from expedition.web.party import Party

GLANCE, WORDS_A_SECOND = 0.1, 12
WIDEST = 100
_SEATS = ("red", "blue", "green", "magenta", "cyan")
_STYLES = {Style.DICE: "dim", Style.COUNT: "dim", Style.LESSON: "italic", Style.HOOK: "italic"}
_MARKS = {Mark.GOOD: "green", Mark.BAD: "red", Mark.THING: "yellow"}


class SharedScreen:
    """If it is `plain`, it writes each sentence once, as it comes, and draws nothing."""

    def __init__(self, party: Party, *, plain: bool) -> None:
        self.party, self.plain = party, plain
        self.sitting: Sitting | None = None
        self.console = Console(soft_wrap=plain, color_system=None if plain else "auto")
        self.console.width = min(self.console.width, WIDEST)
        self._untold: deque[Paragraph] = deque()
        self._adjourned = self._has_printed_the_paper = False
        self._said: list[str] = []
        party.on_table = self._look_on

    def _look_on(self, table: Table) -> None:
        self.sitting = Sitting.looking_on(table)
        if not table.is_new:
            self._untold += [p for p in self.sitting.catch_up() if p.to is None]

    async def run(self) -> None:
        """Until the Committee adjourns."""
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read_the_keyboard, args=[loop], daemon=True).start()
        with Live(console=self.console, auto_refresh=False, transient=True) as panel:
            while self._untold or not self._adjourned:
                pause = self._tell()
                self._show_how_things_stand(panel)
                await asyncio.sleep(pause)
        await asyncio.sleep(GLANCE)  # for the phones to be told too

    def _tell(self) -> float:
        """Returns how long to leave it to be read."""
        warnings, self.party.warnings = self.party.warnings, []
        for warning in warnings + (self.sitting.table.take_warnings() if self.sitting else []):
            self.console.print(Text(warning, "red"))
        if (sitting := self.sitting) is None:
            return GLANCE
        for item in sitting.take_news():
            self._adjourned |= isinstance(item, Adjourned)
            if isinstance(item, Beat) and item.paragraph.to is None:
                self._untold.append(item.paragraph)
        if self._untold:
            self._print(sitting, paragraph := self._untold.popleft())
            # It hurries when it has fallen behind the phones.
            pace = WORDS_A_SECOND + len(self._untold) ** 2 / 2
            return 0 if self.plain else len(paragraph.text.split()) / pace
        if sitting.table.is_over and not self._has_printed_the_paper:
            self._has_printed_the_paper = True
            paper = Text("\n\n".join(as_paragraphs(sitting.records.front_page())))
            self.console.print(paper if self.plain else Panel(paper, padding=(1, 3)))
        return GLANCE

    def _print(self, sitting: Sitting, paragraph: Paragraph) -> None:
        text = Text(paragraph.text, _STYLES.get(paragraph.style, ""))
        for span in paragraph.spans:
            text.stylize(_MARKS.get(span.mark, ""), span.start, span.end)
        if self.plain:
            self.console.print(Text(spoken(sitting, [paragraph])[0]))
        elif paragraph.style in (Style.SESSION, Style.STAGE):
            self.console.rule(Text(paragraph.text, "bold"), style="yellow")
        elif (seat := paragraph.speaker) is not None:
            name = Text(sitting.table.names[seat].upper(), f"bold {_SEATS[seat]}")
            speech = Text.assemble(name, "  ", (paragraph.aside, "dim"), "\n", text)
            self.console.print(Padding(speech, (0, 2, 0, 4)))
        else:
            self.console.print(Padding(text, (0, 2)))
        self.console.print()

    def _show_how_things_stand(self, panel: Live) -> None:
        lines = self._company() if self.plain else [*self._game(), *self._company()]
        if lines == self._said:
            return
        if self.plain:
            for line in (line for line in lines if line not in self._said):
                self.console.print(Text(line))
        else:
            code = Text(f"{self.party.url}  code {self.party.room.code}", "bold")
            shown = Group(*map(Text, lines))
            panel.update(Panel(shown, subtitle=code, border_style="yellow"), refresh=True)
        self._said = lines

    def _game(self) -> list[str]:
        if self.sitting is None:
            return []
        view = self.sitting.view
        scores = "  ·  ".join(f"{member.short} {member.acclaim}" for member in view.members)
        peril = [f"{capital(track.name)}: {affairs.gauge(track)}." for track in view.tracks]
        where = [f"{reports.stage_name(view.stage)}."] if view.at >= 0 else []
        return [scores, *filter(None, [" ".join(where + peril)]), *reports.tale_status(view)]

    def _company(self) -> list[str]:
        party, room = self.party, self.party.room
        if (table := room.table) is None:
            here = listed([sheet.name for sheet in room.sheets]) or "nobody yet"
            return [f"At the table: {here}. The first to arrive says when to begin."]
        if table.is_over:
            return ["Take the paper home on your phones. Ctrl+C then stops the server."]
        lines = [table.trouble] * bool(table.trouble)
        lines.append(f"Waiting for {listed(room.awaited)}.")
        for seat, guest in zip(table.seats, room.guests, strict=True):
            if seat.number in party.free_seats:
                lines.append(f"{seat.name}'s seat is free to a phone that has the code.")
            elif guest.is_missed:
                how = f"For another phone, type {seat.number + 1} and Enter."
                lines.append(f"{seat.name} is away. {how}")
        return lines

    def _read_the_keyboard(self, loop: asyncio.AbstractEventLoop) -> None:
        # Not through sys.stdin, whose lock this thread would still hold at exit.
        with suppress(OSError, RuntimeError):
            while typed := os.read(0, 100):
                loop.call_soon_threadsafe(self._free_a_seat, typed.strip())

    def _free_a_seat(self, typed: bytes) -> None:
        room = self.party.room
        for number, guest in enumerate(room.guests if room.table else [], 1):
            if typed == b"%d" % number:
                self.party.void_ticket(guest)
