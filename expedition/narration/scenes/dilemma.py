"""Telling a dilemma: the scene, the arguments, and what came of it."""

from expedition.content.story import Dilemma, Option
from expedition.engine import events as e
from expedition.narration.detail import Detail
from expedition.narration.grammar import listed, quoted
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.plot import lead_in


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
    asked = "To the vote" if event.seat is None else f"It fell to {n.name(event.seat)}"
    # A person is about to have the question put to them, and need not read it twice.
    voters = [m for m in n.members if m.alive and event.seat in (None, m.seat)]
    prompted = any(voter.person for voter in voters)
    n.add(Paragraph(Style.CHAIR, question and f"{asked}. {question}", logged=prompted))


@tell.register
def _(event: e.Voted, n: Narrator) -> None:
    _argue(n, event.seat, _option(n, event.dilemma, event.option), "votes")


def _argue(n: Narrator, seat: int, option: Option, verb: str) -> None:
    """The first rival on a side gives the option's own argument. In full, the next adds theirs."""
    if n.members[seat].person:
        return
    scene, aside = n.scene(seat, case=option.serves), f"{verb}: {option.label}"
    # A vote's result is told anyway, but a rival's own choice is known only by this.
    detail = Detail.BRIEF if verb == "votes" else Detail.SKETCH
    if argument := n.book.in_order([option.argument] if option.argument else [], scene):
        n.speak(seat, n.book.take(argument, scene), aside, detail=detail)
    elif not option.argument:
        n.speak(seat, n.book.say_in_character("argue", scene), aside, detail=Detail.BRIEF)
    elif n.memory.argued == option.id and n.tells(Detail.FULL):
        n.speak(seat, n.book.say_in_character("argue", scene), "agrees", detail=Detail.USUAL)
    else:
        return
    n.memory.argued = option.id


@tell.register
def _(event: e.DilemmaSettled, n: Narrator) -> None:
    option = _option(n, event.dilemma, event.option)
    if event.seat is None:
        if event.casting is not None:
            n.cue("casting", n.scene(event.casting), Detail.BRIEF)
        against = [n.name(seat) for seat, vote in event.votes.items() if vote != option.id]
        how = f"against {listed(against)}" if against else "by all"
        n.note(f"Carried {how}: {quoted(option.label)}.", topic="")
    elif n.members[event.seat].person:
        n.note(f"{n.name(event.seat)} chooses {quoted(option.label)}.", topic="")
    else:
        _argue(n, event.seat, option, "chooses")
    n.passage(option.text, event.concerned)
