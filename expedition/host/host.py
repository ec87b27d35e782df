"""The one object that a front end plays through."""

from msgspec import structs

from expedition.content import limits
from expedition.content.loading import lounge
from expedition.content.text import clean
from expedition.engine import moves as m
from expedition.engine.events import Adjourned
from expedition.engine.game import Decision, Game
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host import brisk, lessons
from expedition.host.autosave import Autosave, resume_command
from expedition.host.campaign import Campaign, Draft
from expedition.host.news import Beat, News, Reporter
from expedition.host.prompts import Prompt, build_prompt
from expedition.host.seating import Refused
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.offers import Offer, Offers
from expedition.narration.paper import FrontPage, front_page
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scenes import narrate
from expedition.rivals.rival import Rival


class Host:
    """Plays the rivals' seats and stops at each person's decision, which is `prompt`.

    `prompt` is None once the expedition has ended.
    """

    def __init__(self, campaign: Campaign, autosave: Autosave | None = None) -> None:
        self.campaign, self.autosave, self.manner = campaign, autosave, campaign.manner
        self.game = Game.restore(campaign.scenario, campaign.state)
        state = campaign.state = self.game.state
        self.game.prompter = self._words_for_only_move
        self.persons = range(state.setup.persons)
        self.narrator = Narrator(campaign.scenario, lounge(), state, campaign.memory)
        self.narrator.detail = Detail.SKETCH if self.manner.brisk else Detail.USUAL
        self.rivals = {
            seat: Rival(
                sheet.temperament,
                self.manner.skill,
                state.setup.seed,
                seat,
                campaign.rivals.get(seat, 0),
            )
            for seat, sheet in enumerate(state.setup.sheets)
            if seat not in self.persons
        }
        self.prompt: Prompt | None = None
        self._reporter = Reporter(self.game, self.narrator, narrate)

    @property
    def is_new(self) -> bool:
        return self.game.state.phase is Phase.OPENING

    @property
    def view(self) -> View:
        """The deciding person's, or the one person's, or else an onlooker's."""
        if self.prompt is not None:
            return self.prompt.view
        return self.game.view(0 if len(self.persons) == 1 else None)

    @property
    def trouble(self) -> str:
        """Why the campaign could not be saved, if it could not."""
        return self.autosave.trouble if self.autosave else ""

    @property
    def farewell(self) -> str:
        """How to come back, if there is anything to come back to."""
        if self.autosave is None or self.prompt is None:
            return ""
        command = resume_command(self.autosave.folder, self.autosave.path)
        return self.autosave.failure or f"Saved. To go on: {command}"

    def front_page(self) -> FrontPage:
        return front_page(self.narrator)

    def set_talk(self, talk: Detail) -> None:
        if not self.manner.brisk:
            self.narrator.detail = talk

    def begin(self) -> News:
        """Start, or take up where the save left off."""
        if self.is_new:
            self.game.start(self._reporter.witness)
            return self._play_on()
        self.prompt = self._prompt(self.game.decision) if self.game.decision else None
        self._mend_bookmarks()
        return []

    def public_prompt(self, prompt: Prompt) -> Prompt:
        """The same choices in the same order, worded without the decider's Desire or study."""
        view = structs.replace(prompt.view, desire="", stages=self.game.view(None).stages)
        offers = Offers(self.narrator, prompt.decision)
        return build_prompt(prompt.decision, view, offers, self.campaign.scenario)

    def answer(self, pick: int, words: str | None = None, seconds: float = 0) -> News:
        """Take one of the prompt's choices, in its ready words or the player's own."""
        prompt = self.prompt
        if prompt is None:
            raise Refused("The expedition is over.")
        if not 0 <= pick < len(prompt.choices):
            raise Refused(f"Pick a move from 0 to {len(prompt.choices) - 1}.")
        choice = prompt.choices[pick]
        move, offer = structs.replace(choice.move, seconds=int(seconds)), choice.offer
        if words := clean(words or ""):
            if not choice.limit:
                raise Refused("That move takes no words.")
            if len(words) > choice.limit:
                raise Refused(
                    f"The limit here is {choice.limit:,} characters, and that has {len(words):,}."
                )
            move = structs.replace(move, typed=True)
            offer = Offer(words, keys=offer.keys if offer.opening else ())
        if isinstance(move, m.Adjourn):
            # Not made as a move, so that a night's break changes no word of what follows.
            self._reporter.witness(Adjourned())
        else:
            self._apply(move, offer)
        return self._play_on()

    def run_out(self, seconds: float, words: str = "") -> News:
        """The sand has ended in real time. Words being written are heard, but too late."""
        if self.prompt is not None and (words := clean(words)[: limits.TELLING_LENGTH]):
            self._reporter.add(Paragraph(Style.MEMBER, words, self.prompt.seat, "too late"))
        self._apply(m.RunOut(seconds=int(seconds)), Offer())
        return self._play_on()

    def save(self) -> None:
        if self.autosave is None or self.is_new:
            return
        self.campaign.draft.mend()
        self.game.mark_positions()
        self.campaign.rivals = {seat: rival.position for seat, rival in self.rivals.items()}
        self.autosave.write(self.campaign)

    def close(self) -> None:
        """Let go of the save. Call `save` first if the draft has changed."""
        if self.autosave is not None:
            self.autosave.close(self.campaign)
            self.autosave = None

    def _mend_bookmarks(self) -> None:
        """A draft or a reading place that is out of range is no reason to refuse a campaign."""
        campaign, draft = self.campaign, self.campaign.draft
        campaign.unread = min(max(0, campaign.unread), len(campaign.story))
        draft.mend()
        choices = self.prompt.choices if self.prompt else []
        if draft.choice not in [pick for pick, choice in enumerate(choices) if choice.limit]:
            draft.choice = None

    def _apply(self, move: m.Move, offer: Offer) -> None:
        self.narrator.book.use(offer.keys, offer.recalls)
        self.game.apply(structs.replace(move, words=offer.words), self._reporter.witness)

    def _words_for_only_move(self, decision: Decision) -> str:
        offer = Offers(self.narrator, decision).of(decision.moves[0])
        self.narrator.book.use(offer.keys, offer.recalls)
        return offer.words

    def _play_on(self) -> News:
        while (decision := self.game.decision) and (move := self._unasked(decision)):
            self._apply(move, Offers(self.narrator, decision).of(move))
        self.prompt = self._prompt(decision) if decision else None
        if self.prompt and self.manner.teach:
            self._teach(self.prompt)
        news = self._reporter.take()
        self.campaign.story += [item.paragraph for item in news if isinstance(item, Beat)]
        self.campaign.draft, self.campaign.unread = Draft(), 0
        self.save()
        return news

    def _unasked(self, decision: Decision) -> m.Move | None:
        if decision.seat in self.rivals:
            return self.rivals[decision.seat].decide(decision, self.game.view(decision.seat))
        if self.manner.brisk:
            return brisk.taken_unasked(decision, self.game.view(decision.seat))
        return None

    def _prompt(self, decision: Decision) -> Prompt:
        view = self.game.view(decision.seat)
        if self.manner.brisk:
            decision = decision._replace(moves=brisk.worth_offering(decision, view))
        prompt = build_prompt(
            decision, view, Offers(self.narrator, decision), self.campaign.scenario
        )
        return brisk.terse(prompt) if self.manner.brisk else prompt

    def _teach(self, prompt: Prompt) -> None:
        if lesson := lessons.next_lesson(prompt, self.manner.taught):
            self._reporter.add(Paragraph(Style.LESSON, lesson))
