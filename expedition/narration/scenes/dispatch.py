"""Finding the scene that tells an event."""

from functools import singledispatch

from expedition.engine import events as e
from expedition.narration.narrator import Narrator

# Each of these is a secret, or is made plain by the event that follows it.
UNTOLD = (
    e.Adjourned,
    e.AreaChecked,
    e.Backed,
    e.Claimed,
    e.HazardDropped,
    e.SessionClosed,
    e.SpokenFor,
    e.Staked,
    e.Voted,
)


@singledispatch
def tell(event: e.Event, n: Narrator) -> None:
    if not isinstance(event, UNTOLD):
        raise NotImplementedError(f"{type(event).__name__} has no scene, and is not in UNTOLD")
