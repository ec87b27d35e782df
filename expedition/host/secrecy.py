"""Who may know what. All that a front end is handed has come through here.

`readers` are the seats whose secrets a screen may show: one for a player alone or at a phone, none
for a screen that people share, and all of its own for a program.
"""

from collections.abc import Collection

from msgspec import structs

from expedition.engine.game import Decision
from expedition.engine.moves import Move, Produce
from expedition.engine.view import View
from expedition.host import affairs
from expedition.host.campaign import Campaign
from expedition.host.news import Beat, News
from expedition.host.prompts.adventure import fib_warning
from expedition.narration.grammar import capital
from expedition.narration.paragraph import Paragraph, Style
from expedition.rivals.suspicion import thing_named

Readers = Collection[int]


def news_for(readers: Readers, news: News, names: list[str]) -> News:
    """Without what is left to the dice log, or is somebody else's secret."""
    told: News = []
    for item in news:
        if not isinstance(item, Beat):
            told += [item] * (item.to is None or item.to in readers)
        elif not item.paragraph.logged:
            told.append(Beat(paragraph_for(readers, item.paragraph, names), item.view))
    return told


def paragraph_for(readers: Readers, paragraph: Paragraph, names: list[str]) -> Paragraph:
    if paragraph.to is None or paragraph.to in readers:
        return paragraph
    text = f"{names[paragraph.to]} learns something in private."
    return Paragraph(Style.DICE, text, to=paragraph.to)


def in_company(own: View, onlookers: View, decision: Decision) -> tuple[View, Decision]:
    """With no Desire or study, and the moves in an order that does not sort truth from fibs."""
    things = iter(
        sorted((m for m in decision.moves if isinstance(m, Produce)), key=lambda m: m.thing)
    )
    moves = [next(things) if isinstance(m, Produce) else m for m in decision.moves]
    return structs.replace(own, desire="", stages=onlookers.stages), decision._replace(moves=moves)


def empty_handed(decision: Decision) -> Decision:
    return decision._replace(moves=[m for m in decision.moves if not isinstance(m, Produce)])


def without_holders(view: View) -> View:
    things = tuple(structs.replace(thing, holder=None) for thing in view.things)
    return structs.replace(view, things=things)


def secrets(view: View, campaign: Campaign, moves: list[Move]) -> list[str]:
    """All that is kept from the company, including which of these moves would be fibs."""
    learnt = [p.text for p in campaign.story if p.to is not None and p.to == view.seat]
    lines = [f"Your Desire: {view.desire or 'none'}.", *learnt]
    if view.ruleset.things and view.seat is not None:
        lines.append(f"You hold: {' '.join(affairs.held(view))}")
    for move in moves:
        if isinstance(move, Produce) and not move.honest:
            warning = fib_warning(view, campaign.state.setup.sheets, move.thing)
            lines.append(f"{capital(thing_named(view, move.thing).name)}. {warning}")
    return lines
