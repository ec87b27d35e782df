"""Setting the table for a ten-minute demo."""

import secrets

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.model import Scenario
from expedition.engine.terms import Length
from expedition.host.seating import Plan


def shipped_scenario(*, by_lot: bool = False) -> Scenario:
    """The first that comes with the game, or any of them."""
    ids = list(scenario_paths())
    return find_scenario(secrets.choice(ids) if by_lot else ids[0])


def demo_plan(scenario: Scenario, seed: int | None = None) -> Plan:
    return Plan(scenario=scenario, seed=seed, length=Length.SHORT, brisk=True)
