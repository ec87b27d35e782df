"""The lounge's ceremonies, from the introductions to the last toast.

See "The evening" in docs/rules.md.
"""

from expedition.content.terms import EntryKind, Pool
from expedition.engine.chair import Chair
from expedition.engine.events import (
    Adjourned,
    CameHome,
    Ended,
    PressMet,
    SessionClosed,
    SessionOpened,
    Spoke,
    Stressed,
    Toasted,
    WinnersNamed,
)
from expedition.engine.member import Member
from expedition.engine.moves import Adjourn, Say, Stress
from expedition.engine.rules import hunt, minutes, regard, threads
from expedition.engine.state import Entry
from expedition.engine.terms import Angle, Sickness, Source

SESSIONS = 3
_SAYINGS = [Say(option) for option in range(3)]
_DESCRIPTOR_KINDS = {Pool.GEAR: EntryKind.OBJECT, Pool.ASSOCIATIONS: EntryKind.PERSON}


def sayings(_: Chair) -> list[Say]:
    return _SAYINGS


def speak(chair: Chair, member: Member, move: Say) -> None:
    chair.announce(Spoke(member.seat, chair.state.phase, move.words))


def open_session(chair: Chair) -> None:
    chair.state.session = min(chair.state.session + 1, SESSIONS)
    chair.announce(SessionOpened(chair.state.session))
    if chair.house:
        regard.drift(chair)


def open_lounge(chair: Chair) -> None:
    chair.state.tale = None
    open_session(chair)
    for member in chair.members:
        for pool in Pool:
            descriptor = member.descriptors[pool]
            kind = _DESCRIPTOR_KINDS.get(pool, EntryKind.TECHNIQUE)
            chair.state.minutes.append(
                Entry(
                    author=member.seat, kind=kind, source=Source.DESCRIPTOR, words=descriptor.words
                )
            )
    # The first seat speaks last, having met the others.
    chair.ask(chair.everyone(1))


def raise_glass(chair: Chair, member: Member, move: Say) -> None:
    member.drink = move.words
    minutes.record(chair, member, move, EntryKind.OBJECT, Source.DRINK)
    speak(chair, member, move)


def call_on_everyone(chair: Chair) -> None:
    chair.ask(chair.everyone(1))


def bestow_quirk(chair: Chair, member: Member, move: Say) -> None:
    neighbour = chair.others(member.seat)[0]
    neighbour.quirk = move.words
    minutes.record(chair, member, move, EntryKind.DETAIL, Source.QUIRK, about=neighbour.seat)
    chair.announce(Spoke(member.seat, chair.state.phase, move.words, neighbour.seat))


def drink_first_toast(chair: Chair) -> None:
    chair.announce(Toasted(last=False))
    close_session(chair)


def close_session(chair: Chair) -> None:
    setup = chair.state.setup
    chair.announce(SessionClosed(chair.state.session))
    if setup.persons and setup.recesses:
        chair.ask(chair.members[:1])


def adjourn(chair: Chair, member: Member, _: Adjourn) -> None:
    chair.announce(Adjourned())
    chair.ask([member])


def journey_is_next(chair: Chair) -> bool:
    return chair.state.session == 1


def come_home(chair: Chair) -> None:
    threads.reach_ending(chair)
    for member in chair.members:
        member.tired = member.hindered = member.disgraced = False
        member.sickness = Sickness.NONE
    chair.announce(CameHome())
    hunt.show_curios(chair)
    chair.announce(PressMet())
    chair.ask(member for member in chair.everyone(1) if member.alive or member.person)


def angles(chair: Chair) -> list[Stress]:
    own = [Stress(angle) for angle in Angle if angle is not Angle.BLAME]
    return own + [Stress(Angle.BLAME, other.seat) for other in chair.others(chair.decider.seat)]


def stress(chair: Chair, member: Member, move: Stress) -> None:
    chair.announce(Stressed(member.seat, move.angle, move.target, move.words))


def winners(members: list[Member] | tuple[Member, ...]) -> tuple[int, ...]:
    most = max(member.acclaim for member in members)
    return tuple(member.seat for member in members if member.acclaim == most)


def name_winners(chair: Chair) -> None:
    chair.announce(WinnersNamed(winners(chair.members)))
    call_on_everyone(chair)


def drink_last_toast(chair: Chair) -> None:
    chair.announce(Toasted(last=True))
    acclaim = tuple(member.acclaim for member in chair.members)
    chair.announce(Ended(acclaim, winners(chair.members), chair.story.ending))
