"""The three commissions on offer at the club, and whom a win under each would sway."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from expedition.career.model import Career
from expedition.career.pen import lot, lot_for
from expedition.career.writing import club_prose, part_of
from expedition.content.commissions import terms_for
from expedition.content.model import Scenario
from expedition.content.story import MOST_WORTH, RULE_NUMBERS, Rule, Term
from expedition.content.terms import Fee

OFFERED = MOST_WORTH  # one of each worth


class Commission(NamedTuple):
    scenario: Scenario
    term: Term
    struck: bool = False  # by the President, so that only its worth is left

    @property
    def as_played(self) -> Term:
        term = self.term
        if not self.struck:
            return term
        return Term(
            id=term.id,
            name=f"{term.name}, struck out",
            says="It does not hold tonight.",
            patron=term.patron,
            worth=term.worth,
            brief=(*term.brief, *club_prose().lines["struck"]),
            won=term.won,
            lost=term.lost,
        )


def least_visited(career: Career, ids: Sequence[str]) -> list[str]:
    visits = Counter(each.scenario for each in career.expeditions)
    return sorted(ids, key=visits.__getitem__)


def presidents_terms(career: Career) -> tuple[Term, ...]:
    rival = career.president.rival if career.president else ""
    term = part_of(rival).term
    return (term,) if term else ()


def _touches(*rules: Rule) -> set[str]:
    numbers = {number for number in RULE_NUMBERS for rule in rules if getattr(rule, number)}
    return numbers.union(*(rule.pays for rule in rules))


def on_offer(
    career: Career, scenarios: Sequence[Scenario], *, camps: bool = True
) -> list[Commission]:
    """No term comes again until the others of its worth have been taken."""
    taken = Counter(each.term for each in career.expeditions)
    together = {(each.scenario, each.term) for each in career.expeditions}
    offers: list[Commission] = []
    for place in range(OFFERED):
        scenario = scenarios[place % len(scenarios)]
        # A newcomer's first is the easiest. After that Enter takes each worth in turn.
        worth = 1 + (place + len(career.expeditions)) % MOST_WORTH
        # Two rules on one matter would cancel out, or be too much.
        settled = _touches(*scenario.rules, *presidents_terms(career))
        settled |= set() if camps else {Fee.HUNT, Fee.SIT, Fee.WORK}
        ranks = {
            id: (
                id in [each.term.id for each in offers],
                (scenario.id, id) in together,
                term not in scenario.terms and not settled.isdisjoint(_touches(term)),
                term.worth != worth,
                taken[id],
                term not in scenario.terms,
                lot(career, f"term/{id}"),
            )
            for id, term in terms_for(scenario).items()
        }
        offers.append(Commission(scenario, terms_for(scenario)[min(ranks, key=ranks.__getitem__)]))
    return offers


def swayed_by(career: Career, term: str, worth: int) -> list[str]:
    """The members who have a patron's ear: as many as the term is worth."""
    voters = [id for id in career.voters if id != career.opponent]
    return sorted(voters, key=lambda id: lot_for(f"{term}/{career.season}/{id}"))[:worth]
