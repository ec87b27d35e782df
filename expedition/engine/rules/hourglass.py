"""Sand. Real time is measured outside the engine, and arrives as a move's seconds.

See "A tale" in docs/rules.md.
"""

from msgspec import structs

from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.tale import Tale
from expedition.engine.terms import Tone

BEST_FACE = 6


def pay(tale: Tale, price: int) -> None:
    """A piece costs its price or the seconds since the last piece, whichever is more."""
    tale.sand = max(0, tale.sand - max(price, tale.elapsed))
    tale.elapsed = 0


def overdue(tale: Tale, seconds: int) -> bool:
    return seconds > 0 and tale.elapsed + seconds >= tale.sand


def pays_for_a_telling(tale: Tale) -> bool:
    return tale.sand >= tuning.PRICES[Tone.PLAIN]


def kit_to_come(tale: Tale, teller: Member) -> bool:
    unspent = len(tale.told) <= 1 and tale.kit is None
    return unspent and pays_for_a_telling(tale) and bool(teller.usable_kit())


def flashback_affordable(tale: Tale, teller: Member) -> bool:
    return not tale.flashback_used and teller.acclaim > 0 and tale.sand >= tuning.FLASHBACK_PRICE


def flashback_could_save(tale: Tale, teller: Member) -> bool:
    sand = tale.sand - tuning.FLASHBACK_PRICE
    # A flashback comes only after a first die.
    in_time = bool(tale.told) or sand >= tuning.PRICES[Tone.PLAIN]
    reaches = tale.pips_within(sand) + BEST_FACE >= tale.need
    return flashback_affordable(tale, teller) and in_time and reaches


def too_little_sand(tale: Tale, teller: Member) -> bool:
    """The hand could reach the total, but the sand can pay for no way of getting there."""
    if not tale.hand_can_reach or tale.pips_within(tale.sand) >= tale.need:
        return False
    if kit_to_come(tale, teller):
        sixes = max(teller.pools[pool] + 1 for pool in teller.usable_kit())
        hoped = structs.replace(tale, hand=tale.hand + (BEST_FACE,) * sixes)
        return hoped.pips_within(tale.sand) < tale.need and not flashback_could_save(hoped, teller)
    return not flashback_could_save(tale, teller)
