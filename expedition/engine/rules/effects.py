"""What follows from a hazard's ending, an option or a beat.

See "The story" in docs/rules.md.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from expedition.content.effects import ANYTHING, StoryEffect, Verb, parse_effect
from expedition.content.story import Change, Effects
from expedition.content.terms import Cause, Effect, Step
from expedition.engine.chair import Chair
from expedition.engine.events import Afflicted, HazardEnded, TurnedBack
from expedition.engine.member import Member
from expedition.engine.rules import cast, hunt, judging, regard, route, things, tracks
from expedition.engine.story import Deed
from expedition.engine.tale import IDEAL_DICE, Tale
from expedition.engine.terms import Handover, Outcome, Reason, Upshot

_OF_THINGS = (Verb.GIVE, Verb.TAKE, Verb.PASS)


def upshot_of(tale: Tale) -> Upshot:
    if tale.outcome is Outcome.OVERCOME:
        clean = tale.teller == tale.narrator and len(tale.told) <= IDEAL_DICE
        return Upshot.GAIN if clean else Upshot.COST
    return Upshot.FAILED if tale.outcome is Outcome.STYMIED else Upshot.NOTHING


def change_from(chair: Chair, tale: Tale, upshot: Upshot) -> Change | None:
    """The gain or the cost that a hazard brings, if it comes to anything."""
    written = chair.hazards.get(tale.hazard.id, tale.hazard)
    change = written.gain if upshot is Upshot.GAIN else written.cost
    if change is None or upshot is Upshot.NOTHING or not chair.ruleset.story:
        return None
    moved = [effect for effect in map(parse_effect, change.effects) if effect.verb in _OF_THINGS]
    if tale.slot is not None and things.is_clutter(chair, chair.stage.hazards[tale.slot], moved):
        return None
    idle = [effect for effect in moved if not _thing_moved(chair, effect, chair.teller)]
    return None if 0 < len(idle) == len(change.effects) else change


def end_hazard(chair: Chair) -> None:
    tale, upshot = chair.tale, upshot_of(chair.tale)
    change = change_from(chair, tale, upshot)
    teller, narrator = chair.teller, chair.members[tale.narrator]
    blamed = narrator if upshot is Upshot.FAILED else teller
    effects = change.effects if change else ()
    if not tale.heard:
        facts = tuple(each for each in effects if parse_effect(each).verb in (Verb.ADD, Verb.SET))
        apply(chair, facts, [teller], "", blamed)
    else:
        chair.announce(HazardEnded(tale.hazard.id, tale.teller, upshot, change is not None))
    if tale.heard and chair.ruleset.story:
        because = change.because if change else ""
        id, title, at = tale.hazard.id, tale.hazard.title, chair.state.at
        deed = Deed(id=id, title=title, because=because, seat=tale.teller, stage=at, upshot=upshot)
        chair.story.hour += 1
        record(chair, deed)
        apply(chair, effects, [teller], deed.id, blamed)
    if upshot is Upshot.FAILED:
        tracks.take_step(chair, Step.STYMIE, narrator)
    elif upshot is Upshot.COST:
        tracks.take_step(chair, Step.COST, narrator)
    elif upshot is Upshot.GAIN and len(tale.told) < IDEAL_DICE:
        tracks.take_step(chair, Step.SWIFT, teller)


def record(chair: Chair, deed: Deed) -> None:
    deeds = chair.story.deeds
    number = deeds[deed.id].number if deed.id in deeds else len(deeds)
    deeds[deed.id], chair.story.named = structs.replace(deed, number=number), [deed.id]


class Price(NamedTuple):
    acclaim: int = 0
    steps: int = 0  # lost to the peril
    finds: int = 0
    regard: int = 0
    turns_back: bool = False


def _holds(chair: Chair, effect: StoryEffect, seat: int) -> bool:
    return all(judging.holds(chair.state, each, seat) for each in effect.when)


def price(chair: Chair, effects: Effects, seat: int) -> Price:
    """What these would come to for this member, as things stand."""
    applying = [each for each in map(parse_effect, effects) if _holds(chair, each, seat)]

    def total(verb: Verb) -> int:
        return sum(effect.number for effect in applying if effect.verb is verb)

    steps = 0
    if peril := chair.peril:
        change = sum(_change_of(chair, effect) for effect in applying if effect.id == peril.id)
        setbacks = sum(effect.verb is Verb.SETBACK for effect in applying)
        steps = tracks.steps_lost(peril, change + setbacks * peril.moves.get(Step.SETBACK, 0))
        steps = max(steps, -abs(tracks.value(chair, peril) - peril.start))
    finds = hunt.finds_change(chair, chair.members[seat], total(Verb.FIND))
    turns_back = any(effect.verb is Verb.TURN_BACK for effect in applying)
    return Price(total(Verb.ACCLAIM), steps, finds, total(Verb.REGARD), turns_back)


def at_stake(chair: Chair, seat: int | None) -> tuple[Price, Price]:
    """The gain and the cost of the tale that this seat is telling, if it is telling one."""
    tale = chair.state.tale
    if tale is None or tale.teller != seat or not chair.ruleset.story:
        return Price(), Price()
    changes = (change_from(chair, tale, upshot) for upshot in (Upshot.GAIN, Upshot.COST))
    gain, cost = (price(chair, change.effects, seat) if change else Price() for change in changes)
    return gain, cost


def _change_of(chair: Chair, effect: StoryEffect) -> int:
    if effect.verb is Verb.SET:
        return effect.number - chair.story.facts.get(effect.id, 0)
    return effect.number if effect.verb is Verb.ADD else 0


def apply(
    chair: Chair,
    effects: Effects,
    concerned: Sequence[Member],
    cause: str,
    blamed: Member | None = None,
) -> None:
    """Acclaim and Regard fall on all who are concerned, and the rest on the first of them."""
    for effect in map(parse_effect, effects):
        if _holds(chair, effect, concerned[0].seat):
            _apply(chair, effect, concerned, cause, blamed)
    tracks.review(chair)


def _apply(
    chair: Chair,
    effect: StoryEffect,
    concerned: Sequence[Member],
    cause: str,
    blamed: Member | None,
) -> None:
    state, story, id = chair.state, chair.story, effect.id
    match effect.verb:
        case Verb.ADD | Verb.SET:
            change = _change_of(chair, effect)
            for subject in ("fact", judging.RISE if change > 0 else judging.FALL):
                judging.file_cause(state, subject, id, cause)
            if id in chair.tracks:
                tracks.move(chair, chair.tracks[id], change, blamed)
            else:
                story.facts[id] = story.facts.get(id, 0) + change
        case Verb.SETBACK:
            tracks.setback(chair, blamed or concerned[0], "story", blamed=blamed is not None)
        case Verb.FIND:
            hunt.find(chair, concerned[0], effect.number)
        case Verb.TURN_BACK if not story.turned_back:
            story.turned_back = True
            chair.announce(TurnedBack())
        case Verb.GIVE | Verb.TAKE | Verb.PASS:
            _move_thing(chair, effect, concerned[0], cause)
        case Verb.MEET:
            cast.meet(chair, [id])
        case Verb.JOIN | Verb.LEAVE | Verb.FATE:
            cast.change(chair, id, present=effect.verb is Verb.JOIN, fate=effect.value)
            judging.file_cause(state, "cast", id, cause)
        case Verb.AFFLICT:
            _hinder(chair, concerned[:1])
        case Verb.AFFLICT_PARTY:
            _hinder(chair, chair.living())
        case Verb.HARDER | Verb.EASIER:
            story.shifts[id] = story.shifts.get(id, 0) + (1 if effect.verb is Verb.HARDER else -1)
            judging.file_cause(state, effect.verb, id, cause)
        case Verb.BRING_ON:
            story.brought_on.append(id)
            judging.file_cause(state, "hazard", id, cause)
        case Verb.CANCEL:
            story.cancelled.append(id)
            judging.file_cause(state, "hazard", id, cause)
        case Verb.DETOUR:
            route.detour(chair, id, cause)
        case Verb.ADD_LEG:
            route.add_leg(chair, id, cause)
        case Verb.SKIP_LEG:
            route.skip_leg(chair)
        case Verb.REGARD:
            _judge(chair, concerned, effect.number)
        case Verb.ACCLAIM:
            for member in concerned:
                chair.credit(member, effect.number, Reason.STORY)


def _thing_moved(chair: Chair, effect: StoryEffect, member: Member) -> str:
    """The id of the thing that would change hands, if any would."""
    if effect.verb is Verb.GIVE:
        known = chair.story.things.get(effect.id)
        stuck = known is not None and known.holder is not None and things.is_knack(chair, known.id)
        return effect.id if effect.id in chair.things and not stuck else ""
    held = [each for each in chair.story.things.values() if each.holder is not None]
    wanted = (
        t for t in held if (t.holder == member.seat if effect.id == ANYTHING else t.id == effect.id)
    )
    return next((thing.id for thing in wanted if not things.is_knack(chair, thing.id)), "")


def _move_thing(chair: Chair, effect: StoryEffect, member: Member, cause: str) -> None:
    if not (id := _thing_moved(chair, effect, member)):
        return
    if effect.verb is Verb.GIVE:
        things.give(chair, chair.things[id], member, Handover.GAINED)
    elif effect.verb is Verb.TAKE:
        things.hand_over(chair, id, None, Handover.LOST)
    else:
        mine = chair.story.things[id].holder == member.seat
        taker = chair.first_living((member.seat + 1) % len(chair.members)) if mine else member
        things.hand_over(chair, id, taker, Handover.PASSED)
    judging.file_cause(chair.state, "thing", id, cause)


def _hinder(chair: Chair, victims: Sequence[Member]) -> None:
    """Whichever condition the effect names."""
    for member in victims:
        member.hindered = True
    chair.announce(Afflicted(tuple(member.seat for member in victims), Effect.HINDERED))


def _judge(chair: Chair, concerned: Sequence[Member], change: int) -> None:
    """Nobody thinks the better or the worse of another for what they did themself."""
    seats = {member.seat for member in concerned}
    for holder in chair.members:
        for member in concerned if holder.seat not in seats else ():
            regard.move(chair, holder, member, change, Cause.CONDUCT)
