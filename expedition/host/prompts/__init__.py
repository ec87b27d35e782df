"""Wording a decision. Importing a module of labels registers them with `label`."""

from expedition.content import limits
from expedition.content.model import Scenario
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.prompts import hazard, journey, lounge
from expedition.host.prompts.choice import Choice, Context, Label, Prompt
from expedition.host.prompts.dispatch import label
from expedition.host.prompts.explanations import explain
from expedition.host.prompts.questions import WRITTEN, asking_for_words, lead_in, question
from expedition.narration.offers import Offers
from expedition.rivals.default import default_move

__all__ = ["Choice", "Label", "Prompt", "build_prompt", "hazard", "journey", "lounge"]

_NAMING = (Phase.DRINK, Phase.SITE_NAME, Phase.RESEARCH)


def build_prompt(
    decision: Decision,
    view: View,
    offers: Offers,
    scenario: Scenario,
    *,
    terse: bool = False,
    verdicts: bool = False,
) -> Prompt:
    asked, choices = question(view, terse=terse), []
    limit = limits.NAME_LENGTH if decision.kind in _NAMING else limits.TELLING_LENGTH
    for move in decision.moves:
        offer = offers.of(move)
        worded = label(move, Context(view, scenario, offer, terse, verdicts))
        if terse:
            worded = worded._replace(about="", group=worded.group[:1])
        choices.append(
            Choice(
                move,
                worded,
                offer,
                limit * bool(offer.words),
                lead_in(move, view),
                asking_for_words(move, worded) or asked,
                type(move) in WRITTEN,
            )
        )
    default = decision.moves.index(default_move(decision, view).bare())
    tells = any(isinstance(move, m.Tell) for move in decision.moves)
    taste = offers.telling.taste if tells else ""
    return Prompt(
        decision, view, asked, choices, default, taste, terse, explain(decision.kind), verdicts
    )
