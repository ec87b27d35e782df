"""What each decision needs of the state: the second half of `consistency.state_fault`."""

from collections.abc import Callable, Iterator
from math import ceil

from expedition.content.model import Scenario
from expedition.content.terms import STATS, Pool, StageKind
from expedition.engine import machine
from expedition.engine.chair import Chair
from expedition.engine.chart import IN_A_STAGE, ROWS
from expedition.engine.member import Member
from expedition.engine.moves import FreeAct
from expedition.engine.phases import Phase as P
from expedition.engine.rules import research
from expedition.engine.state import State
from expedition.engine.tale import Tale
from expedition.engine.terms import Outcome

DECISIONS = frozenset(phase for row in ROWS if row.move for phase in row.sources)
_BEFORE_RESEARCH = (P.ELECTION, P.DRINK, P.QUIRK)
_BEFORE_THE_ROUTE = (*_BEFORE_RESEARCH, P.LEGEND, P.SITE_NAME)
_AT_HOME = (P.PRESS, P.LAST_TOAST, P.ENDED)
_ASKED_OF_ONE = (P.LEGEND, P.BOAST, P.CLAIM, P.STAT, P.TELLING)
_ASKED_OF_THE_DEAD = (P.RECESS, P.OBJECTION, P.INTERRUPTION, *_AT_HOME)

# The phases that need a tale, and what they need of it
_TALE_NEEDS: dict[P, Callable[[State, Tale], object]] = {
    P.ELECTION: lambda _, tale: tale.hand,
    P.DETAIL: lambda _, tale: not tale.outcome,
    P.RENEWAL: lambda _, tale: not tale.outcome,
    P.SICKNESS: lambda _, tale: not tale.outcome,
    P.STAT: lambda state, tale: state.queue == [tale.teller] and not tale.told,
    P.OBJECTION: lambda _, tale: tale.stat and tale.stat not in tale.hazard.apt,
    P.TELLING: lambda state, tale: (
        state.queue == [tale.teller] and tale.stat and (tale.hand or tale.told)
    ),
    P.INTERRUPTION: lambda _, tale: tale.stat and tale.told,
    P.QUESTION: lambda state, tale: state.question and tale.stat and tale.told,
    P.AID: lambda state, tale: set(state.queue) <= set(tale.aiders or ()),
    P.LOSS: lambda _, tale: tale.outcome is Outcome.STYMIED,
    P.EULOGY: lambda _, tale: tale.outcome in (None, Outcome.STYMIED),
    P.WAGER: lambda _, tale: tale.outcome is Outcome.STYMIED,
    P.ESCAPE: lambda _, tale: tale.outcome is Outcome.STYMIED,
}
_OTHER_NEEDS: dict[P, Callable[[State], object]] = {
    P.BACKING: lambda state: not state.stages[state.at].set_piece,
    P.BURDEN: lambda state: _on_a_passage(state),
    P.BOAST: lambda state: state.boast_slot is not None and _claimant_is_asked(state),
    P.CLAIM: lambda state: _claimant_is_asked(state),
    P.CAMP: lambda state: state.camped,
    P.RENEWAL: lambda state: all(state.members[seat].pools[Pool.GEAR] for seat in state.queue),
    P.SPOILS: lambda state: all(state.members[seat].tokens for seat in state.queue),
}


def phase_faults(state: State, scenario: Scenario) -> Iterator[str]:
    """Every seat, index and id must already be known to be in range."""
    phase = state.phase
    if bool(state.queue) != (phase in DECISIONS) or not (state.queue or phase is P.ENDED):
        yield "it does not stop at a decision"
    if not _is_planned(state):
        yield "its stages are not those of an expedition of its length"
    if not _is_in_session(state):
        yield "its session, stage and phase do not agree"
    if not _hazards_match_members(state):
        yield "the hazards left do not match the members left"
    if not _deaths_are_settled(state):
        yield "its living and dead members are confused"
    if not (_queue_suits(state) and _has_its_needs(state)):
        yield f"its {phase.replace('_', ' ')} decision lacks something that it needs"
    if state.queue and all(
        isinstance(move, FreeAct) for move in machine.legal_moves(Chair(state, scenario))
    ):
        yield "its decision has no legal move"


def _is_planned(state: State) -> bool:
    phase, kinds = state.phase, [stage.kind for stage in state.stages]
    legs, thresholds, depths = research.LAYOUTS[state.setup.length]
    if phase not in _BEFORE_RESEARCH and not (state.legs and (state.legend or phase is P.LEGEND)):
        return False
    if phase in _BEFORE_THE_ROUTE:
        return not kinds
    if phase is P.ROUTE:
        chosen = kinds + [StageKind.LEG] * len(state.queue) == [StageKind.LEG] * legs
        return chosen and all(stage.deck and not stage.hazards for stage in state.stages)
    layout = [StageKind.LEG] * legs + [StageKind.THRESHOLD] * thresholds
    layout += [StageKind.CLIFFHANGER, *[StageKind.DEPTHS] * depths, StageKind.FINALE]
    if phase is P.RESEARCH:
        return kinds == layout and _research_can_finish(state)
    return kinds == layout and all(
        len(stage.hazards) == len(state.members) and all(plan.d10s for plan in stage.hazards)
        for stage in state.stages
    )


def _research_can_finish(state: State) -> bool:
    seats = len(state.members)
    unnamed = [ceil(seats / 2) - len(s.hazards) for s in state.stages if not s.set_piece]
    can_fill = all(
        len(s.hazards) == seats or (s.deck and len(s.hazards) < seats) for s in state.stages
    )
    return can_fill and min(unnamed) >= 0 and sum(unnamed) == len(state.queue)


def _is_in_session(state: State) -> bool:
    phase, place = state.phase, (state.session, state.at)
    kinds = [stage.kind for stage in state.stages]
    if phase in _AT_HOME:
        return place == (3, len(kinds) - 1)
    if phase is P.RECESS:
        return place in ((1, -1), (2, kinds.index(StageKind.CLIFFHANGER)))
    if phase in IN_A_STAGE:
        on_journey = state.at < kinds.index(StageKind.CLIFFHANGER)
        return state.at >= 0 and state.session == (2 if on_journey else 3)
    return place == (0 if phase is P.ELECTION else 1, -1)


def _hazards_match_members(state: State) -> bool:
    if not all(plan.open for stage in state.stages[state.at + 1 :] for plan in stage.hazards):
        return False
    waiting = sum(member.alive and not member.has_narrated for member in state.members)
    return state.at < 0 or waiting == sum(plan.open for plan in state.stages[state.at].hazards)


def _is_whole(member: Member) -> bool:
    return member.alive and all(member.pools[stat] for stat in STATS)


def _deaths_are_settled(state: State) -> bool:
    members = state.members
    asked = state.worsening + ([] if state.phase in _ASKED_OF_THE_DEAD else state.queue)
    if state.phase not in (P.LOSS, P.SICKNESS, P.EULOGY):
        asked += [member.seat for member in members if member.alive]
    return any(map(_is_whole, members)) and all(_is_whole(members[seat]) for seat in asked)


def _queue_suits(state: State) -> bool:
    if state.phase in _ASKED_OF_ONE:
        return len(state.queue) == 1
    once_each = all(len(set(seats)) == len(seats) for seats in (state.queue, state.worsening))
    return once_each or state.phase in (P.ROUTE, P.RESEARCH)


def _has_its_needs(state: State) -> bool:
    phase, tale = state.phase, state.tale
    if phase in _TALE_NEEDS and not (tale and _TALE_NEEDS[phase](state, tale)):
        return False
    an_encounter = phase in _TALE_NEEDS and state.at >= 0 and tale and tale.slot is None
    if an_encounter and not _on_a_passage(state):
        return False
    if state.worsening and phase not in (P.DETAIL, P.RENEWAL):
        return False
    if state.camped and phase not in (P.CAMP, P.SPOILS):
        return False
    if state.boast_slot is not None and phase not in (P.BOAST, P.CLAIM):
        return False
    return phase not in _OTHER_NEEDS or bool(_OTHER_NEEDS[phase](state))


def _on_a_passage(state: State) -> bool:
    return state.leader is not None and not state.stages[state.at].set_piece


def _claimant_is_asked(state: State) -> bool:
    slot, hazards = state.boast_slot, state.stages[state.at].hazards
    ready = state.queue == [state.claimant] and not state.members[state.claimant].has_narrated
    return ready and (slot is None or hazards[slot].open)
