"""Which game comes next, and what earlier visitors have met, so that it can differ."""

import secrets

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.model import Scenario
from expedition.engine.terms import Length
from expedition.host.demo import demo_plan
from expedition.host.seating import Plan, new_campaign
from expedition.host.table import Table
from expedition.storage.seen import Seen
from expedition.tui.kiosk.booth import Booth


class Programme:
    def __init__(self, booth: Booth) -> None:
        self._booth = booth
        # Only ids and hashes of what the authors wrote, so it can't outgrow the scenarios.
        self.seen = Seen()
        self._ids = list(scenario_paths())
        self._turn = secrets.randbelow(len(self._ids)) if booth.seed is None else 0
        self._loaded: dict[str, Scenario] = {}

    def _scenario(self) -> Scenario:
        if self._booth.scenario is not None:
            return self._booth.scenario
        id = self._ids[self._turn % len(self._ids)]
        if id not in self._loaded:
            self._loaded[id] = find_scenario(id)
        return self._loaded[id]

    def move_on(self) -> None:
        self._turn += 1

    def demo(self) -> Plan:
        return demo_plan(self._scenario(), self._booth.seed, self._booth.rules)

    def exhibition(self) -> Table:
        """A game for the rivals alone."""
        return self.table(Plan(scenario=self._scenario(), humans=0, length=Length.SHORT))

    def table(self, plan: Plan) -> Table:
        return Table(new_campaign(plan, self.seen))
