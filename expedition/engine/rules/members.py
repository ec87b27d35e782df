"""Seating members, and the dice that they own.

See "Your member" in docs/rules.md.
"""

from expedition.content.sheets import Sheet, stats_fault
from expedition.content.terms import STATS, Pool
from expedition.engine.chair import Chair
from expedition.engine.events import DieLost
from expedition.engine.member import Member
from expedition.engine.state import Setup

TABLE_SIZES = range(3, 6)
# Gear and Associations, by highest stat
KIT_DICE = {Pool.DARING: (2, 2), Pool.GENIUS: (3, 1), Pool.INSTINCT: (2, 2), Pool.CHARISMA: (1, 3)}


def pools_for(stats: dict[Pool, int]) -> dict[Pool, int]:
    gear, associations = KIT_DICE[max(STATS, key=stats.__getitem__)]
    return {stat: stats[stat] for stat in STATS} | {
        Pool.GEAR: gear,
        Pool.ASSOCIATIONS: associations,
    }


def seat_members(setup: Setup) -> list[Member]:
    """Raises ValueError, with a sentence for the player, if the table is not a legal one."""
    if len(setup.sheets) not in TABLE_SIZES:
        raise ValueError("A table has 3 to 5 members.")
    return [_seat(setup, seat, sheet) for seat, sheet in enumerate(setup.sheets)]


def _seat(setup: Setup, seat: int, sheet: Sheet) -> Member:
    if fault := stats_fault(sheet.stats):
        raise ValueError(fault)
    descriptors = {descriptor.pool: descriptor for descriptor in sheet.descriptors}
    if set(descriptors) != set(Pool):
        raise ValueError("A sheet needs a descriptor for each of its six pools.")
    pools = pools_for(sheet.stats)
    return Member(
        seat=seat,
        id=sheet.id,
        name=sheet.name,
        short=sheet.short,
        pronouns=sheet.pronouns,
        person=seat < setup.persons,
        taste=sheet.taste,
        pools=pools,
        descriptors=descriptors,
        uses=pools,
        full_uses=pools,
        feelings=sheet.feelings,
        regard=tuple(sheet.regard.get(other.id, 0) for other in setup.sheets),
        causes=(None,) * len(setup.sheets),
    )


def lose_die(chair: Chair, member: Member, pool: Pool) -> None:
    member.pools = member.pools | {pool: member.pools[pool] - 1}
    chair.announce(DieLost(member.seat, pool, member.pools[pool]))


def change_uses(member: Member, pool: Pool, change: int) -> None:
    member.uses = member.uses | {pool: member.uses[pool] + change}


def second_lowest_stats(member: Member) -> list[Pool]:
    dice = sorted(member.pools[stat] for stat in STATS)[1]
    return [stat for stat in STATS if member.pools[stat] == dice]
