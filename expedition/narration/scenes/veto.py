"""Telling the approach that a narrator names, and what the table says to it."""

from expedition.content.terms import Rating
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import PRONOUNS, listed, owned
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import bad
from expedition.narration.scene import Scene
from expedition.narration.scenes.dispatch import tell

# How often one rival's veto of another's mere stretch is worth telling
SQUABBLES = 0.25


@tell.register
def _(event: e.StatNamed, n: Narrator) -> None:
    member = n.members[event.seat]
    ready = event.words == n.hazard.ways.get(event.stat) or n.book.is_written("way", event.words)
    if member.person and event.words and not ready:
        n.speak(event.seat, wording.led_in(m.NameStat, event.words))
    n.memory.approach_told = n.tells(Detail.FULL)
    if n.memory.approach_told:
        n.note(_approach(n, event.words), detail=Detail.FULL, topic="hand")


def minute_approach(n: Narrator) -> None:
    """One that was not worth telling is logged once it is settled, so that none stands twice."""
    if not n.memory.approach_told:
        n.note(_approach(n, n.memory.way), detail=Detail.FULL, topic="hand")


def _approach(n: Narrator, way: str) -> str:
    member, stat = n.members[n.tale.teller], n.tale.stat
    assert stat is not None
    pronouns, how = PRONOUNS[member.pronouns], ""
    # The lounge's ways are of the theme at large, and only an invented hazard's tale follows one.
    if way == n.hazard.ways.get(stat) or (n.is_invented and n.book.is_written("way", way)):
        how = f", {owned(way, pronouns['their'], pronouns['themself'])}"
    return f"{member.short} tries {stat.title()}{how} ({wording.RATINGS[n.hazard.rating(stat)]})."


@tell.register
def _(event: e.Objected, n: Narrator) -> None:
    # Among rivals, an objection matters only if it is carried. A seconder needs no speech.
    first_to_a_person = n.members[event.teller].person and not n.memory.approach_told
    if first_to_a_person or n.members[event.seat].person or n.tells(Detail.FULL):
        aside = "objects" + "; two would veto" * first_to_a_person
        _object(n, event.seat, event.why, Detail.SKETCH, aside)
    else:
        n.log(f"{n.name(event.seat)} objects.")


def _object(n: Narrator, seat: int, why: str, detail: Detail, aside: str = "objects") -> None:
    """The approach is worth telling once somebody has something to say about it."""
    if not n.memory.approach_told:
        n.note(_approach(n, n.memory.way), detail=detail, topic="")
        n.memory.approach_told = True
    why = why or ("absurd" if n.tale.stat in n.hazard.absurd else "pedantry")
    address(n, "object", n.scene(seat, n.tale.teller, why), aside, detail)


@tell.register
def _(event: e.Vetoed, n: Narrator) -> None:
    absurd = n.hazard.rating(event.stat) is Rating.ABSURD
    first = n.tale.vetoed[:1] in ((), (event.stat,))
    worth_telling = first and (absurd or n.book.lot("squabble") < SQUABBLES)
    if not n.memory.approach_told and worth_telling and n.tells(Detail.BRIEF):
        _object(n, event.objectors[-1], n.memory.objection, Detail.BRIEF)
    minute_approach(n)
    by = f" by {listed([n.name(seat) for seat in event.objectors])}."
    detail = Detail.SKETCH if n.memory.approach_told else Detail.LOG
    n.note(f"{event.stat.title()} is ", bad("vetoed"), by, detail=detail, topic="")
    if n.memory.approach_told:
        n.remark(1, "vetoed", n.scene(event.seat, event.objectors[-1]))


def address(
    n: Narrator, cue: str, scene: Scene, aside: str, detail: Detail = Detail.SKETCH
) -> None:
    """A rival gives their reason. A person gave none, so their member keeps to the formula."""
    assert scene.who is not None
    assert scene.other is not None
    seat = scene.who.seat
    if n.keeps_to_the_formula(seat):
        cue, scene = "formal", n.scene(seat, scene.other.seat, cue)
    n.speak(seat, n.book.say(cue, scene), aside, detail=detail)
