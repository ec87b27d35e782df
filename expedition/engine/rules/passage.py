"""Who leads, and what befalls the party on the way.

See "Passage" in docs/draft.md, and "A stage" in docs/rules.md.
"""

from collections import Counter

from expedition.content.model import Row
from expedition.content.terms import Cause, Effect, Victim
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import (
    Backed,
    Checked,
    CurioDropped,
    LeaderChosen,
    Mishap,
    PassageRolled,
    RowRead,
    Stumbled,
)
from expedition.engine.member import Member
from expedition.engine.moves import Back, Drop
from expedition.engine.rules import cast, deck, regard, site, tracks
from expedition.engine.rules.tables import fails, read_table
from expedition.engine.tale import Tale
from expedition.engine.terms import Reason, Trigger


def _candidates(chair: Chair) -> list[Member]:
    return [m for m in chair.living() if not (m.separated or m.disgraced or m.has_led)]


def _leader(chair: Chair) -> Member:
    assert chair.state.leader is not None
    return chair.members[chair.state.leader]


def _forgive(chair: Chair) -> None:
    for member in chair.members:
        member.disgraced = False


def lead_goes_round(chair: Chair) -> bool:
    return not chair.ruleset.backing


def take_the_lead(chair: Chair) -> None:
    leader = chair.first_living(chair.state.at % len(chair.members))
    chair.state.leader, leader.has_led = leader.seat, True
    chair.announce(LeaderChosen(leader.seat, {}))


def nobody_may_lead(chair: Chair) -> bool:
    return not _candidates(chair)


def stumble(chair: Chair) -> None:
    if chair.state.leader is None:
        # Or a party all in disgrace would never make the roll that ends it.
        _forgive(chair)
    chair.announce(Stumbled())


def open_argument(chair: Chair) -> None:
    chair.state.backing = {}
    # The first word goes round, so that no seat always has the last.
    chair.ask(m for m in chair.everyone((chair.state.at + 1) % len(chair.members)) if m.alive)


def backings(chair: Chair) -> list[Back]:
    return [Back(member.seat) for member in _candidates(chair)]


def back(chair: Chair, member: Member, move: Back) -> None:
    chair.state.backing[member.seat] = move.leader
    chair.announce(Backed(member.seat, move.leader, move.why))
    if move.leader != member.seat:
        regard.shift(chair, chair.members[move.leader], member, Cause.BACKING)


def choose_leader(chair: Chair) -> None:
    state = chair.state
    backing = Counter(state.backing.values())
    most = max(backing.values())
    leader = chair.hindmost([m for m in chair.members if backing[m.seat] == most])
    state.leader, leader.has_led = leader.seat, True
    chair.announce(LeaderChosen(leader.seat, dict(sorted(state.backing.items()))))
    chair.ask(member for member in chair.everyone(leader.seat) if member.alive and member.curios)


def drops(chair: Chair) -> list[Drop]:
    return [Drop(index) for index in range(len(chair.decider.curios))]


def drop(chair: Chair, member: Member, move: Drop) -> None:
    curio = member.curios[move.curio]
    member.curios = member.curios[: move.curio] + member.curios[move.curio + 1 :]
    chair.announce(CurioDropped(member.seat, curio))
    if member.curios:
        chair.state.queue.insert(0, member.seat)


def roll(chair: Chair) -> None:
    stage, leader = chair.stage, _leader(chair)
    assert stage.table is not None
    _forgive(chair)
    d20 = stage.difficulty or chair.dice.roll(20)
    scores, bulk = leader.abilities(), leader.encumbered()
    rows = tuple(
        RowRead(ability, scores[ability], ability in bulk, fails(ability, scores, d20, bulk))
        for ability in (row.ability for row in stage.table.rows)
    )
    mishaps: list[Mishap] = []
    for row in read_table(stage.table, scores, d20, bulk):
        plain = Mishap(row.ability, (), (leader.seat,))
        mishaps.append(_befall(chair, row, d20, mishaps) if chair.ruleset.conditions else plain)
    fixed = stage.difficulty is not None
    chair.announce(PassageRolled(stage.table.id, leader.seat, d20, fixed, rows, tuple(mishaps)))
    if chair.ruleset.conditions and not mishaps:
        chair.credit(leader, tuning.CLEAN_PASSAGE, Reason.PASSAGE)
    elif mishaps and not chair.ruleset.conditions:
        tracks.setback(chair, leader, "passage", blamed=False)
    if stage.encounters:
        d100 = chair.dice.roll(100)
        chair.state.encounter_due = d100 < d20
        result = "encounter" if d100 < d20 else "none"
        chair.announce(Checked("encounter", (d100,), result, leader.seat, d20))


def _befall(chair: Chair, row: Row, d20: int, above: list[Mishap]) -> Mishap:
    party = [member for member in chair.living() if not member.separated]
    failing = [m for m in party if fails(row.ability, m.abilities(), d20, m.encumbered())]
    victims = _victims(chair, row, party, failing, above)
    manner = ""
    for effect in row.effects:
        if effect is Effect.SPLIT:
            manner = row.manners[d20 % len(row.manners)] if row.manners else ""
            _split(chair, party, failing)
        else:
            _afflict(chair, effect, victims)
    if Effect.SPLIT in row.effects:
        victims = [member for member in chair.living() if member.across]
    return Mishap(row.ability, row.effects, tuple(member.seat for member in victims), manner)


def _victims(
    chair: Chair, row: Row, party: list[Member], failing: list[Member], above: list[Mishap]
) -> list[Member]:
    leader = _leader(chair)
    if row.who is Victim.LOWEST and party:
        lowest = min(member.abilities()[row.ability] for member in party)
        return [chair.lots.pick([m for m in party if m.abilities()[row.ability] == lowest])]
    if row.who is Victim.FAILING and failing:
        return failing
    if row.who is Victim.TANGLED:
        tangled = {seat for m in above if Effect.HINDERED in m.effects for seat in m.seats}
        return [leader] + [m for m in party if m.seat in tangled and m is not leader]
    return [leader]


def _split(chair: Chair, party: list[Member], failing: list[Member]) -> None:
    passed = {member.seat for member in party} - {member.seat for member in failing}
    across = passed if passed and failing else {_leader(chair).seat}
    for member in chair.members:
        member.across = member.seat in across


def _afflict(chair: Chair, effect: Effect, victims: list[Member]) -> None:
    if effect is Effect.LOST:
        chair.state.lost = True
    elif effect is Effect.NO_WAY_BACK:
        chair.state.no_way_back = True
    else:
        # The other effects are the conditions of the same names.
        for member in victims:
            setattr(member, effect.value, True)


def encounter_is_due(chair: Chair) -> bool:
    return chair.state.encounter_due


def meet_encounter(chair: Chair) -> None:
    state, seat = chair.state, _leader(chair).seat
    hazard = deck.draw_encounter(chair)
    state.encounter_due = False
    state.encountered.append(hazard.id)
    cast.meet(chair, hazard.cast)
    state.tale = Tale(hazard=hazard, slot=None, narrator=seat, teller=seat)


def is_lost(chair: Chair) -> bool:
    return chair.state.lost


def wander(chair: Chair) -> None:
    chair.state.lost = False
    if site.in_site(chair):
        site.delve(chair, chair.first_living(_leader(chair).seat), Trigger.LINGERING)
