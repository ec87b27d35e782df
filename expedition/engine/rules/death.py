"""Losing the last die of a stat, and being mourned for it.

See "Stymied" in docs/rules.md.
"""

from expedition.content.terms import STATS
from expedition.engine.chair import Chair
from expedition.engine.events import Died, HazardDropped, Spared, Spoke
from expedition.engine.member import Member
from expedition.engine.moves import LoseDie, Say
from expedition.engine.rules import members, stages, things
from expedition.engine.terms import Reason, Sickness


def _is_dying(member: Member) -> bool:
    return member.alive and not all(member.pools[stat] for stat in STATS)


def _survivors(chair: Chair) -> list[Member]:
    return [member for member in chair.living() if not _is_dying(member)]


def stat_losses(chair: Chair) -> list[LoseDie]:
    return [LoseDie(stat) for stat in members.second_lowest_stats(chair.decider)]


def lose_die(chair: Chair, member: Member, move: LoseDie) -> None:
    fatal = move.pool in STATS and member.pools[move.pool] == 1
    if fatal and len(_survivors(chair)) == 1:
        chair.announce(Spared(member.seat))
    else:
        members.lose_die(chair, member, move.pool)


def someone_is_dying(chair: Chair) -> bool:
    return any(map(_is_dying, chair.members))


def die(chair: Chair) -> None:
    dead = next(filter(_is_dying, chair.members))
    dead.alive = False
    dead.tired = dead.hindered = dead.separated = dead.soaked = dead.disgraced = dead.across = False
    dead.sickness = Sickness.NONE
    chair.state.mourned = dead.seat
    chair.announce(Died(dead.seat))
    chair.credit(dead, 1, Reason.DEATH)
    tale = chair.tale
    if tale.narrator == dead.seat and tale.outcome is None and tale.slot is not None:
        plan = chair.stage.hazards[tale.slot]
        if plan.thread:
            plan.narrator = None  # a beat is never left untold, and passes to another
        else:
            plan.dropped = True
            chair.announce(HazardDropped(tale.slot))
    stages.drop_unplayed(chair)
    mourner = max(_survivors(chair), key=lambda member: member.regard[dead.seat])
    things.bequeath(chair, dead, mourner)
    chair.ask([mourner])


def give_eulogy(chair: Chair, member: Member, move: Say) -> None:
    chair.announce(Spoke(member.seat, chair.state.phase, move.words, chair.state.mourned))


def narrator_is_dead(chair: Chair) -> bool:
    return not chair.teller.alive
