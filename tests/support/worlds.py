"""Small scenarios and sheets, with no prose, for testing the rules."""

from msgspec.structs import replace

from expedition.content.loading import lounge
from expedition.content.model import Curio, Hazard, Legend, Place, Row, Scenario, SetPiece, Table
from expedition.content.sheets import Descriptor, Sheet
from expedition.content.terms import STATS, Ability, Effect, Pool, StageKind, Taste, Theme
from expedition.engine.state import Setup
from expedition.engine.terms import Length

BUILDS = ((5, 3, 2, 2), (2, 5, 3, 2), (2, 2, 5, 3), (3, 2, 2, 5), (6, 4, 1, 1))
# Every descriptor here suits water, and no hazard does unless a test says so.
SUITED = (Theme.WATER,)


def sheet(seat, stats=None, **fields):
    themes = (*SUITED, Theme.HEIGHTS, Theme.BEASTS)
    usual = Sheet(
        id=f"member-{seat}",
        name=f"Member {seat}",
        short=f"M{seat}",
        stats=dict(zip(STATS, stats or BUILDS[seat], strict=True)),
        descriptors=tuple(Descriptor(pool, f"{pool} of {seat}", themes) for pool in Pool),
        desire=f"<desire {seat}>",
        taste=list(Taste)[seat % len(Taste)],
    )
    return replace(usual, **fields)


def setup(seats=4, length=Length.STANDARD, seed=1, builds=BUILDS, **fields):
    sheets = tuple(sheet(seat, builds[seat]) for seat in range(seats))
    return Setup(**{"seed": seed, "sheets": sheets, "length": length} | fields)


def hazard(id, **fields):
    usual = Hazard(id=id, title=f"<{id}>", themes=(Theme.LORE,), apt=(Pool.DARING,))
    return replace(usual, **fields)


def set_piece(id, parts=5, **fields):
    each = tuple(hazard(f"{id}-{part}") for part in range(parts))
    return SetPiece(id=id, title=f"<{id}>", parts=each, **fields)


def lounge_table(id):
    return next(table for table in lounge().tables if table.id == id)


def table_of(*rows):
    return Table(id="own", rows=(Row(ability=Ability.CON), *rows))


def world(table=None, place=None, **fields):
    """Every place has this table, the caves by default, and the fields in `place`."""
    table = table or lounge_table("caves")
    kinds = [StageKind.LEG] * 4 + [StageKind.THRESHOLD, StageKind.DEPTHS]
    usual = Scenario(
        id="world",
        title="A World",
        legends=tuple(Legend(id=id, title=id, prize=id) for id in ("bell", "book")),
        places=tuple(
            Place(id=f"{kind}-{n}", name=kind, short=kind, table=table.id, kind=kind, **place or {})
            for n, kind in enumerate(kinds)
        ),
        tables=(table,),
        hazards=tuple(hazard(f"hazard-{n}") for n in range(48)),
        cliffhangers=(set_piece("cliffhanger"),),
        finales=(set_piece("finale"),),
        curios=(Curio(id="idol", name="an idol", row=Ability.STR),),
    )
    return replace(usual, **fields)


def harsh_world():
    """Every kind of area, encounters everywhere, and leaders who often get lost."""
    themes = list(Theme)
    hazards = tuple(
        hazard(
            f"hazard-{n}",
            themes=(themes[n % 12], themes[(n + 5) % 12]),
            apt=(STATS[n % 4],),
            dark=n % 2 == 0,
            foul=n % 3 == 0,
            radiant=n % 5 < 3,
            dice=4 if n % 7 == 0 else None,
        )
        for n in range(48)
    )
    extras = tuple(hazard(where, where=(where,)) for where in ("encounter", "election"))
    return world(place={"encounters": True}, hazards=hazards + extras)


def maze():
    """Every leader gets lost, since no ability reaches 20."""
    lost = Row(ability=Ability.INT, effects=(Effect.LOST, Effect.DISGRACED))
    return world(table_of(lost), {"difficulty": 20, "encounters": True})
