"""Decisions that are not worth stopping for, since they are obvious or could do nothing."""

from expedition.content.terms import KIT
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host.prompts import Prompt
from expedition.rivals import odds

# The Acclaim that an interruption must stand to cost its victim, to be worth stopping for
WORTH_INTERRUPTING = 1.0


def is_routine(prompt: Prompt) -> bool:
    view = prompt.view
    match prompt.kind:
        case Phase.INTERRUPTION if view.me.alive:
            before, after, _ = odds.interruption_prospect(view)
            return before - after < WORTH_INTERRUPTING
        case Phase.AID:
            return odds.aid_prospect(view)[0] < 0.005
        case Phase.LOSS:
            return any(view.me.pools[pool] for pool in KIT)
        case Phase.TELLING:
            return isinstance(prompt.choices[prompt.default].move, m.BringKit)
    return False
