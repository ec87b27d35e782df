"""What must be kept from the others, when several people read one screen."""

from msgspec import structs

from expedition.engine.game import Decision
from expedition.engine.moves import Produce
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.prompts import Prompt
from expedition.host.prompts.adventure import close_listeners
from expedition.narration.grammar import listed
from expedition.narration.paragraph import Paragraph, Style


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


def secrets(view: View, story: list[Paragraph]) -> list[str]:
    learnt = [p.text for p in story if p.to is not None and p.to == view.seat]
    lines = [f"Your Desire: {view.desire or 'none'}.", *learnt]
    if view.house and view.seat is not None:
        held = listed([f"{thing.name} (for {thing.theme})" for thing in view.things_of(view.seat)])
        lines += [f"You hold {held or 'nothing'}. Anything else is a fib. {close_listeners(view)}"]
    return lines


def is_secret(prompt: Prompt) -> bool:
    return prompt.kind is Phase.WAGER


def look_away(prompt: Prompt) -> str:
    return f"{prompt.view.me.short} stakes in secret. Everyone else, look away. Then press Enter."
