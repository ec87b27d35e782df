"""Wording a decision. Each module declares its kinds of decision and labels their moves."""

from expedition.content import limits
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.view import View
from expedition.host.campaign import Campaign
from expedition.host.prompts import adventure, hazard, journey, listening, lounge, site, stymie
from expedition.host.prompts.choice import Context, Label, TableChoice, TablePrompt, Wording
from expedition.host.prompts.dispatch import KINDS, Occasion, label
from expedition.host.prompts.prices import with_fee
from expedition.host.prompts.words import WRITTEN, asking_for_words, lead_in
from expedition.narration.offers import Offers

__all__ = [
    "KINDS",
    "Label",
    "TableChoice",
    "TablePrompt",
    "Wording",
    "adventure",
    "build_prompt",
    "hazard",
    "is_routine",
    "journey",
    "listening",
    "lounge",
    "site",
    "stymie",
]


def is_routine(decision: Decision, view: View, default: m.Move) -> bool:
    moves = [move for move in decision.moves if not isinstance(move, m.FreeAct)]
    priced = any(map(view.fee, moves)) and not isinstance(default, m.TellFree)
    # Nobody's word is broken for them.
    priced |= default in view.breaches
    return not priced and KINDS[decision.kind].routine(Occasion(view, moves, default))


def build_prompt(
    decision: Decision,
    view: View,
    default: m.Move,
    offers: Offers,
    campaign: Campaign,
    wording: Wording,
) -> TablePrompt:
    kind, sheets, choices = KINDS[decision.kind], campaign.state.setup.sheets, []
    question = kind.question if isinstance(kind.question, str) else kind.question(view)
    if wording.terse and kind.terse:
        question = kind.terse
    rule = kind.rule if isinstance(kind.rule, str) else kind.rule(view)
    limit = limits.NAME_LENGTH if kind.naming else limits.TELLING_LENGTH
    for move in decision.moves:
        offer = offers.of(move)
        worded = label(move, Context(view, campaign.scenario, sheets, offer, *wording))
        worded = worded._replace(detail=with_fee(worded.detail, view, move))
        if wording.terse:
            worded = worded._replace(about="", group=worded.group[:1])
        choices.append(
            TableChoice(
                worded,
                move=move,
                offer=offer,
                limit=limit if offer.words else 0,
                ready=offer.ending,
                opening=offer.opening,
                lead_in=lead_in(move, view),
                asks=asking_for_words(move, worded) or question,
                free=isinstance(move, m.FreeAct),
                stops_for_words=type(move) in WRITTEN,
            )
        )
    tells = any(isinstance(move, m.Tell) for move in decision.moves)
    return TablePrompt(
        kind=decision.kind,
        question=question,
        choices=choices,
        default=decision.moves.index(default),
        seat=decision.seat,
        decision=decision,
        view=view,
        telling_taste=offers.telling.taste if tells else "",
        terse=wording.terse,
        explanation=f"{rule} {kind.house_rule}".strip() if view.ruleset.story else rule,
        verdicts=wording.verdicts,
        notice=kind.notice(view) if kind.notice else "",
    )
