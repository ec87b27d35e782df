"""What `check` says of the stock of hazards is what real deals bear out."""

import re

import pytest

from expedition.authoring.playthrough import Playthrough
from expedition.content.checking.supply import LENGTHS
from expedition.engine.terms import Length
from expedition.host.seating import Plan

MIXES = [
    {"route": 12, "site": 12},
    {"anywhere": 7},
    {"route": 8, "anywhere": 16},
    {"site": 16, "anywhere": 8},
    {"route": 9, "threshold": 9, "depths": 9},
    {"moor": 3, "route": 2, "site": 20},
]


def stocked(mix):
    hazards = (
        f'[[hazard]]\ntitle = "{where} {n}"\nwhere = "{where}"\ntheme = "lore"\napt = "genius"\n'
        for where, count in mix.items()
        for n in range(count)
    )
    return 'format = 3\n[[place]]\nname = "Moor"\n' + "".join(hazards)


def advice(author, mix, length):
    told = "".join(p.message for p in author.problems(stocked(mix)) if length.name in p.message)
    adds = re.findall(r"(\d+) more(?: for the (\w+))?", told)
    return {where or "anywhere": int(count) for count, where in adds}


def repeats(scenario, length, seed):
    """Whether any hazard is planned twice, once research is over."""
    plan = Plan(scenario=scenario, seed=seed, length=Length(length.name), members=length.members)
    game = Playthrough(plan, narrated=False)
    game.play(until=lambda _: game.state.at >= 0)
    ids = [plan.hazard.id for stage in game.state.stages for plan in stage.hazards]
    return len(set(ids)) < len(ids)


@pytest.mark.parametrize("length", LENGTHS, ids=lambda length: length.name)
@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_with_what_check_asks_for_no_hazard_is_dealt_twice(author, mix, length):
    more = advice(author, mix, length)
    enough = {where: mix.get(where, 0) + more.get(where, 0) for where in mix | more}
    assert advice(author, enough, length) == {}
    scenario = author.load(stocked(enough))
    assert not any(repeats(scenario, length, seed) for seed in range(6))


def test_set_pieces_that_are_not_written_are_dealt_from_the_site(author):
    mix, standard = MIXES[0], LENGTHS[1]
    assert advice(author, mix, standard) == {"site": 4}
    assert repeats(author.load(stocked(mix | {"site": 15})), standard, 0)
