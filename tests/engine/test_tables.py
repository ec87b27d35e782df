"""The six abilities, and one roll counted down a table.

See "Passage" in docs/draft.md.
"""

import pytest

from expedition.content.terms import Ability, Pool
from expedition.engine.rules.tables import prospects, read_table
from tests.support import worlds
from tests.support.sitting import Sitting

SCORES = dict(zip(Ability, (12, 15, 10, 17, 9, 13), strict=True))


def applied(table, roll, encumbered=()):
    rows = read_table(worlds.lounge_table(table), SCORES, roll, encumbered)
    return " ".join(row.ability for row in rows)


@pytest.mark.parametrize(
    ("table", "roll", "rows"),
    [
        ("caves", 9, ""),
        ("caves", 10, "WIS"),
        ("caves", 11, "DEX"),
        ("caves", 12, "DEX"),
        ("caves", 14, "DEX WIS CHA"),
        ("caves", 18, "STR DEX INT WIS CHA"),
        ("rivers", 11, "WIS"),
        ("rivers", 16, "CHA WIS DEX STR"),
    ],
)
def test_the_first_failure_applies_or_all_of_them_when_con_fails(table, roll, rows):
    assert applied(table, roll) == rows


def test_a_curio_fills_its_row():
    assert applied("caves", 3, {Ability.STR}) == "STR"
    assert applied("caves", 11, {Ability.CON}) == "DEX WIS"


def test_the_prospects_of_a_leader():
    caves = worlds.lounge_table("caves")
    chances = prospects(caves, SCORES)
    assert (chances.clean, chances.mishaps[Ability.DEX]) == (9 / 20, 10 / 20)
    assert prospects(caves, SCORES, difficulty=10) == (0, {Ability.WIS: 1})


def test_abilities_come_from_the_present_dice_and_stop_at_nineteen():
    s = Sitting(builds=[(6, 3, 2, 1)] * 4)
    assert list(s.members[0].abilities().values()) == [15, 19, 17, 15, 13, 12]
    s.edit(0, {Pool.GEAR: 0, Pool.ASSOCIATIONS: 1, Pool.INSTINCT: 1})
    assert list(s.members[0].abilities().values()) == [13, 19, 16, 15, 11, 11]
