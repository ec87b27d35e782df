"""Choices of a stage: who leads, what to carry, and which hazard to claim."""

from collections.abc import Sequence
from functools import cache

from msgspec import structs

from expedition.content.terms import STATS, Pool
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.moves import Back, Claim, Drop, Duck, Move, Pass, TakeBoast
from expedition.engine.tale import HOURGLASS, IDEAL_DICE
from expedition.engine.terms import Level, Supply
from expedition.engine.view import HazardView, View
from expedition.rivals import hands
from expedition.rivals.chances import d10_totals, highest_reach
from expedition.rivals.choices.table import dishonour
from expedition.rivals.mind import Mind
from expedition.rivals.odds import kit_dice
from expedition.rivals.standing import Race

USUAL_D10S, USUAL_DICE = 2, 7
# In Acclaim: a mishap to its leader and to the rest, a point of Regard, and a sick party
LEADERS_MISHAP, PARTYS_MISHAP = 0.8, 0.3
GOODWILL = 0.15
RADIANCE = 0.3


def clean_chance(view: View, leader: Member) -> float:
    """The chance that nothing befalls the party behind this leader."""
    stage = view.stage
    assert stage.table is not None
    scores, bulk = leader.abilities(), leader.encumbered()
    weakest = min(
        (0 if row.ability in bulk else scores[row.ability] for row in stage.table.rows[1:]),
        default=20,
    )
    return weakest / 20 if stage.difficulty is None else float(stage.difficulty <= weakest)


def back(mind: Mind, moves: Sequence[Back], view: View) -> Move:
    me, race = view.me, Race(view)

    def worth(move: Back) -> float:
        clean = clean_chance(view, view.members[move.leader])
        if move.leader == me.seat:
            return clean - (1 - clean) * LEADERS_MISHAP - 0.3 + mind.lean(mind.habits.ambition) / 2
        liking = mind.sway * mind.habits.grudge * me.regard[move.leader] / 4
        return (
            GOODWILL + liking - clean * race.threat(move.leader) / 2 - (1 - clean) * PARTYS_MISHAP
        )

    move = mind.best(moves, worth)
    if move.leader == me.seat:
        return move
    return structs.replace(move, why="friend" if me.regard[move.leader] > 0 else "odds")


def carry(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    """A curio is worth dropping only by a leader who would otherwise be likely to get through."""
    me = view.me
    if view.leader != me.seat or len(me.curios) > 1 or clean_chance(view, me) > 0:
        return Pass()
    gain = clean_chance(view, structs.replace(me, curios=())) * (1 + LEADERS_MISHAP)
    return Drop(0) if mind.reckon(gain) > 1.2 + mind.lean(mind.habits.greed) else Pass()


@cache
def _expected_award(dice: int, d10s: int) -> float:
    tellings = HOURGLASS // hands.PLAIN
    totals = d10_totals(d10s).items()
    return sum(chance * hands.unrolled(dice, total, tellings)[1] for total, chance in totals)


@cache
def _expected_pay(dice: int, d10s: int, purse: int, embellishments: int) -> float:
    """Under the house rules. Pips that three dice have to spare can be made into a kitty."""
    least = tuning.LEAST_A_D10 * d10s * (d10s > 1)
    totals = {total: chance for total, chance in d10_totals(d10s).items() if total >= least}
    pay = 0.0
    for total, chance in totals.items():
        reached, award = hands.unrolled(dice, total, HOURGLASS // hands.PLAIN)
        kitties = enumerate(tuning.KITTY[: embellishments + 1])
        kitty = max(k * highest_reach(dice, IDEAL_DICE, total + 4 * n + 1) for n, k in kitties)
        pay += chance * (award + kitty + purse * reached - (1 - reached))
    return pay / sum(totals.values())


def claim_worth(view: View, hazard: HazardView, extra_dice: int = 0) -> float:
    """The award to expect, going by whatever is known of the hazard."""
    me, area = view.me, hazard.area
    themes = area.themes if area else hazard.themes
    d10s = hazard.d10s or hazard.estimate or USUAL_D10S
    extra_dice += kit_dice(me, themes)
    extra_dice += 2 * any(thing.theme in themes for thing in view.things_of(me.seat))
    if area:
        out = [supply for supply, level in view.supplies.items() if level is Level.OUT]
        extra_dice -= (area.dark and Supply.LAMP in out) + (area.foul and Supply.FILTERS in out)

    def using(stats: Sequence[Pool]) -> float:
        dice = max(me.hand_size(stat) + me.may_use_descriptor(stat, themes) for stat in stats)
        dice = max(1, dice + extra_dice)
        if view.ruleset.rising:
            heard = me.person or hazard.thread
            return _expected_pay(
                dice, d10s, hazard.purse, view.ruleset.embellishments * bool(heard)
            )
        return _expected_award(dice, d10s)

    hoped = using([stat for stat in STATS if stat not in hazard.absurd])
    # A stretch may be vetoed, and an unknown hazard may suit any stat.
    sure = using(hazard.apt or [sorted(STATS, key=me.pools.__getitem__)[-2]])
    return (2 * hoped + sure) / 3 - RADIANCE * bool(hazard.sign)


def _denied(view: View, hazard: HazardView) -> float:
    """What it is worth that one of the others will not have it."""
    d10s = hazard.d10s or hazard.estimate or USUAL_D10S
    return _expected_pay(USUAL_DICE, d10s, hazard.purse, 0) / (len(view.members) - 1)


def claim(mind: Mind, moves: Sequence[Claim], view: View) -> Move:
    def worth(move: Claim) -> float:
        hazard = view.stage.hazards[move.slot]
        spite = _denied(view, hazard) if mind.shrewd and view.ruleset.rising else 0
        return claim_worth(view, hazard) + spite - dishonour(view, move)

    return mind.best(moves, worth)


def answer_boast(mind: Mind, _: Sequence[Move], view: View) -> Move:
    hazards = [hazard for hazard in view.stage.hazards if hazard.open and hazard.claimant is None]
    taken = next(claim_worth(view, h, 1) for h in hazards if h.slot == view.boast_slot)
    ducked = max(claim_worth(view, h) for h in hazards if h.slot != view.boast_slot)
    shame = GOODWILL * (len(view.members) - 1) + mind.lean(mind.habits.vanity) / 2
    return TakeBoast() if mind.reckon(taken) > ducked - shame else Duck()
