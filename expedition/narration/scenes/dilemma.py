"""Telling a dilemma: the scene, the arguments, and what came of it."""

from expedition.content.story import Dilemma, Option
from expedition.engine import events as e
from expedition.narration.detail import Detail
from expedition.narration.grammar import listed, quoted, stopped
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.plot import lead_in

_DECISION = "decision"


def _dilemma(n: Narrator, id: str) -> Dilemma:
    return next(each for each in n.scenario.dilemmas if each.id == id)


def _option(n: Narrator, dilemma: str, id: str) -> Option:
    return next(each for each in _dilemma(n, dilemma).options if each.id == id)


@tell.register
def _(event: e.DilemmaPut, n: Narrator) -> None:
    dilemma = _dilemma(n, event.dilemma)
    if n.memory.scene != n.strand and n.tells(Detail.BRIEF):
        n.entitle(dilemma.title)
    lead_in(n, dilemma.text)
    n.passage(dilemma.text, event.concerned)
    question = n.book.write(dilemma.question, n.scene(event.concerned))
    # A person is about to have the question put to them, and need not read it twice.
    voters = [m for m in n.members if m.alive and event.seat in (None, m.seat)]
    prompted = any(voter.person for voter in voters)
    n.add(Paragraph(Style.CHAIR, question, logged=prompted))


@tell.register
def _(event: e.DilemmaSettled, n: Narrator) -> None:
    option = _option(n, event.dilemma, event.option)
    if event.seat is None:
        _count_the_votes(event, option, n)
    else:
        n.chair(f"{n.name(event.seat)} decided: {quoted(stopped(option.label))}")
    n.passage(option.text, event.concerned)


def _count_the_votes(event: e.DilemmaSettled, carried: Option, n: Narrator) -> None:
    against = [seat for seat, vote in event.votes.items() if vote != carried.id]
    rivals = [seat for seat in event.votes if not n.members[seat].person]
    if carried.argument and against and any(seat not in against for seat in rivals):
        # It was written for the option and for no rival, so it is put in nobody's mouth.
        urged = n.book.write(carried.argument, n.scene(event.concerned))
        n.chair(f"Somebody said, {quoted(urged)}", detail=Detail.BRIEF, topic=_DECISION)
    how = f", against {listed([n.name(seat) for seat in against])}" if against else ""
    if event.casting is not None:
        how = f", on {n.name(event.casting)}'s casting vote"
    n.chair(f"We decided{how}: {quoted(stopped(carried.label))}", topic=_DECISION)
