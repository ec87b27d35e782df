"""A person's place at the table: what they are asked, with which moves, and what they know."""

import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host import secrecy, staging
from expedition.host.affairs import whereabouts
from expedition.host.prompts import TablePrompt, Wording, build_prompt, is_routine
from expedition.host.running import RunningGame
from expedition.rivals.advice import advise
from expedition.rivals.default import default_move
from expedition.rivals.suspicion import thing_named

ANY_CHANCE = "!"  # awaited in place of a move's key, it stops at the next routine question


@dataclass(frozen=True)
class Question:
    """A decision as it is put to one seat. Most pass unasked, so it is worded only on demand."""

    running: RunningGame
    decision: Decision
    view: View
    overlooked: bool
    default: m.Move
    routine: bool  # not worth stopping for
    id: int

    @classmethod
    def of(cls, running: RunningGame, decision: Decision, *, overlooked: bool) -> "Question":
        game, campaign = running.game, running.campaign
        view = game.view(decision.seat)
        if overlooked:
            view, decision = secrecy.in_company(view, game.view(None), decision)
        if view.ruleset.demo:
            decision = staging.for_the_visitor(decision, view)
        # Enter produces only what is really held, and the others would know it.
        default = default_move(secrecy.empty_handed(decision) if overlooked else decision, view)
        insists = running.settings.ask_everything and not view.ruleset.demo
        begun = bool(campaign.draft.words)  # a question with words typed for it is never passed
        routine = not (insists or begun) and is_routine(decision, view, default.bare())
        # An undo returns to the same id, but another choice from there leads to another.
        last_said = [paragraph.text for paragraph in campaign.story[-3:] if paragraph.to is None]
        situation = repr((decision.seat, decision.kind, last_said)).encode()
        id = game.state.decisions << 16 | zlib.crc32(situation) & 0xFFFF
        return cls(running, decision, view, overlooked, default.bare(), routine, id)

    @cached_property
    def prompt(self) -> TablePrompt:
        running, view = self.running, self.view
        campaign, offers = running.campaign, running.offers(self.decision)
        if view.dilemma is not None:
            worded = structs.replace(view.dilemma, question=offers.question(view.dilemma))
            view = structs.replace(view, dilemma=worded)
        wording = Wording(view.ruleset.demo, running.settings.verdicts, self.overlooked)
        prompt = build_prompt(self.decision, view, self.default, offers, campaign, wording)
        secret = self.overlooked and self.decision.kind is Phase.WAGER
        return replace(prompt, routine=self.routine, id=self.id, secret=secret)

    def advice(self, seconds: float, *, aloud: bool) -> tuple[int, str]:
        """What a master would pick, and why. Given `aloud`, it knows nothing of who holds what."""
        decision, view, prompt = self.decision, self.prompt.view, self.prompt
        if view.tale and view.tale.produced and self.running.settings.reminders:
            id = view.tale.produced.thing
            true = thing_named(view, id).holder == view.tale.teller
            return prompt.index(m.Pass() if true else m.Challenge()), whereabouts(view, id)
        if aloud:
            decision, view = secrecy.empty_handed(decision), secrecy.without_holders(view)
        move, because = advise(decision, view, int(seconds))
        return prompt.index(move), because


class Held(NamedTuple):
    """An answer given ahead of its turn."""

    move: m.Move
    words: str


class Seat:
    def __init__(self, number: int, name: str) -> None:
        self.number, self.name = number, name
        self.overlooked = False  # others read its screen
        self.apart = False  # it has a screen of its own, so it can be asked along with others
        self.by_secretary = False  # its defaults are taken for it
        self.awaited: set[str] = set()  # the keys of moves to stop for, even if they are routine
        self.question: Question | None = None
        self.held: Held | None = None

    @property
    def is_asked(self) -> bool:
        return self.question is not None and self.held is None and not self.by_secretary

    def lets_pass(self) -> bool:
        """Whether its question is routine, and not a chance that it has been waiting for."""
        if (question := self.question) is None:
            return False
        if self.awaited:
            keys = {choice.label.key for choice in question.prompt.choices}
            if met := self.awaited & (keys | {ANY_CHANCE} if question.routine else keys):
                self.awaited -= met
                self.question = replace(question, routine=False)
                return False
        return question.routine
