"""Decisions that ask only for words, and how a player's own words are asked for."""

from collections.abc import Callable

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import (
    KINDS,
    Kind,
    declare,
    label,
)
from expedition.narration.wording import LEAD_INS

# A front end stops for the words of these, so that one stray key can't spend Acclaim.
WRITTEN: dict[type[m.Move], str] = {
    m.Flashback: "Which earlier adventure do you recall? It costs 1 Acclaim.",
    m.Interrupt: "What did they lack? It costs 1 Acclaim.",
    m.Invent: "What is the hazard called?",
}


def lead_in(move: m.Move, view: View) -> str:
    return LEAD_INS.get(view.phase if isinstance(move, m.Say) else type(move), "")


def asking_for_words(move: m.Move, label: Label) -> str:
    if isinstance(move, m.CallScene | m.Retort | m.Stress):
        return f"{label.text}, in your own words."
    if isinstance(move, m.Tell | m.TellFree):
        return "Finish it in your own words."
    if isinstance(move, m.Embellish):
        return "It was worse than that. How?"
    if isinstance(move, m.Pack):
        return f"What did you take, against {move.theme}?"
    if isinstance(move, m.Produce):
        return "How did it save the day?"
    return WRITTEN.get(type(move), "")


def _saying(question: str | Callable[[View], str], *, naming: bool = False) -> Kind:
    rule = "This changes no dice, but the Secretary writes it down and it may be quoted at you."
    return Kind(question=question, rule=rule, in_demo=False, naming=naming)


def _quirk(view: View) -> str:
    return f"What is {view.members[(view.me.seat + 1) % len(view.members)].short} known for?"


declare(Phase.DRINK, _saying("What are you drinking?", naming=True))
declare(Phase.QUIRK, _saying(_quirk))
declare(Phase.SITE_NAME, _saying("What was the site called?", naming=True))
declare(Phase.FIRST_TOAST, _saying("Propose a toast."))
declare(
    Phase.DETAIL,
    _saying("All is quiet. What small detail did you notice?"),
)
declare(Phase.EULOGY, _saying(lambda v: f"Say a few words for {v.members[v.mourned].short}."))
declare(Phase.ESCAPE, _saying("You won the wager. How did you get the party through?"))
declare(Phase.LAST_TOAST, _saying("The last toast is yours."))
declare(
    Phase.QUESTION,
    Kind(
        question="The Secretary's pen is raised. Your answer?",
        rule="The clock is stopped, and your answer goes in the Minutes. A boast may be held "
        "against you when a known hazard has its theme: face it with an extra die, or lose Regard.",
        in_demo=False,
    ),
)


@label.register
def _(move: m.Say, c: Context) -> Label:
    return Label(c.offer.words)


@label.register
def _(move: m.Boast, c: Context) -> Label:
    return Label(c.offer.words, move.theme)


@label.register
def _(move: m.Pass, c: Context) -> Label:
    declining = KINDS[c.view.phase].declining
    assert declining is not None, f"{c.view.phase} does not say what its Pass is called"
    return declining if isinstance(declining, Label) else declining(c.view)
