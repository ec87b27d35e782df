"""How each event is told. Importing a module of scenes registers them with `tell`."""

from expedition.engine.events import Event
from expedition.narration.narrator import Narrator
from expedition.narration.scenes import ending, hazard, journey, score, site, sittings, stymie
from expedition.narration.scenes.dispatch import tell

__all__ = ["ending", "hazard", "journey", "narrate", "score", "site", "sittings", "stymie"]


def narrate(event: Event, narrator: Narrator) -> None:
    """Call it as the event happens, so that lines are chosen by what was true then."""
    tell(event, narrator)
    narrator.memory.witness(event, narrator.state)
