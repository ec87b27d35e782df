"""What each hazard, set piece, table, place, legend and curio must have, taken by itself."""

from collections.abc import Iterator

from expedition.content.addresses import Address, Fault
from expedition.content.checking import walk
from expedition.content.model import REGIONS, THREAD, Hazard, Place, Row, Scenario, SetPiece, Table
from expedition.content.problems import Severity, quoted
from expedition.content.terms import PLACE_KINDS, STATS, Ability, Effect, Theme

_MOST_DICE = 5
_MOST_PARTS = 5
_D20 = 20
_STAT_NAMES = ", ".join(STATS)


def entry_faults(scenario: Scenario) -> Iterator[Fault]:
    for at, hazard in walk.hazards(scenario):
        yield from _hazard(at, hazard)
    for at, piece in walk.set_pieces(scenario):
        yield from _set_piece(at, piece)
    for at, table in walk.each(scenario.tables, "tables"):
        yield from _table(at, table)
    for at, place in walk.each(scenario.places, "places"):
        yield from _place(at, place)
    for at, legend in walk.each(scenario.legends, "legends"):
        yield from named(at, "title", legend.title, legend.id)
    for at, curio in walk.each(scenario.curios, "curios"):
        yield from named(at, "name", curio.name, curio.id)


def named(at: Address, key: str, name: str, entry_id: str) -> Iterator[Fault]:
    if not name.strip():
        yield Fault((*at, key), f'needs a {key}: add {key} = "..."')
    elif not entry_id:
        yield Fault((*at, "id"), f'no id can be made from its {key}: add id = "..."')


def within(at: Address, value: float | None, least: int, most: int) -> Iterator[Fault]:
    if value is not None and not least <= value <= most:
        yield Fault(at, f"should be from {least} to {most}, not {value}")


def _hazard(at: Address, hazard: Hazard) -> Iterator[Fault]:
    yield from named(at, "title", hazard.title, hazard.id)
    yield from within((*at, "dice"), hazard.dice, 1, _MOST_DICE)
    if not hazard.themes:
        yield Fault((*at, "themes"), f"needs a theme: give one or more of {', '.join(Theme)}")
    for theme in sorted({*hazard.figurative} - {*hazard.themes}):
        yield Fault((*at, "figurative"), f"{theme} is not one of its themes: take it out")
    if not hazard.apt:
        yield Fault((*at, "apt"), f"has no apt stat: give one or more of {_STAT_NAMES}")
    if not hazard.where:
        yield Fault((*at, "where"), "needs somewhere to be met")
    for pool in sorted({*hazard.apt, *hazard.absurd, *hazard.ways, *hazard.feats} - {*STATS}):
        yield Fault(at, f"{pool} is kit, not a stat: use one of {_STAT_NAMES}")
    for stat in sorted({*hazard.apt} & {*hazard.absurd}):
        yield Fault((*at, "absurd"), f"{stat} can't be both apt and absurd: take it out of one")


def _set_piece(at: Address, piece: SetPiece) -> Iterator[Fault]:
    yield from named(at, "title", piece.title, piece.id)
    if not piece.parts:
        heading = f"[[{str(at[0]).removesuffix('s')}.part]]"
        yield Fault((*at, "parts"), f"needs at least one part: add a {heading} below it")
    if 0 < len(piece.parts) < _MOST_PARTS:
        message = (
            f"has too few parts for a table of {len(piece.parts) + 1} or more, where one will be "
            f"told twice: add {_MOST_PARTS - len(piece.parts)} more"
        )
        yield Fault((*at, "parts"), message, Severity.WARNING)
    if len(piece.parts) > _MOST_PARTS:
        message = f"has {len(piece.parts)} parts, and no table plays more than {_MOST_PARTS}"
        yield Fault((*at, "parts"), message, Severity.WARNING)


def _table(at: Address, table: Table) -> Iterator[Fault]:
    if not table.id:
        yield Fault((*at, "id"), 'needs an id, by which places name it: add id = "..."')
    if not table.rows:
        yield Fault((*at, "rows"), 'needs rows: begin with a [[table.row]] of ability = "CON"')
    elif (first := table.rows[0].ability) is not Ability.CON:
        others = ", ".join(ability for ability in Ability if ability is not Ability.CON)
        message = f"the first row must be CON, not {first}; {others} may follow in any order"
        yield Fault((*at, "rows", 0, "ability"), message)
    seen = set()
    for row_at, row in walk.each(table.rows, *at, "rows"):
        if row.ability in seen:
            yield Fault((*row_at, "ability"), f"{row.ability} has a row already: keep one of them")
        seen.add(row.ability)
        yield from _row(row_at, row)


def _row(at: Address, row: Row) -> Iterator[Fault]:
    if row.ability is Ability.CON and row.effects:
        yield Fault((*at, "effects"), "the CON row does no harm itself: remove its effects")
    if row.ability is not Ability.CON and not row.effects:
        effects = ", ".join(effect.replace("_", " ") for effect in Effect)
        yield Fault((*at, "effects"), f"needs an effect: give one or more of {effects}")
    if len(row.manners) not in (0, 2):
        yield Fault((*at, "manners"), "give two manners: for an even roll, then for an odd one")


def _place(at: Address, place: Place) -> Iterator[Fault]:
    yield from named(at, "name", place.name, place.id)
    yield from within((*at, "difficulty"), place.difficulty, 1, _D20)
    if place.kind not in PLACE_KINDS:
        yield Fault((*at, "kind"), f"should be one of {', '.join(PLACE_KINDS)}")
    if place.id in REGIONS and place.id not in (place.kind, THREAD):
        message = f"{quoted(place.id)} already has a meaning in `where`: choose another id"
        yield Fault((*at, "id"), message)
