"""Asking the Chair, the Delve Roll, and trouble.

See "In the site" in docs/draft.md.
"""

import pytest
from msgspec.structs import replace

from expedition.content.terms import (
    KIT,
    Ability,
    Theme,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Level,
    Sickness,
    Source,
    Supply,
    Trigger,
    Trouble,
)
from tests.support.sitting import (
    LEG,
    THRESHOLD,
    Sitting,
    at_claim,
    stymied,
    telling,
)


def entered(*dice, trouble=Trouble.FIND, sitting=None):
    s = sitting or at_claim(THRESHOLD)
    s.lots.favourite = trouble
    return s.claim(*dice)


def delves(*rolls):
    s = at_claim(THRESHOLD)
    for roll in rolls:
        s.until(Phase.CLAIM).claim(roll)
    return [event.result for event in s.seen(e.Delved)], s.state.omen


def test_the_chair_answers_the_asker_truly_and_for_nothing():
    s = at_claim(THRESHOLD)
    s.plans[3].hazard = replace(s.plans[3].hazard, look="A well.", dark=True)
    s.do(m.AskChair())
    area = e.Area(3, "A well.", (Theme.LORE,), dark=True, foul=False, radiant=False)
    assert (s.last(e.ChairAnswered).areas[3], s.last(e.ChairAnswered).to) == (area, 0)
    assert [s.game.view(seat).stage.hazards[3].area for seat in (0, 1)] == [area, None]
    assert (s.asked, s.acclaim) == ((Phase.CLAIM, 0), [3, 3, 3, 3])


def test_the_chair_may_be_asked_in_mid_tale_but_only_in_the_site():
    assert telling(9, (4, 5), at_claim(THRESHOLD)).offered(m.AskChair)
    assert not at_claim().offered(m.AskChair)


@pytest.mark.parametrize(
    ("rolls", "results", "omen"),
    [
        ((1,), "strikes", False),
        ((2,), "emerges", True),
        ((4,), "quiet", False),
        ((2, 3), "emerges strikes", False),
        ((2, 5, 3), "emerges quiet emerges", True),
        ((3, 3, 3), "emerges strikes emerges", True),
        ((2, 1, 2), "emerges strikes emerges", True),
    ],
)
def test_omens_escalate_pass_and_are_spent(rolls, results, omen):
    assert delves(*rolls) == (results.split(), omen)


def test_in_the_quiet_the_narrator_gives_a_detail():
    s = entered(4).do(m.Say(0, words="A small shoe."))
    entry = s.state.minutes[-1]
    assert (entry.author, entry.source, entry.words) == (0, Source.DETAIL, "A small shoe.")


def test_every_area_is_delved_on_entering_but_the_cliffhangers():
    s, counts = Sitting().until(Phase.ENDED), []
    for event in s.seen((e.StageOpened, e.Delved)):
        if isinstance(event, e.StageOpened):
            counts.append(0)
        else:
            counts[-1] += 1
    assert counts == [0, 0, 4, 0, 4, 4]


@pytest.mark.parametrize(("stage", "triggers"), [(LEG, []), (THRESHOLD, ["entering", "lingering"])])
def test_a_stymie_in_the_site_is_lingering(stage, triggers):
    s = stymied(at_claim(stage)).until(Phase.CLAIM)
    assert [event.trigger for event in s.seen(e.Delved)] == triggers


@pytest.mark.parametrize(("dice", "last"), [(4, Trigger.ENTERING), (5, Trigger.ATTENTION)])
def test_five_dice_draw_attention(dice, last):
    s = telling(dice, (1,) * 6, at_claim(THRESHOLD)).sand(1000).tell(*[1] * dice)
    assert (s.last(e.Delved).trigger, s.last(e.Delved).seat) == (last, 0)


@pytest.mark.parametrize("over", [0, 1])
@pytest.mark.parametrize(
    ("trouble", "kind", "ability"),
    [
        (Trouble.FIND, "dread", Ability.WIS),
        (Trouble.THREAT, "risk", Ability.DEX),
        (Trouble.ACCIDENT, "risk", Ability.DEX),
    ],
)
def test_trouble_is_avoided_by_a_dread_or_risk_roll(trouble, kind, ability, over):
    s = at_claim(THRESHOLD)
    entered(1, s.members[0].abilities()[ability] + over, trouble=trouble, sitting=s)
    harm = {
        Trouble.FIND: s.members[0].hindered,
        Trouble.THREAT: len(s.tale.added),
        Trouble.ACCIDENT: 4 - sum(s.members[0].pools[pool] for pool in KIT),
    }
    assert harm == dict.fromkeys(Trouble, 0) | {trouble: over}
    assert (s.last(e.Checked).kind, s.last(e.TroubleStruck).avoided) == (kind, not over)


def test_a_threat_swells_one_total():
    s = entered(1, 20, 7, 4, trouble=Trouble.THREAT)
    assert (s.tale.d10s, s.tale.added, s.state.threats) == ((7,), (4,), 0)


def test_an_accident_takes_nothing_from_a_member_without_kit():
    s = at_claim(THRESHOLD).edit(0, dict.fromkeys(KIT, 0))
    entered(1, 20, trouble=Trouble.ACCIDENT, sitting=s)
    assert (s.last(e.TroubleStruck).avoided, s.seen(e.DieLost)) == (False, [])


@pytest.mark.parametrize("why", ["tired", "separated", "sick", "hurried", "unlit"])
def test_the_blindsided_get_no_roll(why):
    s = at_claim(THRESHOLD).edit(0, tired=why == "tired", separated=why == "separated")
    s.edit(0, sickness=Sickness.SERIOUS if why == "sick" else Sickness.NONE)
    s.state.hurried = why == "hurried"
    s.state.supplies[Supply.LAMP] = Level.OUT
    s.claim(1, dark=why == "unlit")
    assert s.last(e.TroubleStruck) == e.TroubleStruck(0, Trouble.FIND, True, avoided=False)
    assert "dread" not in [event.kind for event in s.seen(e.Checked)]


def test_a_dead_lamp_blindsides_nobody_in_daylight():
    s = at_claim(THRESHOLD)
    s.state.supplies[Supply.LAMP] = Level.OUT
    assert not s.claim(1).last(e.TroubleStruck).blindsided
