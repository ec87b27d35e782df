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
from expedition.host.prompts.questions import lead_in, question
from expedition.narration.offers import Offers
from expedition.rivals.default import default_move

__all__ = ["Choice", "Label", "Prompt", "build_prompt", "hazard", "journey", "lounge"]

_NAMING = (Phase.DRINK, Phase.SITE_NAME, Phase.RESEARCH)


def build_prompt(decision: Decision, view: View, offers: Offers, scenario: Scenario) -> Prompt:
    choices = []
    for move in decision.moves:
        offer = offers.of(move)
        limit = limits.NAME_LENGTH if decision.kind in _NAMING else limits.TELLING_LENGTH
        worded = label(move, Context(view, scenario, offer))
        choices.append(Choice(move, worded, offer, limit * bool(offer.words), lead_in(move, view)))
    default = decision.moves.index(default_move(decision, view).bare())
    tells = any(isinstance(move, m.Tell) for move in decision.moves)
    taste = offers.telling.taste if tells else ""
    return Prompt(decision, view, question(view), choices, default, taste)
