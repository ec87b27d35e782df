"""The Minutes, cross-examination, and being called on a boast.

See "Regard and the Minutes" in docs/draft.md.
"""

from expedition.content.terms import Cause, EntryKind, Theme
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Asked, BoastAnswered, BoastCalled, Spoke
from expedition.engine.member import Member
from expedition.engine.moves import Boast, Duck, Move, Say
from expedition.engine.rules import regard
from expedition.engine.state import Entry, Question
from expedition.engine.terms import Source

BOASTS_OFFERED = 3
_NAMEABLE = (
    EntryKind.PERSON,
    EntryKind.PLACE,
    EntryKind.OBJECT,
    EntryKind.CREATURE,
    EntryKind.TECHNIQUE,
)


def record(
    chair: Chair,
    author: Member,
    move: Move,
    kind: EntryKind,
    source: Source,
    *,
    words: str | None = None,
    about: int | None = None,
) -> None:
    entry = Entry(
        author=author.seat,
        kind=kind,
        source=source,
        words=move.words if words is None else words,
        typed=move.typed,
        about=about,
        theme=move.theme if isinstance(move, Boast) else None,
    )
    chair.state.minutes.append(entry)


def _schedule(chair: Chair, member: Member) -> tuple[int, ...]:
    questions = tuning.PERSON_QUESTIONS if member.person else tuning.RIVAL_QUESTIONS
    return questions[chair.state.setup.length] if chair.ruleset.questions else ()


def _hecklers(chair: Chair, member: Member) -> list[Member]:
    """The rivals, or with none at the table, anyone else."""
    others = chair.others(member.seat)
    return [other for other in others if not other.person] or others


def question_is_due(chair: Chair) -> bool:
    tale = chair.tale
    if len(tale.told) != 1 or tale.kit is not None or tale.questioned:
        return False
    teller = chair.teller
    coming = _schedule(chair, teller)[teller.questions :]
    return bool(coming) and teller.tales >= coming[0]


def cross_examine(chair: Chair) -> None:
    teller = chair.teller
    asker = chair.lots.pick(_hecklers(chair, teller))
    if _schedule(chair, teller)[teller.questions] == tuning.BOAST_TALE:
        question = Question(asker.seat, EntryKind.BOAST, _boast_themes(chair))
    else:
        minutes = chair.state.minutes
        named = {e.kind for e in minutes if e.author == teller.seat and e.source is Source.ANSWER}
        unnamed = [kind for kind in _NAMEABLE if kind not in named]
        question = Question(asker.seat, chair.lots.pick(unnamed or _NAMEABLE))
    teller.questions += 1
    chair.state.question, chair.tale.questioned = question, True
    chair.announce(Asked(asker.seat, teller.seat, question.kind))
    chair.ask([teller])


def _boast_themes(chair: Chair) -> tuple[Theme, ...]:
    """Themes of known hazards still to come where possible, so that a boast can come home."""
    coming = {
        theme
        for stage in chair.state.stages[chair.state.at + 1 :]
        for plan in stage.hazards
        if plan.researcher is not None
        for theme in plan.hazard.themes
    }
    themes = sorted(chair.lots.shuffled(Theme), key=lambda theme: theme not in coming)
    return tuple(themes[:BOASTS_OFFERED])


def _question(chair: Chair) -> Question:
    assert chair.state.question is not None
    return chair.state.question


def wants_a_name(chair: Chair) -> bool:
    return _question(chair).kind is not EntryKind.BOAST


def boasts(chair: Chair) -> list[Boast]:
    return [Boast(theme) for theme in _question(chair).themes]


def answer(chair: Chair, member: Member, move: Say | Boast) -> None:
    if isinstance(move, Boast):
        member.boast = move.theme
    record(chair, member, move, _question(chair).kind, Source.ANSWER)
    chair.announce(Spoke(member.seat, chair.state.phase, move.words, _question(chair).asker))


def call_boast(chair: Chair, claimant: Member, open_slots: list[int]) -> None:
    state, plans = chair.state, chair.stage.hazards
    slots = [
        slot
        for slot in open_slots
        if plans[slot].researcher is not None and claimant.boast in plans[slot].hazard.themes
    ]
    if not slots or not chair.lots.chance(tuning.BOAST_CALLED):
        return
    caller = min(_hecklers(chair, claimant), key=lambda other: other.regard[claimant.seat])
    state.boast_slot, state.boast_caller, claimant.boast = slots[0], caller.seat, None
    chair.announce(
        BoastCalled(caller.seat, claimant.seat, chair.stage.hazards[slots[0]].hazard.title)
    )
    chair.ask([claimant])


def answer_boast(chair: Chair, member: Member, *, taken: bool) -> int:
    """Returns the slot of the hazard in question."""
    slot = chair.state.boast_slot
    assert slot is not None
    title = chair.stage.hazards[slot].hazard.title
    chair.announce(BoastAnswered(chair.state.boast_caller, member.seat, title, taken))
    return slot


def duck(chair: Chair, member: Member, _: Duck) -> None:
    answer_boast(chair, member, taken=False)
    for other in chair.others(member.seat):
        regard.shift(chair, other, member, Cause.DUCKED)
