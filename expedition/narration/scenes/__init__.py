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
    plot,
    score,
    site,
    sittings,
    stymie,
    things,
    veto,
)
from expedition.narration.scenes.career import bring_up_the_past
from expedition.narration.scenes.dispatch import tell


def narrate(event: Event, narrator: Narrator) -> None:
    """Call it as the event happens, so that lines are chosen by what was true then."""
    tell(event, narrator)
    bring_up_the_past(event, narrator)
    narrator.memory.witness(event, narrator.state)
