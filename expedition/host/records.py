"""Everything that can be looked up during a game or after it. Reading changes nothing."""

from msgspec import structs

from expedition.engine.phases import Phase
from expedition.engine.rules.ceremonies import winners
from expedition.engine.view import View
from expedition.host import affairs, recap, reports, secrecy
from expedition.host.affairs import Score, Section
from expedition.host.news import Beat, News
from expedition.host.proceedings import Proceedings
from expedition.host.replay import replay_command
from expedition.narration.paper import FrontPage, front_page
from expedition.narration.paper.memoir import Memoir, memoir
from expedition.narration.paragraph import Paragraph


class Records:
    def __init__(self, table: Proceedings) -> None:
        self._table, self._campaign = table, table.campaign

    def story(self) -> list[Paragraph]:
        return [self._readable(p) for p in self._campaign.story if not p.logged]

    @property
    def unread(self) -> int:
        """How many paragraphs at the end of the story had not been seen at the last `keep`."""
        return self._campaign.unread

    def as_told(self, news: News) -> News:
        """Without what is left to the dice log, or is one person's secret in company."""
        return [
            Beat(self._readable(item.paragraph), item.view) if isinstance(item, Beat) else item
            for item in news
            if not (isinstance(item, Beat) and item.paragraph.logged)
        ]

    def dice_log(self) -> list[Paragraph]:
        """Every roll and score, oldest first, whether or not the story has it too."""
        return [self._readable(p) for p in self._campaign.story if p.in_log]

    def recap(self) -> list[Paragraph]:
        """A few lines for a player who has been away."""
        game = self._table.game
        if game.decision is None:
            return []
        alone = self._campaign.state.setup.persons == 1
        return recap.previously(self._campaign, game.view(0 if alone else None))

    def last_scene(self, most: int = 6) -> list[Paragraph]:
        # A talk is private, but can't be answered by somebody who has forgotten it.
        readers = (None, 0) if self._campaign.state.phase is Phase.TALK else (None,)
        return [paragraph for paragraph in self.story() if paragraph.to in readers][-most:]

    def sheets(self, view: View) -> list[reports.SheetPage]:
        table = self._table
        if table.shared and view.house and not view.desire:
            # In company, not even the decider's own curios are listed.
            view = structs.replace(view, seat=None)
        return reports.sheet_pages(table.narrator, view, reminders=table.settings.reminders)

    def affairs(self, view: View) -> list[Section]:
        """What is held, who the cast are and what is unresolved."""
        if self._table.shared:
            view = self._table.game.view(None)
        return affairs.sections(view, reminders=self._table.settings.reminders)

    def scores(self) -> list[Score]:
        """Each member's Acclaim by source, the highest first."""
        return affairs.scores(self._campaign.state.members, self._campaign.memory.ledger)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self._campaign.state.members)

    def memoir(self) -> Memoir:
        return memoir(
            self._table.narrator, self._campaign.story, replay=replay_command(self._campaign)
        )

    def chapters(self, read: list[Paragraph]) -> Memoir:
        """So much of the story as has been read, edited."""
        return memoir(self._table.narrator, read, edited=True)

    def front_page(self) -> FrontPage:
        return front_page(self._table.narrator)

    def _readable(self, paragraph: Paragraph) -> Paragraph:
        if paragraph.to is None or not self._table.shared:
            return paragraph
        return secrecy.veiled(paragraph, self._campaign.state.members[paragraph.to].short)
