"""Dice put forward, kit, the flashback and the interruption.

See "A tale" in docs/rules.md.
"""

from functools import cache

from expedition.content.terms import Cause, EntryKind, Step, Taste
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Drew, FlashedBack, GiftGiven, Interrupted, Told
from expedition.engine.member import Member
from expedition.engine.moves import BringKit, Draw, Flashback, Gift, Interrupt, Tell, TellFree
from expedition.engine.rules import fibs, hourglass, minutes, regard, tracks, veto
from expedition.engine.tale import without
from expedition.engine.terms import Reason, Source, Tone


def call_teller(chair: Chair) -> None:
    chair.state.queue = [chair.tale.teller]


def may_give_up(chair: Chair) -> bool:
    tale = chair.tale
    return not tale.hand_can_reach and not hourglass.kit_to_come(tale, chair.teller)


def may_go_on(chair: Chair) -> bool:
    """Whether the teller is not bound to give up."""
    return (
        not may_give_up(chair)
        or hourglass.flashback_could_save(chair.tale, chair.teller)
        or fibs.a_thing_could_save(chair)
    )


def time_is_out(chair: Chair) -> bool:
    tale = chair.tale
    if hourglass.pays_for_a_telling(tale) or tale.free_hand:
        return False
    return not (may_flash_back(chair) or (may_produce(chair) and fibs.a_thing_could_save(chair)))


def may_run_out(chair: Chair) -> bool:
    """Asked with the move's seconds already counted, so it also admits the end of real time."""
    tale = chair.tale
    # Nobody is made to pay for a flashback just because it is all that the sand allows.
    only_a_flashback = not (hourglass.pays_for_a_telling(tale) or tale.free_hand)
    return (
        tale.elapsed >= max(tale.sand, 1)
        or only_a_flashback
        or hourglass.too_little_sand(tale, chair.teller)
    )


def tellings(chair: Chair) -> list[Tell]:
    tale = chair.tale
    tones = tuple([tone for tone, price in tuning.PRICES.items() if price <= tale.sand])
    tones = tones if chair.ruleset.tones else tones[:1]
    moves: list[Tell] = []
    for face in dict.fromkeys(tale.hand):
        moves += _tellings(face, tones, tale.teller, len(chair.members))
    return moves


@cache
def _tellings(face: int, tones: tuple[Tone, ...], teller: int, seats: int) -> list[Tell]:
    moves = [Tell(face)]
    moves += [Tell(face, Tone.FLOURISH, taste) for taste in Taste]
    moves += [Tell(face, Tone.BARB, target=seat) for seat in range(seats) if seat != teller]
    return [move for move in moves if move.tone in tones]


def tell(chair: Chair, member: Member, move: Tell) -> None:
    tale = chair.tale
    tale.hand, tale.told = without(tale.hand, move.face), (*tale.told, move.face)
    tale.open_to_interruption, tale.may_retort = len(tale.told) >= 2, False
    hourglass.pay(tale, tuning.PRICES[move.tone])
    chair.announce(
        Told(member.seat, move.face, False, move.words, move.tone, move.taste, move.target)
    )
    if member.person:
        minutes.record(chair, member, move, EntryKind.LINE, Source.TELLING)
    if move.taste is not None:
        regard.flourish(chair, member, move.taste)
    if move.target is not None:
        regard.slight(chair, member, chair.members[move.target], Cause.BARB)


def free_dice(chair: Chair) -> list[TellFree]:
    faces = sorted(set(chair.tale.free_hand))
    # With the sand gone, being asked which comes first would itself run the teller out of time.
    in_time = hourglass.pays_for_a_telling(chair.tale)
    return [TellFree(face) for face in (faces if in_time else faces[-1:])]


def has_free_die(chair: Chair) -> bool:
    return bool(chair.tale.free_hand) and may_go_on(chair)


def tell_free(chair: Chair, member: Member, move: TellFree) -> None:
    tale = chair.tale
    tale.free_hand, tale.free_told = (
        without(tale.free_hand, move.face),
        (*tale.free_told, move.face),
    )
    tale.may_retort = False
    chair.announce(Told(member.seat, move.face, True, move.words))


def at_first_complication(chair: Chair) -> bool:
    return len(chair.tale.told) == 1 and hourglass.kit_to_come(chair.tale, chair.teller)


def kits(chair: Chair) -> list[BringKit]:
    return [
        BringKit(pool, descriptor)
        for pool in chair.teller.usable_kit()
        for descriptor in veto.descriptor_choices(chair, pool)
    ]


def bring_kit(chair: Chair, member: Member, move: BringKit) -> None:
    chair.tale.kit = move.pool
    veto.roll_into_hand(chair, move.pool, member.pools[move.pool], descriptor=move.descriptor)


def may_flash_back(chair: Chair) -> bool:
    tale = chair.tale
    return (
        bool(tale.told) and hourglass.flashback_affordable(tale, chair.teller) and may_go_on(chair)
    )


def flash_back(chair: Chair, member: Member, move: Flashback) -> None:
    tale, roll = chair.tale, chair.dice.roll(6)
    tale.flashback_used, tale.may_retort = True, False
    tale.free_hand += (roll,)
    hourglass.pay(tale, tuning.FLASHBACK_PRICE)
    chair.announce(FlashedBack(member.seat, roll, move.words))
    minutes.record(chair, member, move, EntryKind.DETAIL, Source.FLASHBACK)
    chair.credit(member, -1, Reason.FLASHBACK)


def may_produce(chair: Chair) -> bool:
    return chair.ruleset.story and bool(chair.tale.told) and may_go_on(chair)


def may_draw(chair: Chair) -> bool:
    return may_produce(chair) and fibs.may_draw(chair)


def draw(chair: Chair, member: Member, _: Draw) -> None:
    tale, roll = chair.tale, chair.dice.roll(6)
    tale.flashback_used = True
    tale.free_hand += (roll,)
    hourglass.pay(tale, 0)
    chair.announce(Drew(member.seat, roll))
    tracks.take_step(chair, Step.DRAW, member)


def open_to_interruption(chair: Chair) -> bool:
    tale = chair.tale
    return chair.ruleset.interruptions and tale.open_to_interruption and tale.interrupter is None


def may_interrupt(chair: Chair) -> bool:
    return chair.decider.favourite != chair.tale.teller


def invite(chair: Chair) -> None:
    tale = chair.tale
    tale.open_to_interruption = False
    listeners = [member for member in chair.others(tale.teller) if member.acclaim > 0]
    if chair.ruleset.embellishments:
        # A narrator who has given up can't win their own kitty back by heckling the aider.
        listeners = [m for m in listeners if not (tale.kitty and m.seat == tale.narrator)]
        listeners.sort(key=lambda member: member.acclaim)
    chair.ask(listeners)


def interrupt(chair: Chair, member: Member, move: Interrupt) -> None:
    tale, roll = chair.tale, chair.dice.roll(6)
    tale.interrupter, tale.may_retort = member.seat, True
    tale.added += (roll,)
    tale.sand = max(0, tale.sand - tuning.INTERRUPTION_PRICE)
    chair.ask([])
    chair.announce(Interrupted(member.seat, tale.teller, roll, move.words, move.why or "grudge"))
    minutes.record(chair, member, move, EntryKind.OBJECT, Source.INTERRUPTION, about=tale.teller)
    chair.credit(member, -1, Reason.INTERRUPTION)
    regard.shift(chair, chair.teller, member, Cause.INTERRUPTION)


def may_give(chair: Chair) -> bool:
    return not chair.decider.alive and chair.decider.seat not in chair.tale.givers


def give(chair: Chair, member: Member, _: Gift) -> None:
    tale, roll = chair.tale, chair.dice.roll(6)
    tale.givers += (member.seat,)
    tale.free_hand += (roll,)
    chair.announce(GiftGiven(member.seat, tale.teller, roll))
    chair.credit(member, -1, Reason.GIFT)
    regard.shift(chair, chair.teller, member, Cause.SACRIFICE)
