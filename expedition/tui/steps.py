"""Drawing each step of a flow on a screen of its own, and sending back what comes of it."""

import gc
from typing import TYPE_CHECKING, Any

from expedition.flows.dialogue import AtTable, Dialogue, Notice, Page, Scene
from expedition.host.asking import Label, Prompt, Refused
from expedition.tui import pages
from expedition.tui.screens.ask import Choose, LeaveUnsaved, Write
from expedition.tui.screens.base import Shell
from expedition.tui.screens.reader import Reader
from expedition.tui.screens.settings import SettingsScreen
from expedition.tui.screens.title import Title

if TYPE_CHECKING:
    from expedition.career.model import Passage
    from expedition.flows.sitting import Sitting
    from expedition.host.table import Table


class Steps:
    def __init__(self, shell: Shell, dialogue: Dialogue[Any]) -> None:
        self.shell, self.dialogue = shell, dialogue
        self._passages: list[Passage] = []  # of the scene in the club
        self._read, self._paced = 0, False
        self._cursors: dict[str, int] = {}  # where it was left, on a list that is come back to

    async def run(self) -> None:
        shell, dialogue = self.shell, self.dialogue
        while (step := dialogue.step) is not None:
            match step:
                case Prompt():
                    await self._ask(step)
                    continue
                case AtTable(table):
                    self._passages, self._read = [], 0
                    if not await sit(shell, table):
                        dialogue.back()
                        continue
                case Scene(passages, fresh, paced):
                    if fresh:
                        self._passages, self._read = [], 0
                    self._passages += passages
                    self._paced = paced
                case Page(title, sections, markdown):
                    page = pages.markdown(markdown) if markdown else pages.sections(sections)
                    await shell.show(Reader([(title, page)]))
                case Notice(heading, text):
                    await tell(shell, heading, text)
            dialogue.go_on()

    async def _ask(self, prompt: Prompt) -> None:
        if prompt.kind == "settings":
            await self.shell.show(SettingsScreen(self.shell.settings))
            self.dialogue.back()
            return
        picked = (0, True) if prompt.is_writing else await self._choose(prompt)
        if picked is None:
            self.dialogue.back()
            return
        pick, wording = picked
        if wording or prompt.choices[pick].stops_for_words:
            await self._write(prompt, pick)
            return
        try:
            self.dialogue.answer(pick)
        except Refused as refusal:
            await tell(self.shell, "That can't be done", str(refusal))

    async def _choose(self, prompt: Prompt) -> tuple[int, bool] | None:
        """The pick, and whether the player has asked to put it in their own words."""
        labels = [choice.label for choice in prompt.choices]
        cursor = prompt.draft.pick if prompt.draft else prompt.default
        if prompt.background is not None:
            pick = await self._in_the_club(prompt, labels, cursor)
            return None if pick is None else (pick, False)
        screen = Title(labels) if prompt.kind == "title" else None
        worded = [row for row, choice in enumerate(prompt.choices) if choice.limit]
        cursor = self._cursors.pop(prompt.question, cursor)
        choose = screen or Choose(prompt.question, labels, cursor, prompt.note, worded=worded)
        if (pick := await self.shell.show(choose)) is None:
            return None
        if prompt.kind == "rivals" and pick != prompt.default:
            self._cursors[prompt.question] = pick
        return pick, choose.wording

    async def _in_the_club(self, prompt: Prompt, labels: list[Label], cursor: int) -> int | None:
        from expedition.tui.screens.club import LOOK_UP, ClubScene

        while True:
            scene = ClubScene(
                self._passages,
                prompt.question,
                labels,
                cursor,
                prompt.note,
                read=self._read,
                paced=self._paced,
            )
            pick = await self.shell.show(scene)
            self._read = scene.read
            if pick != LOOK_UP or prompt.background is None:
                return pick
            await self.shell.show(Reader([("Your career", pages.sections(prompt.background()))]))

    async def _write(self, prompt: Prompt, pick: int) -> None:
        dialogue, choice = self.dialogue, prompt.choices[pick]
        writing = Write(
            choice.asks or prompt.question,
            lambda words: dialogue.answer(pick, words),
            prompt.draft.words if prompt.draft else "",
            prompt.note if prompt.is_writing else "Type your own, or press Enter for this.",
            choice.ready,
            limit=choice.limit,
            keep=lambda words: dialogue.keep(pick, words),
        )
        if await self.shell.show(writing) is None and prompt.is_writing:
            dialogue.back()


async def tell(shell: Shell, heading: str, note: str) -> None:
    await shell.show(Choose(heading, [Label("Very well")], note=note))


async def sit(shell: Shell, table: "Table") -> bool:
    """Play or watch, and read the paper. True if the expedition was seen to its end."""
    from expedition.flows.sitting import Sitting
    from expedition.tui.screens.play import Play
    from expedition.tui.screens.watch import Watch

    sitting = Sitting.at_one_keyboard(table)
    screen = Play(sitting) if table.seats else Watch(sitting)
    shell.playing = screen.playing if isinstance(screen, Play) else None
    # Searching the modules and the scenario for garbage would hold up the odd key by 100 ms.
    gc.freeze()
    try:
        if ended := await shell.show(screen):
            await _read_the_paper(shell, sitting)
    finally:
        # What was garbage already is frozen with the rest, and is collected after this.
        gc.unfreeze()
        shell.keep()
        shell.playing = None
        sitting.get_up()
    return ended


async def _read_the_paper(shell: Shell, sitting: "Sitting") -> None:
    """An ending that could not be saved is held on to until it has been, or is given up."""
    from expedition.tui.screens.paper import paper_screen

    table, records = sitting.table, sitting.records
    while True:
        paper = paper_screen(records.front_page(), records.scores())
        paper.trouble = table.trouble
        await shell.show(paper)
        if table.trouble:
            table.save()
        if not table.trouble:
            return
        given_up = await shell.show(LeaveUnsaved(table.trouble))
        if given_up:
            return
