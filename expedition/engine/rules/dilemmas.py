"""A choice without dice, put to one member or to a vote.

See "The story" in docs/rules.md.
"""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from msgspec import structs

from expedition.content.conditions import parse_when
from expedition.content.effects import Verb, parse_effect
from expedition.content.story import Dilemma, Option
from expedition.content.terms import PutTo, Timing
from expedition.engine.chair import Chair
from expedition.engine.events import DilemmaPut, DilemmaSettled, Voted
from expedition.engine.member import Member
from expedition.engine.moves import Choose
from expedition.engine.rules import cast, deck, effects, judging, route
from expedition.engine.story import Deed, OpenDilemma


def _first_of(chair: Chair, dilemmas: Iterable[Dilemma]) -> Dilemma | None:
    """The freshest, and then one that follows from the story. Guards ask, so it draws no lot."""
    state = chair.state

    def rank(dilemma: Dilemma) -> tuple[int, bool, bool, int]:
        lot = crc32(f"{dilemma.id}/{state.setup.seed}".encode()) * 2654435761 % 2**32
        seen = deck.last_seen(chair, "dilemma", dilemma.id)
        return seen, _brings_on_an_old_hazard(chair, dilemma), not dilemma.when, lot

    fresh = (dilemma for dilemma in dilemmas if dilemma.id not in state.story.deeds)
    return min((d for d in fresh if judging.all_hold(state, d.when)), key=rank, default=None)


def _brings_on_an_old_hazard(chair: Chair, dilemma: Dilemma) -> bool:
    follow = (parse_effect(each) for option in dilemma.options for each in option.effects)
    return bool(chair.state.setup.seen) and any(
        effect.verb is Verb.BRING_ON and deck.last_seen(chair, "hazard", effect.id)
        for effect in follow
    )


def fork_in_the_road(chair: Chair) -> Dilemma | None:
    forks = [dilemma for dilemma in chair.scenario.dilemmas if dilemma.fork]
    if any(fork.id in chair.story.deeds for fork in forks):
        return None
    return _first_of(chair, [fork for fork in forks if not deck.waits_for_a_beat(fork.where)])


def _room_for_another(chair: Chair) -> bool:
    """The threads' own dilemmas come first, but always leave room for one that stands free."""
    beats = (beat for running in chair.story.threads for beat in chair.threads[running.id].beats)
    room = sum(not stage.set_piece for stage in chair.state.stages)
    room -= sum(bool(beat.dilemma) for beat in beats)
    put = (chair.dilemmas.get(id) for id in chair.story.deeds)
    free = [d for d in put if d and not (d.fork or d.desire or deck.waits_for_a_beat(d.where))]
    return len(free) < max(1, room)


def free_standing(chair: Chair) -> Dilemma | None:
    if not _room_for_another(chair):
        return None
    stage = chair.stage
    arrived = any(plan.narrator is not None for plan in stage.hazards)
    fitting = [
        dilemma
        for dilemma in chair.scenario.dilemmas
        if not (dilemma.fork or dilemma.desire or (arrived and dilemma.timing is Timing.ARRIVING))
        and deck.fits(dilemma.where, stage)
    ]
    return _first_of(chair, fitting)


def _longing(chair: Chair) -> list[Member]:
    return [member for member in chair.living() if member.person and not member.has_desire]


def of_desire(chair: Chair) -> Dilemma | None:
    """Once a game, from the last leg on, for a person who has still to gain theirs."""
    written = [dilemma for dilemma in chair.scenario.dilemmas if dilemma.desire]
    due = chair.ruleset.camps and chair.state.at >= route.last_leg(chair.state) and _longing(chair)
    if not due or any(dilemma.id in chair.story.deeds for dilemma in written):
        return None
    return _first_of(chair, [each for each in written if deck.fits(each.where, chair.stage)])


def next_in_the_limelight(chair: Chair) -> Member:
    """People and rivals take turns about; of either, whoever has had it least, and is behind."""
    living = chair.living()
    people = [member for member in living if member.person]
    rivals = [member for member in living if not member.person]
    turns = sum(member.dilemmas if member.person else -member.dilemmas for member in chair.members)
    group = people if people and (turns <= 0 or not rivals) else rivals
    fewest = min(member.dilemmas for member in group)
    member = chair.hindmost([member for member in group if member.dilemmas == fewest])
    member.dilemmas += 1
    return member


def _leader(chair: Chair) -> Member:
    """Where nobody has led, whoever is furthest behind."""
    seat = chair.state.leader
    if seat is not None and chair.members[seat].alive:
        return chair.members[seat]
    return min(chair.living(), key=lambda member: member.acclaim)


def put(chair: Chair, dilemma: Dilemma, *, between: bool, member: Member | None = None) -> None:
    """`member` is whoever a thread already concerns."""
    state, alone = chair.state, dilemma.put_to is PutTo.MEMBER or dilemma.desire
    if dilemma.desire and member is None:
        member = chair.hindmost(_longing(chair))
        member.dilemmas += 1
    concerned = (member or next_in_the_limelight(chair)) if alone else _leader(chair)
    offered = [o for o in dilemma.options if judging.all_hold(state, o.when, concerned.seat)]
    judging.name_cause(chair, judging.cause_of(state, parse_when(dilemma.when)))
    cast.meet(chair, dilemma.cast)
    if not between:
        chair.stage.dilemma = True
    state.story.dilemma = OpenDilemma(
        id=dilemma.id,
        title=dilemma.title,
        question=dilemma.question,
        seat=concerned.seat if alone else None,
        options=tuple(option.id for option in offered or dilemma.options),
        between=between,
    )
    chair.announce(DilemmaPut(dilemma.id, state.story.dilemma.seat, concerned.seat))


def is_open(chair: Chair) -> bool:
    return chair.story.dilemma is not None


def _open(chair: Chair) -> OpenDilemma:
    assert chair.story.dilemma is not None
    return chair.story.dilemma


def _option(chair: Chair, id: str) -> Option:
    return next(option for option in chair.dilemmas[_open(chair).id].options if option.id == id)


def call_for_votes(chair: Chair) -> None:
    """People speak first, and so may carry their friends with them."""
    seat = _open(chair).seat
    living = [member for member in chair.everyone(_leader(chair).seat) if member.alive]
    voters = sorted(living, key=lambda member: not member.person)
    chair.ask(voters if seat is None else [chair.members[seat]])


def options(chair: Chair) -> list[Choose]:
    offered = [_option(chair, id) for id in _open(chair).options]
    seat = chair.decider.seat
    return [Choose(o.id, o.serves, *effects.price(chair, o.effects, seat)) for o in offered]


def choose(chair: Chair, member: Member, move: Choose) -> None:
    dilemma = _open(chair)
    chair.story.dilemma = structs.replace(dilemma, votes=dilemma.votes | {member.seat: move.option})
    if dilemma.seat is None:
        chair.announce(Voted(member.seat, dilemma.id, move.option, move.why))
    if not chair.state.queue:
        _settle(chair, "" if dilemma.seat is None else move.why)


def _settle(chair: Chair, why: str) -> None:
    dilemma = _open(chair)
    votes, counts = dict(sorted(dilemma.votes.items())), Counter(dilemma.votes.values())
    tied = [id for id, count in counts.items() if count == max(counts.values())]
    in_favour = [seat for seat, id in votes.items() if id in tied]
    casting = _leader(chair).seat if _leader(chair).seat in in_favour else in_favour[0]
    option = _option(chair, votes[casting])
    backers = [chair.members[seat] for seat, id in votes.items() if id == option.id]
    chair.announce(
        DilemmaSettled(
            dilemma=dilemma.id,
            seat=dilemma.seat,
            option=option.id,
            concerned=backers[0].seat,
            votes=votes,
            casting=casting if len(tied) > 1 else None,
            why=why,
        )
    )
    deed = Deed(
        id=dilemma.id,
        title=dilemma.title,
        because=option.because,
        seat=dilemma.seat,
        stage=chair.state.at,
        option=option.id,
    )
    effects.record(chair, deed)
    blamed = None if dilemma.seat is None else backers[0]
    effects.apply(chair, option.effects, backers, deed.id, blamed)


def was_between_stages(chair: Chair) -> bool:
    return _open(chair).between


def close(chair: Chair) -> None:
    chair.story.dilemma = None
