"""How each event is told. Importing a module of scenes registers them with `tell`."""

from expedition.engine.events import Event
from expedition.narration.narrator import Narrator
from expedition.narration.scenes import (  # noqa: F401
    desire,
    dilemma,
    ending,
    hazard,
    journey,
    passage,
    peril,
    plot,
    score,
    site,
    sittings,
    stymie,
    table,
    things,
    veto,
)
from expedition.narration.scenes.career import bring_up_the_past
from expedition.narration.scenes.dispatch import tell
from expedition.narration.strands import ASIDE, strand_of


def narrate(event: Event, narrator: Narrator) -> None:
    """Call it as the event happens, so that lines are chosen by what was true then."""
    if narrator.state.tale is not None and not narrator.state.tale.heard:
        peril.overhear(event, narrator)
        narrator.memory.witness(event, narrator.state, heard=False)
        return
    table.catch_up(event, narrator)
    n, before = narrator, _last_heard(narrator)
    n.memory.set_the_tone(event, n.scenario)
    n.strand = strand_of(event, n.scenario, n.state)
    tell(event, n)
    heard = _last_heard(n) is not before
    n.strand = ASIDE
    bring_up_the_past(event, n)
    n.memory.witness(event, n.state, heard=heard)


def _last_heard(n: Narrator) -> object:
    return next((each for each in reversed(n.paragraphs) if not each.logged), None)
