"""One roll, counted down a table. Nothing here changes the game.

See "Passage" in docs/draft.md.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from expedition.content.model import Row, Table
from expedition.content.terms import Ability


class Prospects(NamedTuple):
    clean: float
    mishaps: dict[Ability, float]  # the chance that each row applies


def fails(
    ability: Ability, scores: Mapping[Ability, int], roll: int, encumbered: Collection[Ability]
) -> bool:
    return roll > scores[ability] or ability in encumbered


def read_table(
    table: Table, scores: Mapping[Ability, int], roll: int, encumbered: Collection[Ability] = ()
) -> list[Row]:
    """The rows that apply: the first failed, or every failed one if CON fails too."""
    failed = [row for row in table.rows[1:] if fails(row.ability, scores, roll, encumbered)]
    return failed if fails(Ability.CON, scores, roll, encumbered) else failed[:1]


def prospects(
    table: Table,
    scores: Mapping[Ability, int],
    encumbered: Collection[Ability] = (),
    difficulty: int | None = None,
) -> Prospects:
    rolls = range(1, 21) if difficulty is None else [difficulty]
    readings = [read_table(table, scores, roll, encumbered) for roll in rolls]
    applied = Counter(row.ability for rows in readings for row in rows)
    return Prospects(
        clean=readings.count([]) / len(rolls),
        mishaps={ability: count / len(rolls) for ability, count in applied.items()},
    )
