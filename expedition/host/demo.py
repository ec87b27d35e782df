"""Setting the table for a ten-minute demo.

Five hazards must show off a fib, an interruption, and aid or a wager. So the rivals are cast for it
and given their cues (see `staging`), and the finale opens steeply.
Every die is as fair as ever.
"""

import secrets
from collections.abc import Callable

from msgspec import structs

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.model import Hazard, Scenario, SetPiece
from expedition.content.sheets import Sheet, Temperament
from expedition.engine.dice import Stream
from expedition.engine.terms import Length, Rules
from expedition.host.seating import Plan, known_rivals

# One rival is cast for interrupting, and one for stepping in.
_PARTS: tuple[Callable[[Temperament], float], ...] = (
    lambda habits: habits.spite,
    lambda habits: max(habits.generosity, habits.theft),
)
UNDERSTUDIES = 3
SPITE = 0.95
# The finale's first part should stymie a rival, and the visitor should usually win its last.
FINALE_D10S = (8, 2)


def shipped_scenario(*, by_lot: bool = False) -> Scenario:
    """The first that comes with the game, or any of them."""
    ids = list(scenario_paths())
    return find_scenario(secrets.choice(ids) if by_lot else ids[0])


def demo_plan(scenario: Scenario, seed: int | None = None, rules: Rules = Rules.HOUSE) -> Plan:
    cast = _cast(scenario, Stream(secrets.randbits(48) if seed is None else seed, "casting"))
    scenario = structs.replace(
        scenario,
        rivals=cast,
        hazards=tuple(map(_without_sequels, scenario.hazards)),
        finales=tuple(_steepened(piece) for piece in scenario.finales),
    )
    rivals = tuple(sheet.id for sheet in cast)
    return Plan(
        scenario=scenario, seed=seed, length=Length.SHORT, rivals=rivals, demo=True, rules=rules
    )


def _cast(scenario: Scenario, lots: Stream) -> tuple[Sheet, ...]:
    rivals, cast = list(known_rivals(scenario).values()), []
    for fondness in _PARTS:
        rivals.sort(key=lambda sheet: -fondness(sheet.temperament))
        cast.append(rivals.pop(lots.roll(UNDERSTUDIES) - 1))
    return tuple(
        structs.replace(
            sheet,
            temperament=structs.replace(sheet.temperament, spite=SPITE, envy=SPITE, greed=SPITE),
        )
        for sheet in cast
    )


def _without_sequels(hazard: Hazard) -> Hazard:
    """What it gives or takes has no time to matter, and would make the fib harder to spot."""
    return structs.replace(hazard, gain=None, cost=None)


def _steepened(piece: SetPiece) -> SetPiece:
    parts = zip(map(_without_sequels, (piece.parts[0], piece.parts[-1])), FINALE_D10S, strict=True)
    return structs.replace(
        piece, parts=tuple(structs.replace(part, dice=part.dice or d10s) for part, d10s in parts)
    )
