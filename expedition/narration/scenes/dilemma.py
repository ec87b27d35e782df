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
        _give_a_reason(n, event.seat, option)
    n.passage(option.text, event.concerned)


def _count_the_votes(event: e.DilemmaSettled, carried: Option, n: Narrator) -> None:
    against = [seat for seat, vote in event.votes.items() if vote != carried.id]
    rivals = [seat for seat in event.votes if not n.members[seat].person]
    spoken = False
    for seat in [seat for seat in rivals if seat in against][:1]:
        wanted = _option(n, event.dilemma, event.votes[seat])
        spoken = _give_a_reason(n, seat, wanted, f"for: {wanted.label}")
    if carried.argument and not spoken and any(seat not in against for seat in rivals):
        # It was written for the option and for no rival, so it is put in nobody's mouth.
        urged = n.book.write(carried.argument, n.scene(event.concerned))
        n.chair(f"Somebody said, {quoted(urged)}", detail=Detail.BRIEF, topic=_DECISION)
    how = f", against {listed([n.name(seat) for seat in against])}" if against else ""
    if event.casting is not None:
        how = f", on {n.name(event.casting)}'s casting vote"
    n.chair(f"We decided{how}: {quoted(stopped(carried.label))}", topic=_DECISION)


def _give_a_reason(n: Narrator, seat: int, option: Option, aside: str = "") -> bool:
    """In their own voice, or not at all. Returns whether they have."""
    scene = n.scene(seat, case=option.serves).spoken()
    reason = n.book.unused(n.book.own_lines("argue", scene), scene)
    if reason and n.tells(Detail.USUAL) and not n.keeps_to_the_formula(seat):
        n.speak(seat, n.book.take(reason, scene), aside, detail=Detail.USUAL)
        return True
    return False
