from functools import singledispatch

from expedition.engine.moves import Move
from expedition.host.prompts.choice import Context, Label


@singledispatch
def label(move: Move, c: Context) -> Label:
    """A move with no label of its own is known by its ready words."""
    return Label(c.offer.words)
