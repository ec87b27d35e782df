"""The odds of what lies on the table, for the screen and for the rivals alike."""

from typing import NamedTuple

from expedition.content.terms import STATS, Pool, Rating, Theme
from expedition.engine.member import Member
from expedition.engine.moves import Embellish, Flashback, NameStat
from expedition.engine.phases import Phase
from expedition.engine.rules import fees, hourglass
from expedition.engine.tale import IDEAL_DICE, Tale, kitty_for
from expedition.engine.view import View
from expedition.rivals import hands, taller
from expedition.rivals.chances import highest_reach, rolls, some_face_stands
from expedition.rivals.hands import PLAIN, Position, Stakes

USUAL_STAKE, USUAL_HOUSE_STAKE = 4, 2


class Prospect(NamedTuple):
    finishes: bool  # the die overcomes the hazard at once
    best: int | None  # the best award still within reach, kitty and all
    chance: float  # of getting that best
    expected: float  # a failure counts as 0


def tale_of(view: View) -> Tale:
    assert view.tale is not None, "no hazard is being told"
    return view.tale


def plain_stakes(view: View) -> Stakes:
    two, four = (fees.for_dice(view.ruleset, IDEAL_DICE + more) for more in (-1, 1))
    return Stakes(tale_of(view).purse, two, flashback=1 - view.fee(Flashback()), four=four)


def position_of(view: View, stakes: Stakes | None = None, *, flashback: bool = True) -> Position:
    """The teller's. Without `stakes`, the peril is left out of account."""
    tale = tale_of(view)
    sand = PLAIN * len(tale.hand) if view.phase is Phase.ELECTION else tale.sand
    flashback = flashback and hourglass.flashback_affordable(tale, view.members[tale.teller])
    free, held = sum(tale.free_hand), view.things_of(tale.teller)
    thing = not tale.flashback_used and any(tale.hazard.admits(each.theme) for each in held)
    stakes = stakes or plain_stakes(view)
    return Position(
        tale.hand, tale.need, len(tale.told), sand, free, flashback, tale.kitty, thing, stakes
    )


def outlook_of(
    view: View, position: Position, tall: float = 0, draw: float | None = None, scale: float = 1
) -> taller.Outlook:
    """The teller's, before a die is told. `draw` is the price of a free die from a track."""
    tale, hand = tale_of(view), position.hand
    prices = [0.0] * position.thing + [position.stakes.flashback] * position.flashback
    rescue = min(prices if draw is None else [*prices, draw], default=None)
    hecklers = (m for m in view.members if m.seat != tale.teller and m.favourite != tale.teller)
    heckled = view.ruleset.interruptions and any(member.acclaim for member in hecklers)
    kitties = tuple(kitty_for(n, tale.bonus) for n in range(view.ruleset.embellishments + 1))
    lowest, kit = (hand[0], sum(hand[:2])), kit_after_first_die(view)
    fee = view.fee(Embellish()) / scale
    return taller.Outlook(
        hand[-4:], lowest, kit, rescue, heckled, position.stakes, kitties, tall, fee
    )


def kit_dice(member: Member, themes: tuple[Theme, ...]) -> int:
    """The most that bringing in kit would roll, with its descriptor."""
    sizes = [member.pools[p] + member.may_use_descriptor(p, themes) for p in member.usable_kit()]
    return max(sizes, default=0)


def kit_after_first_die(view: View) -> int:
    """How many dice could follow the die that is put forward now."""
    tale = tale_of(view)
    if tale.told or view.phase is Phase.ELECTION:
        return 0
    return kit_dice(view.members[tale.teller], tale.hazard.themes)


def die_prospect(view: View, face: int) -> Prospect:
    """Putting this die forward now, and going on plainly with no flashback or interruption."""
    position = position_of(view).after(face)
    if position.need <= 0:
        prize = round(position.prize(position.told))
        return Prospect(True, prize, 1.0, prize)
    awards: dict[int, float] = {}
    always = True
    for roll, chance in rolls(kit_after_first_die(view)):
        count = hands.best_count(position.joined_by(roll))
        if count is None:
            always = False
        else:
            prize = round(position.prize(count))
            awards[prize] = awards.get(prize, 0) + chance
    if not awards:
        return Prospect(False, None, 0.0, 0.0)
    best = max(awards)
    if always and len(awards) == 1:
        return Prospect(False, best, 1.0, best)
    return Prospect(False, best, awards[best], sum(a * chance for a, chance in awards.items()))


def attempt(view: View, member: Member, stat: Pool, descriptor: bool) -> tuple[float, float]:
    """A fresh hand against the whole total, reckoned as though the kit were rolled with it."""
    tale = tale_of(view)
    tellings = tale.sand // PLAIN
    dice = member.hand_size(stat) + descriptor + (tale.boasted and member.seat == tale.narrator)
    if tellings > 1:
        dice += kit_dice(member, tale.hazard.themes)
    # An aider faces no embellishments, and a narrator has made none yet.
    total = tale.total - sum(tale.embellishments)
    chance, expected = hands.unrolled(dice, total, tellings)
    expected += tale.purse * chance
    if tale.kitty:
        expected += tale.kitty * highest_reach(dice, min(tellings, IDEAL_DICE), total)
    return chance, expected


def three_dice_chance(view: View, member: Member, stat: Pool, descriptor: bool) -> float:
    """That a fresh hand and its kit will do it on three dice or fewer."""
    tale = tale_of(view)
    dice = member.hand_size(stat) + descriptor + kit_dice(member, tale.hazard.themes)
    return highest_reach(
        dice, min(tale.sand // PLAIN, IDEAL_DICE), tale.total - sum(tale.embellishments)
    )


def stat_prospect(view: View, move: NameStat) -> tuple[float, float]:
    """The teller's chance to overcome the hazard with this stat, and the award to expect."""
    return attempt(view, view.members[tale_of(view).teller], move.stat, move.descriptor)


def aid_prospect(view: View) -> tuple[float, float]:
    """The same for the viewing seat as an aider, with its best stat that is not absurd."""
    me, hazard = view.me, tale_of(view).hazard
    prospects = [
        attempt(view, me, stat, me.may_use_descriptor(stat, hazard.themes))
        for stat in STATS
        if hazard.rating(stat) is not Rating.ABSURD
    ]
    return max(prospects, key=sum)


def interruption_prospect(view: View) -> tuple[float, float, float]:
    """What the teller can expect if left alone, and if interrupted, and their chance then to fail.

    The teller is taken to flash back where it pays. Its price is counted, and so is the penalty
    for running out of time.
    """
    position = position_of(view)
    return hands.ending(position).acclaim, *hands.if_interrupted(position)[:2]


def pounce_prospect(view: View) -> float:
    """The chance that an interrupted teller forfeits the kitty. An aider may yet take it."""
    return hands.if_interrupted(position_of(view)).slip


def usual_stake(view: View) -> int:
    return USUAL_HOUSE_STAKE if view.ruleset.rising else USUAL_STAKE


def usual_stakes(view: View) -> dict[int, int]:
    """By seat, what the others are assumed to stake: the usual, or all that they have."""
    others = [member for member in view.members if member.alive and member.seat != view.seat]
    return {member.seat: min(member.acclaim, usual_stake(view)) for member in others}


def wager_chance(view: View, stake: int) -> float:
    """The chance that this stake wins, if the others make their `usual_stakes`."""
    dice = stake + sum(usual_stakes(view).values())
    # Whichever die is left highest, it is as likely to be any one die as another.
    return some_face_stands(dice) * stake / dice if stake else 0.0
