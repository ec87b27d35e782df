"""Regard, and the free acts that move nothing else.

See "Regard and the Minutes" in docs/rules.md.
"""

from expedition.content.terms import Cause, Taste
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Gestured, RegardChanged, Retorted, SceneCalled
from expedition.engine.member import Member
from expedition.engine.moves import CallScene, Gesture, Retort

LIMIT = 3
_GESTURES = [Gesture(approving=True), Gesture(approving=False)]


def shift(chair: Chair, holder: Member, toward: Member, cause: Cause) -> None:
    change = holder.feelings.get(cause, tuning.FEELINGS[cause])
    if chair.house and change > 0 and cause in tuning.CHEAP_PLEASURES:
        _please(chair, holder, toward, change, cause)
    else:
        move(chair, holder, toward, change, cause)


def _please(chair: Chair, holder: Member, toward: Member, change: int, cause: Cause) -> None:
    """What costs nothing wears thin, and is noticed by whoever dislikes the one pleased."""
    pleasure = f"{toward.seat}:{cause}"
    room = 0 if pleasure in holder.pleased else tuning.CHEAP_LIMIT - holder.regard[toward.seat]
    move(chair, holder, toward, max(0, min(change, room)), cause)
    if room > 0:
        holder.pleased += (pleasure,)
        watching = [other for other in chair.others(holder.seat) if other is not toward]
        enemy = min(watching, key=lambda other: other.regard[holder.seat])
        if enemy.regard[holder.seat] < 0:
            move(chair, enemy, toward, -1, Cause.JEALOUSY)


def drift(chair: Chair) -> None:
    """Between sessions, each Regard goes a step back toward where it began."""
    for holder, sheet in zip(chair.members, chair.state.setup.sheets, strict=True):
        holder.pleased = ()
        for other in chair.others(holder.seat):
            if gap := sheet.regard.get(other.id, 0) - holder.regard[other.seat]:
                cause = holder.causes
                move(chair, holder, other, 1 if gap > 0 else -1, Cause.TIME)
                holder.causes = cause  # what a feud is about outlasts its heat


def move(chair: Chair, holder: Member, toward: Member, change: int, cause: Cause) -> None:
    """The only way that Regard changes."""
    seat, was = toward.seat, holder.regard[toward.seat]
    now = max(-LIMIT, min(LIMIT, was + change))
    holder.regard = (*holder.regard[:seat], now, *holder.regard[seat + 1 :])
    holder.causes = (*holder.causes[:seat], cause, *holder.causes[seat + 1 :])
    chair.announce(RegardChanged(holder.seat, seat, now - was, now, cause))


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
    return chair.tale.may_retort


def retort(chair: Chair, member: Member, move: Retort) -> None:
    tale = chair.tale
    assert tale.interrupter is not None
    tale.may_retort = False
    chair.announce(Retorted(member.seat, move.words))
    slight(chair, member, chair.members[tale.interrupter], Cause.RETORT)


def may_gesture(chair: Chair) -> bool:
    return not chair.decider.has_gestured


def gestures(_: Chair) -> list[Gesture]:
    return _GESTURES


def gesture(chair: Chair, member: Member, move: Gesture) -> None:
    member.has_gestured = True
    chair.announce(Gestured(member.seat, chair.tale.teller, move.approving))
    shift(chair, chair.teller, member, Cause.HEAR_HEAR if move.approving else Cause.HM)


def may_call_scene(chair: Chair) -> bool:
    return not chair.decider.has_called_scene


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
