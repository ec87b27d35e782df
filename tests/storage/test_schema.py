"""Whatever a stored format has held, the present code still reads."""

from copy import deepcopy

import pytest

from expedition.career import store
from expedition.storage.saves import FORMAT
from tools import schema
from tools.make_saves import CAREER, SAVE, SCHEMAS

PRESENT = schema.schema_of(SAVE)
ADVICE = "Old saves would lose this. See 'Changing it' in docs/saves.md."


def test_no_pinned_field_is_lost():
    assert schema.losses(schema.read(SCHEMAS / f"save-{FORMAT}.json"), PRESENT) == [], ADVICE


def test_no_pinned_field_of_a_career_is_lost():
    pinned = schema.read(SCHEMAS / f"career-{store.FORMAT}.json")
    assert schema.losses(pinned, schema.schema_of(CAREER)) == [], ADVICE


def losses_after(shape, change):
    changed = deepcopy(PRESENT)
    (fields,) = changed["shapes"][shape].values()
    change(fields)
    return schema.losses(PRESENT, changed)


def renaming(old):
    return lambda fields: fields.update(other=fields.pop(old))


MEMBER = "engine.member.Member"


@pytest.mark.parametrize(
    ("shape", "change", "loss"),
    [
        (MEMBER, renaming("tokens"), "members.tokens is gone"),
        ("narration.memory.Memory", renaming("ledger"), "memory.ledger is gone"),
        (MEMBER, lambda f: f["tokens"].update(type="str"), "tokens can no longer be int"),
        (MEMBER, lambda f: f["alive"].update(default=False), "alive has another default"),
        (MEMBER, lambda f: f.update(hat={"type": "str"}), "hat is new, and has no default"),
        ("engine.phases.Phase", lambda f: f.pop("CAMP"), "no longer reads 'camp'"),
        ("engine.terms.Level", lambda f: f.update(OUT=2, FULL=0), "no longer reads 0"),
        ("narration.paragraph.Die", lambda f: f.update(face=f.pop("face")), "another order"),
    ],
)
def test_a_change_that_would_lose_data_is_caught(shape, change, loss):
    assert loss in losses_after(shape, change)[0]


def test_a_new_field_with_a_default_or_a_wider_type_loses_nothing():
    assert losses_after(MEMBER, lambda f: f.update(hat={"type": "str", "default": ""})) == []
    assert losses_after(MEMBER, lambda f: f["tokens"].update(type=["either", "none", "int"])) == []
