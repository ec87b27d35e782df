from functools import singledispatch

from expedition.engine.events import Event
from expedition.narration.narrator import Narrator


@singledispatch
def tell(event: Event, n: Narrator) -> None:
    """An event with no scene of its own passes in silence."""
