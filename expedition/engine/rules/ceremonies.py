"""The lounge's ceremonies, from the introductions to the close of a session.

See "The evening" in docs/rules.md.
"""

from expedition.content.terms import EntryKind, Pool
from expedition.engine.chair import Chair
from expedition.engine.events import (
    Adjourned,
    DesiresDeclared,
    SessionClosed,
    SessionOpened,
    Spoke,
    Toasted,
)
from expedition.engine.member import Member
from expedition.engine.moves import Adjourn, Say
from expedition.engine.rules import minutes, pacts, things, tracks
from expedition.engine.state import Entry
from expedition.engine.terms import Source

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
    for member in chair.members:
        member.pleased = ()


def open_lounge(chair: Chair) -> None:
    chair.state.tale = None
    tracks.begin(chair)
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


def call_for_quirks(chair: Chair) -> None:
    if chair.ruleset.small_talk:
        call_on_everyone(chair)
    elif chair.ruleset.camps:
        chair.announce(DesiresDeclared())


def bestow_quirk(chair: Chair, member: Member, move: Say) -> None:
    neighbour = chair.others(member.seat)[0]
    neighbour.quirk = move.words
    minutes.record(chair, member, move, EntryKind.DETAIL, Source.QUIRK, about=neighbour.seat)
    chair.announce(Spoke(member.seat, chair.state.phase, move.words, neighbour.seat))


def call_for_first_toast(chair: Chair) -> None:
    things.deal(chair)
    tracks.review(chair)
    pacts.declare(chair)
    rivals = [member for member in chair.members if not member.person]
    chair.ask(chair.everyone(1) if chair.ruleset.small_talk else (rivals or chair.members)[:1])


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


def winners(members: list[Member] | tuple[Member, ...]) -> tuple[int, ...]:
    most = max(member.acclaim for member in members)
    return tuple(member.seat for member in members if member.acclaim == most)
