"""A demo asks only what matters in ten minutes, and asks it in few words."""

from dataclasses import replace

from expedition.content.terms import KIT, Rating
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.prompts import Choice, Prompt
from expedition.narration import wording
from expedition.rivals import odds
from expedition.rivals.default import default_move

_ASKED = frozenset(
    {
        *(Phase.ELECTION, Phase.LEGEND, Phase.ROUTE, Phase.CLAIM, Phase.STAT, Phase.TELLING),
        *(Phase.OBJECTION, Phase.INTERRUPTION, Phase.WAGER, Phase.PRESS),
    }
)
_QUESTIONS = {
    Phase.BACKING: "Who leads?",
    Phase.STAT: "How?",
    Phase.WAGER: "Your secret stake?",
}
# The Acclaim that an interruption must stand to cost its victim, to be worth stopping for
WORTH_INTERRUPTING = 1.0
MOST_STAKES = 5


def taken_unasked(decision: Decision, view: View) -> m.Move | None:
    default = default_move(decision, view)
    # Kit costs nothing and can only help.
    return None if _matters(decision, view) and not isinstance(default, m.BringKit) else default


def _matters(decision: Decision, view: View) -> bool:
    match decision.kind:
        case Phase.INTERRUPTION if view.me.alive:
            before, after, _ = odds.interruption_prospect(view)
            return before - after >= WORTH_INTERRUPTING
        case Phase.AID:
            return odds.aid_prospect(view)[0] > 0
        case Phase.BACKING:
            return view.leader is None
        case Phase.LOSS:
            return not any(view.me.pools[pool] for pool in KIT)
    return decision.kind in _ASKED


def worth_offering(decision: Decision, view: View) -> list[m.Move]:
    """Regard has no time to tell, and a saved descriptor has few hazards to be saved for."""
    default = default_move(decision, view).bare()

    def worth(move: m.Move) -> bool:
        if isinstance(move, m.NameStat) and not move.descriptor:
            return m.NameStat(move.stat, descriptor=True) not in decision.moves
        return not isinstance(move, m.FreeAct) and getattr(move, "stake", 0) <= MOST_STAKES

    return [move for move in decision.moves if move == default or worth(move)]


def terse(prompt: Prompt) -> Prompt:
    choices = [_terse(choice, prompt.view) for choice in prompt.choices]
    question = _QUESTIONS.get(prompt.kind, prompt.question)
    return replace(prompt, question=question, choices=choices, terse=True)


def _terse(choice: Choice, view: View) -> Choice:
    move, label = choice.move, choice.label._replace(about="", group=choice.label.group[:1])
    if isinstance(move, m.NameStat) and view.tale is not None:
        rating = view.tale.hazard.rating(move.stat)
        text = label.text if rating is Rating.APT else label.text.partition(",")[0]
        label = label._replace(text=text, detail=wording.RATINGS[rating], group=(), key="")
    elif isinstance(move, m.ChooseLegend):
        label = label._replace(detail="")
    elif isinstance(move, m.Back | m.Claim):
        label = label._replace(detail=label.detail.partition("; suits")[0])
    elif isinstance(move, m.Flashback):
        label = label._replace(detail="costs 1")
    elif isinstance(move, m.Stake):
        label = label._replace(detail=label.detail.removeprefix("about ").partition(" ")[0])
    return choice._replace(label=label)
