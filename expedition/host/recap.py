"""What a player who has been away needs to be told."""

from expedition.engine.view import View
from expedition.host import affairs
from expedition.host.autosave import standing
from expedition.host.campaign import Campaign
from expedition.host.reports import regard
from expedition.narration.grammar import listed, stopped
from expedition.narration.paragraph import Paragraph, Style


def previously(campaign: Campaign, view: View) -> list[Paragraph]:
    """A few lines for a player who has been away."""
    state = campaign.state
    where = f", at {state.stages[state.at].name}" if state.at >= 0 else ""
    bound = (
        f" The Committee is recounting its expedition to {state.site}{where}." if state.site else ""
    )
    lines = [f"Previously, in {campaign.scenario.title}.{bound}"]
    if triumph := campaign.memory.latest(0, ("triumph",)):
        lines.append(f"{state.members[0].short} last shone at {triumph.title}.")
    scores = listed([f"{member.short} {member.acclaim}" for member in state.members])
    lines.append(f"Acclaim: {scores}; {state.members[0].short} is {standing(state)}.")
    mine = [f"Your Desire: {stopped(view.desire)}"] if view.desire else []
    open_questions = affairs.unresolved(view)
    parts = [
        lines + mine + _feuds(view),
        ["Unresolved:", *open_questions] if open_questions else [],
        affairs.who_holds_what(view),
    ]
    return [Paragraph(Style.LESSON, " ".join(part)) for part in parts if part]


def _feuds(view: View) -> list[str]:
    return [
        f"{other.short} is {regard(other, person.seat)} to {person.short}."
        for person in view.members
        for other in view.members
        if person.person and other.regard[person.seat] < 0
    ]
