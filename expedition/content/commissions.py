"""The terms on which a patron may pay for an expedition."""

from expedition.content.defaults import lounge
from expedition.content.model import Scenario
from expedition.content.problems import quoted
from expedition.content.story import Term


def terms_for(scenario: Scenario) -> dict[str, Term]:
    """By id, the scenario's own first."""
    own = {term.id: term for term in scenario.terms}
    return own | {term.id: term for term in lounge().terms if term.id not in own}


def named_terms(scenario: Scenario, ids: str | None) -> tuple[Term, ...]:
    """From ids between commas. Raises ValueError, with a sentence for the user."""
    known, wanted = (
        terms_for(scenario),
        dict.fromkeys((ids or "").lower().replace(",", " ").split()),
    )
    if unknown := [id for id in wanted if id not in known]:
        raise ValueError(f"There is no term {quoted(unknown[0])}. They are {', '.join(known)}.")
    return tuple(known[id] for id in wanted)
