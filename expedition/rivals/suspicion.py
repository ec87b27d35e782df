"""Who notices a fib: by character, by how lately the thing was mentioned, and by Regard."""

from expedition.content.sheets import Temperament
from expedition.engine.member import Member
from expedition.engine.story import Holding
from expedition.engine.terms import Habit
from expedition.engine.view import View

# For an ordinary listener, of a thing mentioned just now
ATTENTION = 0.34
# The share of that which is left after a long time, and how many hazards it takes to get halfway
DIM_MEMORY, HALF_LIFE = 0.5, 5
OWN_POCKET = 0.45  # added, if the thing is the listener's
KNOWN_FIBBER = 2  # times as likely to be noticed
ALL_BUT_CERTAIN = 0.95
LISTENING_CLOSELY = 0.3
# What each of a listener's false alarms leaves of a fib's chances
HAIR_TRIGGER = 0.4


def thing_named(view: View, id: str) -> Holding:
    return next(thing for thing in view.things if thing.id == id)


def notice_chance(habits: Temperament, listener: Member, view: View, thing: Holding) -> float:
    """That this listener would catch the teller fibbing about this thing, and say so."""
    assert view.tale is not None
    if listener.out_of_order:
        return 0.0
    if thing.read_back:
        return ALL_BUT_CERTAIN
    memory = DIM_MEMORY + (1 - DIM_MEMORY) * 0.5 ** ((view.hour - thing.hour) / HALF_LIFE)
    sharpness = 0.3 + habits.pedantry + 0.4 * habits.spite
    chance: float = ATTENTION * sharpness * memory + OWN_POCKET * (thing.holder == listener.seat)
    chance *= KNOWN_FIBBER if Habit.FIBBING in view.members[view.tale.teller].known_for else 1
    # A friend looks at the ceiling.
    return min(ALL_BUT_CERTAIN, chance * max(0.0, 1 - 0.3 * listener.regard[view.tale.teller]))


def listens_closely(habits: Temperament, listener: Member, view: View, thing: Holding) -> bool:
    return notice_chance(habits, listener, view, thing) >= LISTENING_CLOSELY


def caught_chance(view: View, thing: Holding) -> float:
    """As the teller would guess it, taking every listener for an ordinary one until they
    have shown that they will challenge anything."""
    assert view.tale is not None
    unnoticed = 1.0
    for member in view.members:
        if member.seat != view.tale.teller:
            unnoticed *= 1 - notice_chance(Temperament(), member, view, thing)
            unnoticed *= 1 if member.out_of_order else HAIR_TRIGGER**member.false_alarms
    return 1 - unnoticed
