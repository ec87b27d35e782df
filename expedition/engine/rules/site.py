"""Entering an area, the Delve Roll and its trouble, and what the place does to a party.

See "In the site" in docs/draft.md. The house rules keep only the Delve Roll.
"""

from expedition.content.terms import KIT, Ability, Cause, EntryKind, Pool, StageKind
from expedition.engine.chair import Chair
from expedition.engine.events import (
    Area,
    AreaChecked,
    AreaEntered,
    ChairAnswered,
    Checked,
    Delved,
    OmenSeen,
    Renewed,
    Spoke,
    TroubleStruck,
)
from expedition.engine.member import Member
from expedition.engine.moves import AskChair, Renew, Say
from expedition.engine.rules import members, minutes, regard, tracks
from expedition.engine.state import PlannedHazard, State
from expedition.engine.terms import Level, Outcome, Sickness, Source, Supply, Trigger, Trouble

ATTENTION_DICE = 5
# The kind of check, and its result for each Level
_SUPPLY_CHECKS = {
    Supply.LAMP: ("light", "out", "dim"),
    Supply.FILTERS: ("air", "failed", "depleted"),
}


def in_site(chair: Chair) -> bool:
    return chair.stage.kind is not StageKind.LEG


def on_route(chair: Chair) -> bool:
    return not in_site(chair)


def _needed(state: State) -> list[Supply]:
    area = state.area
    if area is None:
        return []
    wants = ((Supply.LAMP, area.dark), (Supply.FILTERS, area.foul))
    return [supply for supply, wanted in wants if wanted]


def lacking(state: State) -> list[Supply]:
    """What the present area calls for, and the party has run out of."""
    return [supply for supply in _needed(state) if state.supplies[supply] is Level.OUT]


# Asking the Chair


def describe(slot: int, plan: PlannedHazard) -> Area:
    hazard = plan.hazard
    return Area(slot, hazard.look, hazard.themes, hazard.dark, hazard.foul, hazard.radiant)


def _in_sight(chair: Chair) -> list[tuple[int, PlannedHazard]]:
    stage, tale = chair.stage, chair.state.tale
    here = tale.slot if tale else None
    return [
        (slot, plan)
        for slot, plan in enumerate(stage.hazards)
        if slot == here or (plan.open and not stage.set_piece)
    ]


def may_ask(chair: Chair) -> bool:
    unasked = chair.ruleset.small_talk and not chair.decider.has_asked
    return unasked and in_site(chair) and bool(_in_sight(chair))


def answer(chair: Chair, member: Member, _: AskChair) -> None:
    member.has_asked = True
    areas = _in_sight(chair)
    for _slot, plan in areas:
        plan.asked_by += (member.seat,)
    chair.announce(ChairAnswered(tuple(describe(*area) for area in areas), to=member.seat))


# The Delve Roll


def enter(chair: Chair) -> None:
    hazard = chair.tale.hazard
    chair.announce(AreaEntered(chair.tale.teller, hazard.look))
    if not chair.ruleset.conditions:
        return
    chair.state.area = hazard
    quiet = chair.stage.kind is not StageKind.CLIFFHANGER and (
        delve(chair, chair.teller, Trigger.ENTERING) == "quiet"
    )
    _check_area(chair)
    if quiet:
        chair.ask([chair.teller])


def give_detail(chair: Chair, member: Member, move: Say) -> None:
    minutes.record(chair, member, move, EntryKind.DETAIL, Source.DETAIL)
    chair.announce(Spoke(member.seat, chair.state.phase, move.words))


def delve_after_hazard(chair: Chair) -> None:
    tale = chair.tale
    if not in_site(chair):
        return
    victim = chair.first_living(tale.teller)
    if not chair.ruleset.conditions:
        # Before the tale, a setback would part a scene from the hazard that it leads into.
        if tale.heard and not (chair.stage.set_piece or tale.hazard.grave):
            delve(chair, victim, Trigger.ENTERING)
    elif tale.outcome is Outcome.STYMIED:
        delve(chair, victim, Trigger.LINGERING)
    elif len(tale.told) >= ATTENTION_DICE:
        delve(chair, victim, Trigger.ATTENTION)


def delve(chair: Chair, member: Member, trigger: Trigger) -> str:
    roll, omen = chair.dice.roll(6), chair.state.omen
    result = "quiet" if roll >= 4 else "strikes" if roll == 1 or omen else "emerges"
    chair.state.omen = result == "emerges"
    chair.announce(Delved(member.seat, trigger, roll, omen, result))
    if result == "strikes":
        strike(chair, member)
    return result


def emerge(chair: Chair, member: Member) -> None:
    """Trouble emerges outside a Delve Roll, and escalates in the same way."""
    chair.state.omen = not chair.state.omen
    if chair.state.omen:
        chair.announce(OmenSeen())
    else:
        strike(chair, member)


def is_blindsided(state: State, member: Member) -> bool:
    return member.weary or member.separated or state.hurried or Supply.LAMP in lacking(state)


def kit_at_risk(member: Member) -> Pool | None:
    """An accident takes a die from the larger pool, if there is one to take."""
    pool = max(KIT, key=member.pools.__getitem__)
    return pool if member.pools[pool] else None


def strike(chair: Chair, member: Member) -> None:
    if not chair.ruleset.conditions:
        tracks.setback(chair, member, "delve", blamed=False)
        return
    trouble = chair.lots.pick(tuple(Trouble))
    blindsided = is_blindsided(chair.state, member)
    kind = "dread" if trouble is Trouble.FIND else "risk"
    avoided = not blindsided and _test(chair, member, kind)
    kit = kit_at_risk(member)
    if not avoided:
        member.hindered |= trouble is Trouble.FIND
        chair.state.threats += trouble is Trouble.THREAT
    chair.announce(TroubleStruck(member.seat, trouble, blindsided, avoided))
    if not avoided and trouble is Trouble.ACCIDENT and kit:
        members.lose_die(chair, member, kit)


def _test(chair: Chair, member: Member, kind: str) -> bool:
    score = member.abilities()[Ability.WIS if kind == "dread" else Ability.DEX]
    roll = chair.dice.roll(20)
    chair.announce(
        Checked(kind, (roll,), "passed" if roll <= score else "failed", member.seat, score)
    )
    return roll <= score


# Dark, foul and radiant


def _check_area(chair: Chair) -> None:
    for supply in _needed(chair.state):
        _check_supply(chair, supply)
    if chair.tale.hazard.radiant:
        _check_radiation(chair)
    chair.announce(AreaChecked())


def _check_supply(chair: Chair, supply: Supply) -> None:
    kind, *results = _SUPPLY_CHECKS[supply]
    roll, was = chair.dice.roll(6), chair.state.supplies[supply]
    level = was if roll >= 4 else Level.OUT if roll == 1 else Level(max(0, was - 1))
    chair.state.supplies[supply] = level
    chair.announce(Checked(kind, (roll,), "unchanged" if level is was else results[level]))


def _check_radiation(chair: Chair) -> None:
    state, roll = chair.state, chair.dice.roll(6)
    result = "unchanged"
    if roll <= 3:
        living = [member for member in chair.everyone(chair.tale.teller) if member.alive]
        state.worsening = [m.seat for m in living if m.sickness is Sickness.SERIOUS]
        for member in living:
            one_step = roll > 1 and member.sickness is Sickness.NONE
            member.sickness = Sickness.LIGHT if one_step else Sickness.SERIOUS
        result = "worse" if state.worsening else max(m.sickness for m in living).name.lower()
    chair.announce(Checked("radiation", (roll,), result))


def call_for_renewal(chair: Chair) -> None:
    if lacking(chair.state):
        chair.ask(m for m in chair.everyone(chair.tale.teller) if m.alive and m.pools[Pool.GEAR])


def renewals(chair: Chair) -> list[Renew]:
    return [Renew(supply) for supply in lacking(chair.state)]


def renew(chair: Chair, member: Member, move: Renew) -> None:
    chair.state.supplies[move.supply] = Level.FULL
    chair.announce(Renewed(member.seat, move.supply))
    members.lose_die(chair, member, Pool.GEAR)
    for other in chair.others(member.seat):
        regard.shift(chair, other, member, Cause.SACRIFICE)
    if not lacking(chair.state):
        chair.ask([])
    elif member.pools[Pool.GEAR]:
        chair.state.queue.insert(0, member.seat)


def call_the_worsening(chair: Chair) -> None:
    chair.state.queue, chair.state.worsening = chair.state.worsening, []


def suffer_area(chair: Chair, teller: Member) -> None:
    out = lacking(chair.state)
    teller.hindered |= Supply.LAMP in out
    teller.tired |= Supply.FILTERS in out


def dares_use_descriptor(chair: Chair, teller: Member) -> bool:
    return Supply.LAMP not in lacking(chair.state) or _test(chair, teller, "dread")
