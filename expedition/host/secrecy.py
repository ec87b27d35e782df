"""What must be kept from the others, when several people read one screen."""

from msgspec import structs

from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.prompts import Prompt
from expedition.narration.paragraph import Paragraph, Style


def in_company(own: View, onlookers: View) -> View:
    """A seat's view, without its Desire or what it has studied."""
    return structs.replace(own, desire="", stages=onlookers.stages)


def veiled(paragraph: Paragraph, name: str) -> Paragraph:
    return Paragraph(Style.DICE, f"{name} learns something in private.", to=paragraph.to)


def secrets(view: View, story: list[Paragraph]) -> list[str]:
    learnt = [p.text for p in story if p.to is not None and p.to == view.seat]
    return [f"Your Desire: {view.desire or 'none'}.", *learnt]


def is_secret(prompt: Prompt) -> bool:
    return prompt.kind is Phase.WAGER


def look_away(prompt: Prompt) -> str:
    return f"{prompt.view.me.short} stakes in secret. Everyone else, look away. Then press Enter."
