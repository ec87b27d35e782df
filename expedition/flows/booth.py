"""What the kiosk and the web's booth share: which demo comes next, and signing the roll."""

import secrets
import unicodedata
from datetime import date

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.model import Scenario
from expedition.engine.terms import Length, Rules
from expedition.flows.sitting import Sitting
from expedition.host.asking import Refused
from expedition.host.demo import demo_plan
from expedition.host.seating import Plan, new_campaign
from expedition.host.table import Table
from expedition.storage.roll import INITIALS, Honour, are_initials
from expedition.storage.seen import Seen

_RUDE = frozenset(
    {
        *("ASS", "COC", "COK", "COX", "CUM", "CNT", "DIC", "DIK", "DIX", "FAP", "JIZ", "KOK"),
        *("FCK", "FU", "FUC", "FUK", "FUQ", "FUX", "PIS", "POO", "SEX", "SHT", "TIT", "WTF"),
        *("FAG", "FGT", "JAP", "KKK", "KYS", "NGR", "NIG", "WOG", "WOP"),
    }
)
_LOOKALIKES = str.maketrans("013457V", "OIEASTU")


class Programme:
    """Without a scenario, those that come with the game take turns."""

    def __init__(
        self, scenario: Scenario | None = None, seed: int | None = None, rules: Rules = Rules.HOUSE
    ) -> None:
        self._chosen, self._seed, self._rules = scenario, seed, rules
        # Only ids and hashes of what the authors wrote, so it can't outgrow the scenarios.
        self.seen = Seen()
        self._ids = list(scenario_paths())
        self._turn = secrets.randbelow(len(self._ids)) if seed is None else 0
        self._loaded: dict[str, Scenario] = {}

    def _scenario(self) -> Scenario:
        if self._chosen is not None:
            return self._chosen
        id = self._ids[self._turn % len(self._ids)]
        if id not in self._loaded:
            self._loaded[id] = find_scenario(id)
        return self._loaded[id]

    def move_on(self) -> None:
        self._turn += 1

    def demo(self) -> Plan:
        return demo_plan(self._scenario(), self._seed, self._rules)

    def exhibition(self) -> Table:
        """A game for the rivals alone."""
        return self.table(Plan(scenario=self._scenario(), humans=0, length=Length.SHORT))

    def table(self, plan: Plan) -> Table:
        # A copy, or the words on offer at one table would change as another finished.
        return Table(new_campaign(plan, Seen().after(self.seen)))


def checked_initials(typed: str) -> str:
    """As they go on the roll, which is shown to everyone all day."""
    bare = "".join(typed.replace(".", " ").split())
    initials = unicodedata.normalize("NFKC", bare.upper())
    if not are_initials(initials):
        raise Refused(f"The roll has room for 1 to {INITIALS} letters or digits.")
    unaccented = "".join(unicodedata.normalize("NFD", letter)[0] for letter in initials)
    if unaccented.translate(_LOOKALIKES) in _RUDE:
        raise Refused("The Secretary declines to write that down. Try other letters.")
    return initials


def honour(sitting: Sitting, initials: str) -> Honour:
    """The roll's entry for the one person at a finished sitting."""
    you = sitting.view.me
    return Honour(
        day=date.today(),
        initials=checked_initials(initials),
        acclaim=you.acclaim,
        won=you.seat in sitting.records.winners,
        member=you.short,
        expedition=sitting.table.title,
    )
