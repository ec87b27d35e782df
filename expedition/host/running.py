"""The parts of a game in play that change together, and a way to put them all back."""

from typing import NamedTuple

import msgspec
from msgspec import structs

from expedition.content.loading import lounge
from expedition.engine.game import Decision, Game
from expedition.engine.moves import Move
from expedition.engine.state import State
from expedition.host.campaign import Campaign, Draft
from expedition.host.news import Reporter
from expedition.narration.detail import Detail
from expedition.narration.memory import Memory
from expedition.narration.narrator import Narrator
from expedition.narration.offers import Offer, Offers
from expedition.narration.scenes import narrate
from expedition.rivals.rival import Rival
from expedition.storage.settings import Settings

_Changing = tuple[State, Memory, dict[int, int], list[str], Draft, int]


class Checkpoint(NamedTuple):
    """A campaign at one decision. The scenario never changes, and the story only grows."""

    encoded: bytes
    paragraphs: int


class RunningGame:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.settings = Settings()
        self._take_seats(Detail.SKETCH if campaign.state.setup.demo else Detail.USUAL)

    def _take_seats(self, detail: Detail) -> None:
        campaign, manner = self.campaign, self.campaign.manner
        self.game = Game.restore(campaign.scenario, campaign.state)
        self.game.prompter = self._words_for_only_move
        state = campaign.state = self.game.state
        self.narrator = Narrator(campaign.scenario, lounge(), state, campaign.memory)
        self.narrator.detail = detail
        seed, positions = state.setup.seed, campaign.rivals
        skills = (manner.skill, manner.skill.sharpened())
        self.rivals = {
            seat: Rival(
                sheet.temperament,
                skills[0 < seat <= manner.sharpened],
                seed,
                seat,
                positions.get(seat, 0),
            )
            for seat, sheet in enumerate(state.setup.sheets)
            if seat >= state.setup.persons
        }
        self.reporter = Reporter(self.game, self.narrator, narrate)

    def offers(self, decision: Decision) -> Offers:
        return Offers(self.narrator, decision)

    def start(self) -> None:
        self.game.start(self.reporter.witness)

    def make(self, move: Move, offer: Offer) -> None:
        self.narrator.book.use(offer.keys, offer.recalls)
        self.game.apply(structs.replace(move, words=offer.words), self.reporter.witness)

    def mark_positions(self) -> None:
        """Bring the campaign up to date with every stream of chance."""
        self.game.mark_positions()
        self.campaign.rivals = {seat: rival.position for seat, rival in self.rivals.items()}

    def checkpoint(self) -> Checkpoint:
        self.mark_positions()
        c = self.campaign
        # What earlier games used is large, and this game never changes it.
        memory = structs.replace(c.memory, earlier={})
        changing: _Changing = (c.state, memory, c.rivals, c.manner.taught, c.draft, c.unread)
        return Checkpoint(msgspec.msgpack.encode(changing), len(c.story))

    def go_back(self, checkpoint: Checkpoint) -> None:
        c, earlier = self.campaign, self.campaign.memory.earlier
        changing = msgspec.msgpack.decode(checkpoint.encoded, type=_Changing)
        c.state, c.memory, c.rivals, c.manner.taught, c.draft, c.unread = changing
        c.memory.earlier = earlier
        del c.story[checkpoint.paragraphs :]
        self._take_seats(self.narrator.detail)

    def _words_for_only_move(self, decision: Decision) -> str:
        offer = self.offers(decision).of(decision.moves[0])
        self.narrator.book.use(offer.keys, offer.recalls)
        return offer.words
