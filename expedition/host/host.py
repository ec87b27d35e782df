"""The one object that a front end plays through."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from expedition.content import limits
from expedition.content.text import clean
from expedition.engine import moves as m
from expedition.engine.events import Adjourned, Event
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host import lessons, secrecy
from expedition.host.asker import Asker
from expedition.host.autosave import Autosave, career_command, content_met, resume_command
from expedition.host.campaign import Campaign
from expedition.host.clock import Clock, Hourglass
from expedition.host.draft import Draft
from expedition.host.news import Beat, News
from expedition.host.proceedings import Proceedings
from expedition.host.prompts import Prompt
from expedition.host.records import Records
from expedition.host.seating import Refused
from expedition.host.undoing import Earlier, Trail, why_final
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.offers import Offer
from expedition.narration.paragraph import Paragraph, Style
from expedition.storage.saves import career_of
from expedition.storage.seen import Seen
from expedition.storage.settings import Settings

_Step = Callable[[], tuple[News, Prompt | None]]  # a move, and the play up to the next prompt


class Farewell(NamedTuple):
    text: str  # how to come back, or what went wrong
    exit_code: int  # 1 if play has been lost


class Host:
    """Plays the rivals' seats and stops at each person's decision, which is `prompt`.

    `prompt` is None once the expedition has ended. Whatever a front end is handed may be shown
    to everybody at the keyboard, `private_view` and `secrets` apart. `campaign`, `manner`,
    `autosave`, `game` and `narrator` are for saves and tests, and no front end reaches them.
    """

    def __init__(self, campaign: Campaign, autosave: Autosave | None = None) -> None:
        self.campaign, self.autosave, self.manner = campaign, autosave, campaign.manner
        self._table = Proceedings(campaign)
        self._asker = Asker(self._table)
        self.records = Records(self._table)
        self.seed = campaign.state.setup.seed
        self.title = campaign.scenario.title
        self.names = [member.short for member in campaign.state.members]
        self.persons = range(campaign.state.setup.persons)
        self.prompt: Prompt | None = None
        self.hourglass = Hourglass(None, Clock.TURNS)
        self._begun = self._resuming = False
        self._trail = Trail()
        # A front end that turns this off shows a move first, and must `save` before the next.
        self.saves_each_move = True

    @property
    def game(self) -> Game:
        return self._table.game

    @property
    def narrator(self) -> Narrator:
        return self._table.narrator

    # Who is listening

    def prefer(self, settings: Settings) -> None:
        """Call this before `begin`, and again whenever the settings change."""
        before, self._table.settings = self._table.settings, settings
        # A change made in the middle of a campaign overrides what it was started with.
        if self._begun and settings.clock != before.clock:
            self.manner.clock = None
        talk_counts = settings.talk != before.talk if self._begun else not self.manner.seeded
        if talk_counts:
            self.set_talk(Detail.named(settings.talk))
        self.hourglass.clock = self.clock
        if self.prompt is not None:
            self.prompt = self._asker.prompt(insist=not self.prompt.routine)

    def set_talk(self, talk: Detail) -> None:
        if not self.manner.brisk:
            self.narrator.detail = talk

    def seat_a_program(self) -> None:
        """A program keeps its seats' secrets apart for itself, and is asked and told everything."""
        self._table.shared = False
        self._table.settings = Settings(verdicts=True, ask_everything=True)

    # What there is to show

    @property
    def shared(self) -> bool:
        """Whether several people read one screen."""
        return self._table.shared

    @property
    def clock(self) -> Clock:
        return self.manner.clock or Clock(self._table.settings.clock)

    @property
    def is_new(self) -> bool:
        return self.game.state.phase is Phase.OPENING

    @property
    def is_demo(self) -> bool:
        return self.manner.brisk

    @property
    def view(self) -> View:
        return self.game.view(None) if self.shared else self.private_view

    @property
    def private_view(self) -> View:
        """The deciding person's, secrets and all; or the one person's; or an onlooker's."""
        if self.prompt is None:
            return self.game.view(0 if len(self.persons) == 1 else None)
        return self.game.view(self.prompt.seat) if self.shared else self.prompt.view

    @property
    def secrets(self) -> list[str]:
        moves = self.prompt.decision.moves if self.prompt else []
        return secrecy.secrets(self.private_view, self.campaign, moves)

    @property
    def is_secret(self) -> bool:
        """Whether the others must not see this decision, or how it is answered."""
        return self.shared and self.prompt is not None and secrecy.is_secret(self.prompt)

    @property
    def curtain(self) -> str:
        """A notice that a key must dismiss before the decision is shown and the sand runs."""
        if self.prompt is None:
            return ""
        name, tale = self.prompt.view.me.short, self.prompt.view.tale
        if self.is_secret:
            return secrecy.look_away(self.prompt)
        if self.prompt.kind is not Phase.TELLING or self.clock is Clock.TURNS:
            return ""
        if self._resuming:
            return "The hourglass is on its side. Press Enter when you are ready."
        turning = tale is not None and not tale.told and not tale.embellished
        waits = turning and (self.shared or self._table.settings.pause)
        return f"{name}'s hand is on the table. Enter turns the hourglass." if waits else ""

    @property
    def draft(self) -> Draft:
        return self.campaign.draft

    def hint(self) -> tuple[int, str]:
        """What a master would pick, and why."""
        return self._asker.hint(self._asked(), self.hourglass.spent)

    def add_to(self, seen: Seen) -> None:
        """Note what this game has met, so that the next can differ."""
        seen.add(content_met(self.game.state), self.campaign.memory.used)

    # Moves. Each completes, or leaves the game and the save as they were.

    def begin(self) -> News:
        """Start, or take up where the save left off."""
        self._begun = True
        if self.is_new:
            return self._transact(self._after(self._table.start))
        self.prompt = self._asker.prompt()
        self._mend_bookmarks()
        self._turn_hourglass()
        self._resuming = True
        return []

    def answer(self, pick: int, words: str | None = None, seconds: float | None = None) -> News:
        """Take one of the prompt's choices, in its ready words or the player's own.

        The time taken is read from `hourglass`, unless it is given.
        """
        prompt, words = self._asked(), clean(words or "")
        if not 0 <= pick < len(prompt.choices):
            raise Refused(f"Pick a move from 0 to {len(prompt.choices) - 1}.")
        if seconds is None and self.hourglass.is_out:
            return self.run_out(words=words)
        seconds = self.hourglass.spent if seconds is None else seconds
        choice = prompt.choices[pick]
        if isinstance(choice.move, m.Adjourn) and not words:
            # Not made as a move, so that a night's break changes no word of what follows.
            return self._transact(self._after(lambda: self._table.reporter.witness(Adjourned())))
        offer = choice.worded(words)
        move = structs.replace(choice.move, seconds=int(seconds), typed=bool(words))
        draft = Draft(seconds=seconds, words=words.removeprefix(choice.offer.opening).strip())
        return self._transact(self._after(lambda: self._table.make(move, offer)), draft)

    def let_pass(self) -> News:
        """Take the default on the player's behalf, as a front end does at a routine prompt."""
        prompt = self._asked()
        choice = prompt.choices[prompt.default]
        return self._transact(
            self._after(lambda: self._table.make(choice.move, choice.offer)), Draft(), chosen=False
        )

    def run_out(self, seconds: float | None = None, words: str = "") -> News:
        """The sand has ended in real time. Words being written are heard, but too late."""
        seat, spent = self._asked().seat, self.hourglass.spent + 1 if seconds is None else seconds

        def too_late() -> None:
            if heard := clean(words)[: limits.TELLING_LENGTH]:
                self._table.reporter.add(Paragraph(Style.MEMBER, heard, seat, "too late"))
            self._table.make(m.RunOut(seconds=int(spent)), Offer())

        return self._transact(self._after(too_late))

    @property
    def can_undo(self) -> bool:
        return bool(self._trail)

    def undo(self) -> int:
        """Take back the last choice. Returns how many paragraphs have left the end of the story."""
        checkpoint, draft = self._trail.step_back()
        unsaid = sum(not p.logged for p in self.campaign.story[checkpoint.paragraphs :])
        self._table.go_back(checkpoint)
        # Time spent in thought stays spent, or undoing would stop the clock.
        draft.seconds += self.hourglass.spent
        self.campaign.draft, self.campaign.unread = draft, 0
        self.prompt = self._asker.prompt(insist=True)
        self._turn_hourglass()
        self.save()
        return unsaid

    def _asked(self) -> Prompt:
        if self.prompt is None:
            raise Refused("The expedition is over.")
        return self.prompt

    def _after(self, act: Callable[[], None]) -> _Step:
        def step() -> tuple[News, Prompt | None]:
            act()
            return self._play_on()

        return step

    def _transact(self, step: _Step, draft: Draft | None = None, *, chosen: bool = True) -> News:
        """With the `draft` that it was made from, the step is a choice that might be undone."""
        table, asked = self._table, self.prompt
        checkpoint, dice = table.checkpoint(), table.game.chair.dice.position
        saving = False
        try:
            news, self.prompt = step()
            # What passes unasked would pass the same way again, so it is not worth a write.
            worth = chosen or self.prompt is None or not self.prompt.routine
            if saving := worth and self.saves_each_move:
                self.save()
        except BaseException:
            table.go_back(checkpoint)
            self.prompt = asked
            if saving:
                # The fault may have come after the write.
                with suppress(Exception):
                    self.save()
            raise
        if asked and draft:
            events = [item for item in news if isinstance(item, Event)]
            final = why_final(events, asked.seat, rolled=table.game.chair.dice.position != dice)
            # What passed unasked is returned to only if the player made no choice of their own.
            returnable = chosen or (asked.routine and not self._trail)
            self._trail.step_on(Earlier(checkpoint, draft) if returnable else None, final)
        else:
            self._trail = Trail()
        self._turn_hourglass()
        return self.records.as_told(news)

    def _play_on(self) -> tuple[News, Prompt | None]:
        table, campaign = self._table, self.campaign
        while (decision := table.game.decision) and (move := self._asker.unasked(decision)):
            table.make(move, table.offers(decision).of(move))
        prompt = self._asker.prompt()
        teaching = prompt if self.manner.teach else None
        taught = self.manner.taught
        if teaching and (lesson := lessons.next_lesson(teaching, taught, shared=self.shared)):
            table.reporter.add(Paragraph(Style.LESSON, lesson))
        news = table.reporter.take()
        campaign.story += [item.paragraph for item in news if isinstance(item, Beat)]
        campaign.draft, campaign.unread = Draft(), 0
        return news, prompt

    def _turn_hourglass(self) -> None:
        view = self.prompt.view if self.prompt else None
        self.hourglass, self._resuming = Hourglass(view, self.clock, self.draft.seconds), False

    def _mend_bookmarks(self) -> None:
        """A draft or a reading place that is out of range is no reason to refuse a campaign."""
        campaign, draft = self.campaign, self.campaign.draft
        campaign.unread = min(max(0, campaign.unread), len(self.records.story()))
        draft.mend()
        choices = self.prompt.choices if self.prompt else []
        if draft.choice not in [pick for pick, choice in enumerate(choices) if choice.limit]:
            draft.choice = None

    # Saving

    @property
    def is_kept(self) -> bool:
        """False for a demo, a watched game and `--no-save`."""
        return self.autosave is not None

    @property
    def first_chapter(self) -> Path | None:
        """The save, once it is a lone player's finished campaign that is part of no career."""
        if self.autosave is None or self.game.decision or len(self.persons) != 1 or self.is_new:
            return None
        return None if career_of(self.autosave.path) else self.autosave.path

    @property
    def trouble(self) -> str:
        """Why play is unsaved, for as long as it is."""
        return self.autosave.trouble if self.autosave else ""

    def keep(self, words: str = "", choice: int | None = None, unread: int = 0) -> None:
        """Save everything, down to the half-typed word, the running sand and the reading place."""
        if self.prompt is not None:
            self.campaign.draft = Draft(seconds=self.hourglass.spent, words=words, choice=choice)
            self.campaign.unread = unread
        self.save()

    def save(self) -> None:
        if self.autosave is not None and not self.is_new:
            self.campaign.draft.mend()
            self._table.mark_positions()
            self.autosave.write(self.campaign)

    def close(self) -> Farewell:
        """Try once more if play is unsaved, and let go of the file."""
        first_chapter, autosave, self.autosave = self.first_chapter, self.autosave, None
        if autosave is None:
            return Farewell("", 0)
        autosave.close(self.campaign)
        if autosave.failure:
            return Farewell(autosave.failure, 1)
        if first_chapter is not None:
            command = career_command(autosave.folder, autosave.path)
            return Farewell(f"To make this the first chapter of a career: {command}", 0)
        command = autosave.command or resume_command(autosave.folder, autosave.path)
        return Farewell(f"Saved. To go on: {command}" if self.prompt else "", 0)
