"""Everything that can be looked up during a game or after it. Reading changes nothing."""

from msgspec import structs

from expedition.engine.phases import Phase
from expedition.engine.rules.ceremonies import winners
from expedition.engine.view import View
from expedition.host import affairs, recap, reports, secrecy
from expedition.host.affairs import Score
from expedition.host.asking import Section
from expedition.host.replay import replay_command
from expedition.host.running import RunningGame
from expedition.narration.paper import FrontPage, front_page
from expedition.narration.paper.memoir import Memoir, memoir
from expedition.narration.paragraph import Paragraph, Style


class Records:
    """As they may be shown on a screen that has these `readers`."""

    def __init__(self, running: RunningGame, readers: secrecy.Readers) -> None:
        self._running, self._campaign, self._readers = running, running.campaign, readers
        self._names = [member.short for member in running.campaign.state.members]

    def story(self) -> list[Paragraph]:
        return [self._readable(p) for p in self._campaign.story if not p.logged]

    def view(self) -> View:
        """A lone reader's own, or else an onlooker's."""
        readers = list(self._readers)
        return self._running.game.view(readers[0] if len(readers) == 1 else None)

    @property
    def unread(self) -> int:
        """How many paragraphs at the end of the story had not been seen at the last `keep`."""
        return self._campaign.unread

    def dice_log(self) -> list[Paragraph]:
        """Every roll and score, oldest first, whether or not the story has it too."""
        return [self._readable(p) for p in self._campaign.story if p.in_log]

    def recap(self) -> list[Paragraph]:
        """A few lines for a player who has been away."""
        if self._running.game.decision is None:
            return []
        notices = [Paragraph(Style.LESSON, text) for text in [self._campaign.notice] if text]
        return recap.previously(self._campaign, self.view()) + notices

    def last_scene(self, most: int = 6) -> list[Paragraph]:
        # A talk is private, but can't be answered by somebody who has forgotten it.
        readers = (None, 0) if self._campaign.state.phase is Phase.TALK else (None,)
        return [paragraph for paragraph in self.story() if paragraph.to in readers][-most:]

    def sheets(self, view: View) -> list[reports.SheetPage]:
        running = self._running
        if view.ruleset.things and not view.desire and view.seat not in self._readers:
            # In company, not even the decider's own curios are listed.
            view = structs.replace(view, seat=None)
        return reports.sheet_pages(running.narrator, view, reminders=running.settings.reminders)

    def affairs(self, view: View) -> list[Section]:
        """What is held, who the cast are and what is unresolved."""
        if view.seat not in self._readers:
            view = structs.replace(view, seat=None)
        return affairs.sections(view, reminders=self._running.settings.reminders)

    def scores(self) -> list[Score]:
        """Each member's Acclaim by source, the highest first."""
        return affairs.scores(self._campaign.state.members, self._campaign.memory.ledger)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self._campaign.state.members)

    @property
    def seed_note(self) -> str:
        seed, command = self._campaign.state.setup.seed, replay_command(self._campaign)
        return f"Seed {seed}. To replay it: {command}"

    def memoir(self) -> Memoir:
        story = list(map(self._readable, self._campaign.story))
        return memoir(self._running.narrator, story, replay=replay_command(self._campaign))

    def chapters(self, read: list[Paragraph]) -> Memoir:
        """So much of the story as has been read, edited."""
        return memoir(self._running.narrator, read, edited=True)

    def front_page(self) -> FrontPage:
        return front_page(self._running.narrator)

    def _readable(self, paragraph: Paragraph) -> Paragraph:
        return secrecy.paragraph_for(self._readers, paragraph, self._names)
