"""Which decisions are put to a person, with which moves, and what advice they can have."""

from dataclasses import replace

from msgspec import structs

from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.view import View
from expedition.host import brisk, lessons, secrecy
from expedition.host.affairs import whereabouts
from expedition.host.proceedings import Proceedings
from expedition.host.prompts import KINDS, Prompt, Wording, build_prompt, is_routine
from expedition.rivals.advice import advise
from expedition.rivals.default import default_move
from expedition.rivals.suspicion import thing_named


class Asker:
    def __init__(self, table: Proceedings) -> None:
        self._table, self._terse = table, table.campaign.manner.brisk

    def unasked(self, decision: Decision) -> m.Move | None:
        """A rival's move, or the default of what a demo has no time for."""
        table, manner = self._table, self._table.campaign.manner
        rival = table.rivals.get(decision.seat)
        if not rival and not self._terse:
            return None
        view = table.game.view(decision.seat)
        if rival:
            if manner.teach:
                decision = lessons.staged(decision, view, manner.taught, demo=self._terse)
            if self._terse:
                decision = brisk.for_a_rival(decision, view, manner.taught)
            return rival.decide(decision, view)
        decision = brisk.for_the_visitor(decision, view)
        default = default_move(decision, view)
        matters = KINDS[decision.kind].in_demo and not is_routine(decision, view, default)
        return None if matters else default

    def prompt(self, *, insist: bool = False) -> Prompt | None:
        """With `insist`, it is not routine however little it matters."""
        table, settings = self._table, self._table.settings
        if table.game.decision is None:
            return None
        decision = table.game.decision
        view = table.game.view(decision.seat)
        if table.shared:
            view = secrecy.in_company(view, table.game.view(None))
            decision = secrecy.poker_faced(decision)
        if self._terse:
            decision = brisk.for_the_visitor(decision, view)
        default = self._default(decision, view)
        wording = Wording(self._terse, settings.verdicts, table.shared)
        offers = table.offers(decision)
        if view.dilemma is not None:
            worded = structs.replace(view.dilemma, question=offers.question(view.dilemma))
            view = structs.replace(view, dilemma=worded)
        prompt = build_prompt(decision, view, default, offers, table.campaign, wording)
        insist = insist or decision.kind == table.campaign.memory.past.stops_for
        passes = not (insist or settings.ask_everything) and is_routine(decision, view, default)
        return replace(prompt, routine=passes, number=table.game.state.decisions)

    def hint(self, prompt: Prompt, seconds: float) -> tuple[int, str]:
        tale = prompt.view.tale
        if tale and tale.produced and self._table.settings.reminders:
            id = tale.produced.thing
            true = thing_named(prompt.view, id).holder == tale.teller
            return prompt.index(m.Pass() if true else m.Challenge()), whereabouts(prompt.view, id)
        move, because = advise(prompt.decision, prompt.view, int(seconds))
        return prompt.index(move), because

    def _default(self, decision: Decision, view: View) -> m.Move:
        if self._table.shared:
            # Enter produces only what is really held, and the others would know it.
            moves = [move for move in decision.moves if not isinstance(move, m.Produce)]
            decision = decision._replace(moves=moves)
        return default_move(decision, view).bare()
