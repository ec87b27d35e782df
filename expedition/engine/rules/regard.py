"""Regard, and the free acts that move nothing else.

See "The table" in docs/rules.md, and "Regard and the Minutes" in docs/draft.md.
"""

from expedition.content.terms import Cause, Taste
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import (
    FavouriteChanged,
    Gestured,
    RegardChanged,
    Retorted,
    SceneCalled,
)
from expedition.engine.member import Member
from expedition.engine.moves import CallScene, Gesture, Retort

LIMIT = 3
_GESTURES = [Gesture(approving=True), Gesture(approving=False)]


def feeling(holder: Member, toward: int, cause: Cause, *, scarce: bool) -> int:
    """How far this would move their Regard. What costs nothing soon wears thin."""
    change = holder.feelings.get(cause, tuning.FEELINGS[cause])
    if not (scarce and change > 0 and cause in tuning.CHEAP_PLEASURES):
        return change
    stale = f"{toward}:{cause}" in holder.pleased
    return 0 if stale else max(0, min(change, tuning.CHEAP_LIMIT - holder.regard[toward]))


def shift(chair: Chair, holder: Member, toward: Member, cause: Cause) -> None:
    scarce = chair.ruleset.favourites
    change = feeling(holder, toward.seat, cause, scarce=scarce)
    if scarce and change > 0 and cause in tuning.CHEAP_PLEASURES:
        holder.pleased += (f"{toward.seat}:{cause}",)
    if change or not scarce:
        move(chair, holder, toward, change, cause)


def _moved(holder: Member, seat: int, change: int) -> tuple[int, ...]:
    now = max(-LIMIT, min(LIMIT, holder.regard[seat] + change))
    return (*holder.regard[:seat], now, *holder.regard[seat + 1 :])


def move(chair: Chair, holder: Member, toward: Member, change: int, cause: Cause) -> None:
    """The only way that Regard changes."""
    seat, was = toward.seat, holder.regard[toward.seat]
    holder.regard = _moved(holder, seat, change)
    holder.causes = (*holder.causes[:seat], cause, *holder.causes[seat + 1 :])
    now = holder.regard[seat]
    chair.announce(RegardChanged(holder.seat, seat, now - was, now, cause))
    if chair.ruleset.favourites:
        favour(chair, holder, favourite_after(holder, seat, 0))


def favourite_after(holder: Member, seat: int, change: int) -> int | None:
    """Whom a rival would regard most, at +1 or better. A tie keeps the incumbent."""
    regard, seats = _moved(holder, seat, change), len(holder.regard)
    others = [(holder.seat + turn) % seats for turn in range(1, seats)]
    best = max(others, key=lambda other: (regard[other], other == holder.favourite))
    return best if regard[best] > 0 and not holder.person else None


def favour(chair: Chair, holder: Member, seat: int | None) -> None:
    former, holder.favourite = holder.favourite, seat
    if seat != former:
        chair.announce(FavouriteChanged(holder.seat, seat, former))


def flourish(chair: Chair, teller: Member, taste: Taste) -> None:
    for other in chair.others(teller.seat):
        if other.taste is taste:
            shift(chair, other, teller, Cause.FLOURISH)


def slight(chair: Chair, speaker: Member, target: Member, cause: Cause) -> None:
    """Offends its target, and pleases those who dislike them."""
    shift(chair, target, speaker, cause)
    for other in chair.others(speaker.seat):
        if other is not target and other.regard[target.seat] < 0:
            shift(chair, other, speaker, Cause.SHARED_DISLIKE)


def may_retort(chair: Chair) -> bool:
    return chair.ruleset.small_talk and chair.tale.may_retort


def retort(chair: Chair, member: Member, move: Retort) -> None:
    tale = chair.tale
    assert tale.interrupter is not None
    tale.may_retort = False
    chair.announce(Retorted(member.seat, move.words))
    slight(chair, member, chair.members[tale.interrupter], Cause.RETORT)


def may_gesture(chair: Chair) -> bool:
    return chair.ruleset.small_talk and not chair.decider.has_gestured


def gestures(_: Chair) -> list[Gesture]:
    return _GESTURES


def gesture(chair: Chair, member: Member, move: Gesture) -> None:
    member.has_gestured = True
    chair.announce(Gestured(member.seat, chair.tale.teller, move.approving))
    shift(chair, chair.teller, member, Cause.HEAR_HEAR if move.approving else Cause.HM)


def may_call_scene(chair: Chair) -> bool:
    return chair.ruleset.small_talk and not chair.decider.has_called_scene


def scenes(chair: Chair) -> list[CallScene]:
    others = chair.others(chair.decider.seat)
    return [CallScene(other.seat, praise) for praise in (True, False) for other in others]


def call_scene(chair: Chair, member: Member, move: CallScene) -> None:
    member.has_called_scene = True
    target = chair.members[move.target]
    chair.announce(SceneCalled(member.seat, target.seat, move.praise, move.words))
    if move.praise:
        shift(chair, target, member, Cause.PRAISE)
    else:
        slight(chair, member, target, Cause.NEEDLING)
