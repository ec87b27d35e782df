"""Each rival's notorious habit stands out in play, and a master's choices depend on the case."""

from collections import Counter, defaultdict

import pytest

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.rivals.odds import tale_of
from expedition.rivals.skill import Skill
from expedition.rivals.standing import is_front_runner
from tests.support.rivalry import seated, turns


def deeds(decision, view, move):
    """For each habit that this decision could show, how much it did."""
    if isinstance(move, m.FreeAct):
        return
    if isinstance(move, m.Tell):
        yield "flourishes", move.tone is Tone.FLOURISH
    elif isinstance(move, m.Stake) and view.me.acclaim > 6:
        yield "stakes", move.stake
    elif decision.kind is Phase.OBJECTION:
        yield "objects", isinstance(move, m.Object)
    elif decision.kind is Phase.HUNT:
        yield "hunts", isinstance(move, m.Hunt)
    elif decision.kind is Phase.AID:
        yield "aids", isinstance(move, m.Aid)
        yield "steals", move.why == "steal"
    elif decision.kind is Phase.INTERRUPTION:
        teller = view.members[tale_of(view).teller]
        if view.me.regard[teller.seat] <= -2:
            yield "avenges", isinstance(move, m.Interrupt)
        if is_front_runner(view, teller):
            yield "envies", move.why == "envy"


@pytest.fixture(scope="module")
def means():
    amounts = defaultdict(lambda: defaultdict(list))
    for seed in range(60):
        for decision, view, move in turns(*seated(seed)):
            for habit, amount in deeds(decision, view, move):
                amounts[habit][view.me.id].append(amount)
    return {
        habit: {id: sum(each) / len(each) for id, each in by_rival.items()}
        for habit, by_rival in amounts.items()
    }


def test_each_rival_is_the_worst_for_their_own_habit(means):
    assert {habit: max(rivals, key=rivals.get) for habit, rivals in means.items()} == {
        "stakes": "thrale",
        "flourishes": "verebes",
        "objects": "coker",
        "avenges": "quiroga",
        "steals": "larrabee",
        "aids": "morimoto",
        "envies": "lindqvist",
        "hunts": "daruwalla",
    }
    assert min(means["stakes"], key=means["stakes"].get) == "morimoto"


def test_a_master_sometimes_leads_hunts_aids_and_interrupts_and_sometimes_does_not():
    taken = Counter()
    for seed in range(15):
        for decision, _, move in turns(*seated(seed, Skill.MASTER)):
            if isinstance(move, m.Back) and m.Back(decision.seat) in decision.moves:
                taken[decision.kind, move.leader == decision.seat] += 1
            elif not isinstance(move, m.Back | m.FreeAct):
                taken[decision.kind, not isinstance(move, m.Pass)] += 1
    for kind in (Phase.BACKING, Phase.HUNT, Phase.AID, Phase.INTERRUPTION):
        assert taken[kind, True] and taken[kind, False], kind
