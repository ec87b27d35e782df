"""What must be kept from the others, when several people read one screen."""

from msgspec import structs

from expedition.engine.game import Decision
from expedition.engine.moves import Move, Produce
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host import affairs
from expedition.host.campaign import Campaign
from expedition.host.prompts import Prompt
from expedition.host.prompts.adventure import fib_warning
from expedition.narration.grammar import capital
from expedition.narration.paragraph import Paragraph, Style
from expedition.rivals.suspicion import thing_named


def in_company(own: View, onlookers: View) -> View:
    """A seat's view, without its Desire or what it has studied."""
    return structs.replace(own, desire="", stages=onlookers.stages)


def poker_faced(decision: Decision) -> Decision:
    """The same moves, in an order that does not sort the truth from the fibs."""
    things = iter(
        sorted((m for m in decision.moves if isinstance(m, Produce)), key=lambda m: m.thing)
    )
    return decision._replace(
        moves=[next(things) if isinstance(m, Produce) else m for m in decision.moves]
    )


def veiled(paragraph: Paragraph, name: str) -> Paragraph:
    return Paragraph(Style.DICE, f"{name} learns something in private.", to=paragraph.to)


def secrets(view: View, campaign: Campaign, moves: list[Move]) -> list[str]:
    """All that is kept from the company, including which of these moves would be fibs."""
    learnt = [p.text for p in campaign.story if p.to is not None and p.to == view.seat]
    lines = [f"Your Desire: {view.desire or 'none'}.", *learnt]
    if view.house and view.seat is not None:
        lines.append(f"You hold: {' '.join(affairs.held(view))}")
    for move in moves:
        if isinstance(move, Produce) and not move.honest:
            warning = fib_warning(view, campaign.state.setup.sheets, move.thing)
            lines.append(f"{capital(thing_named(view, move.thing).name)}. {warning}")
    return lines


def is_secret(prompt: Prompt) -> bool:
    return prompt.kind is Phase.WAGER


def look_away(prompt: Prompt) -> str:
    return f"{prompt.view.me.short} stakes in secret. Everyone else, look away. Then press Enter."
