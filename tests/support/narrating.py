"""A narrator with only the lines that a test gives it."""

from msgspec.structs import replace

from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.content.model import Scenario
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.narration.memory import Memory
from expedition.narration.narrator import Narrator

_JUNGLE = find_scenario("jungle")


def narrator(*, earlier=None, voices=None, sheet=None, **lines):
    """Seat 0 is a person, whose sheet has these changes. Coker and Thrale sit at 1 and 2."""
    rivals = {rival.id: rival for rival in lounge().rivals}
    person = replace(lounge().members[0], **(sheet or {}))
    setup = Setup(seed=0, sheets=(person, rivals["coker"], rivals["thrale"]), persons=1)
    bare = Scenario(id="", title="", lines=lines, voices=voices or {})
    scenario = replace(_JUNGLE, lines={})
    return Narrator(scenario, bare, Game.new(scenario, setup).state, Memory(earlier=earlier or {}))


def said(n, cue, *seats, times=1, optional=False, **slots):
    return [n.book.say(cue, n.scene(*seats, **slots), optional=optional) for _ in range(times)]
