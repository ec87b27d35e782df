"""A narrator with only the lines that a test gives it."""

from msgspec.structs import replace

from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.content.model import Scenario
from expedition.content.terms import Pool
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.engine.tale import Tale
from expedition.engine.terms import Rules
from expedition.narration.memory import Memory
from expedition.narration.narrator import Narrator
from expedition.narration.scenes import narrate

_JUNGLE = find_scenario("jungle")


def narrator(*, rules=Rules.DRAFT, earlier=None, voices=None, sheet=None, **lines):
    """Seat 0 is a person, whose sheet has these changes. Coker and Thrale sit at 1 and 2."""
    rivals = {rival.id: rival for rival in lounge().rivals}
    person = replace(lounge().members[0], **(sheet or {}))
    setup = Setup(
        seed=0, sheets=(person, rivals["coker"], rivals["thrale"]), persons=1, rules=rules
    )
    bare = Scenario(id="", title="", lines=lines, voices=voices or {})
    scenario = replace(_JUNGLE, lines={})
    return Narrator(scenario, bare, Game.new(scenario, setup).state, Memory(earlier=earlier or {}))


def said(n, cue, *seats, times=1, optional=False, **slots):
    return [n.book.say(cue, n.scene(*seats, **slots), optional=optional) for _ in range(times)]


def facing(n, seat=0, **changes):
    """The narrator, with this seat in the middle of a hazard that has these changes."""
    hazard = replace(n.scenario.hazards[0], **{"clincher": ""} | changes)
    scenario = replace(n.scenario, hazards=(hazard,))
    n.state.tale = Tale(hazard=hazard, slot=None, narrator=seat, teller=seat, stat=Pool.DARING)
    return Narrator(scenario, n.book.lounge, n.state, n.memory)


def told(n, *events, keep=False):
    """What the table hears of these events. With `keep`, it is left for `take`."""
    n.take()
    for event in events:
        narrate(event, n)
    return [p.text for p in (n.paragraphs if keep else n.take()) if not p.logged]
