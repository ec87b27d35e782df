"""Telling things: how they change hands, are produced, and are challenged."""

import re

from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine.story import Holding
from expedition.engine.terms import Handover
from expedition.narration.detail import Detail
from expedition.narration.grammar import as_phrase, listed, quoted, sentences
from expedition.narration.memory import Minute, whereabouts
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import (
    Paragraph,
    Piece,
    Style,
    bad,
    good,
)
from expedition.narration.scene import named
from expedition.narration.scenes.dispatch import tell

_ARTICLE = re.compile(r"^(?:an?|the|some) ", re.IGNORECASE)


def tell_of(n: Narrator, seat: int) -> str:
    """A sentence on a rival's tell, for their dossier."""
    scene = n.scene(seat)
    voiced = n.book.own_lines("tell", scene)
    lines = n.book.own_lines("tell_known", scene) or (
        () if voiced else n.book.lounge.lines["tell_known"]
    )
    return "".join(n.book.passage(lines, scene)[:1]) or f"Says {quoted(voiced[0])}"


@tell.register
def _(event: e.ThingMoved, n: Narrator) -> None:
    if event.how is Handover.SPENT:
        # Only a true thing is spent, so to say anything here would give every fib away.
        n.memory.handovers[event.thing] = Minute(n.memory.production, event.former)
        return
    if event.how is Handover.BEQUEATHED:
        _bequest(event, n)
        return
    sentence = _sentence_naming(event.name, n.latest_passage) if _by_a_passage(event) else ""
    gainer = n.name(event.seat) if event.seat is not None and event.former is None else ""
    if gainer and gainer in sentence and n.mark_thing(sentence, _ARTICLE.sub("", event.name)):
        # The passage has said who has it. A loss is always said again: fibs turn on it.
        n.memory.handovers[event.thing] = Minute(sentence)
        return
    # A loss that the passage has told is only minuted, and so is anything in a grave scene.
    minuted = n.memory.grave or (bool(sentence) and event.seat is None)
    line = _minute_of(event, n) if minuted else _plain_line(event, n)
    n.memory.handovers[event.thing] = Minute(f"{sentence} {line}".strip())
    # Once the finale is over there is nothing left to fib about.
    over = n.state.at >= 0 and n.stage.kind is StageKind.FINALE and n.stage.closed
    late = Detail.FULL if event.seat is None else Detail.BRIEF
    style = Style.DICE if minuted else Style.CHAIR
    paragraph = Paragraph(style, line, detail=late if over else Detail.SKETCH)
    n.add(paragraph.with_thing(as_phrase(event.name)), topic=f"things/{style}")


def _bequest(event: e.ThingMoved, n: Narrator) -> None:
    """One sentence for all that a member leaves, written afresh as each thing is added."""
    things = n.state.story.things.values()
    left = [each for each in things if (each.former, each.how) == (event.former, event.how)]
    names = [as_phrase(thing.name) for thing in left]
    n.retract("bequest")
    line = n.book.say("inherited", n.scene(event.seat, event.former, words=listed(names)))
    paragraph = Paragraph(Style.CHAIR, line)
    for thing, name in zip(left, names, strict=True):
        n.memory.handovers[thing.id] = Minute(line)
        paragraph = paragraph.with_thing(name)
    n.add(paragraph, "bequest")


def _by_a_passage(event: e.ThingMoved) -> bool:
    return event.how in (Handover.GAINED, Handover.LOST, Handover.PASSED)


def _minute_of(event: e.ThingMoved, n: Narrator) -> str:
    holder = "Nobody" if event.seat is None else n.name(event.seat)
    return f"{holder} now has {as_phrase(event.name)}."


def _plain_line(event: e.ThingMoved, n: Narrator) -> str:
    if event.seat is None:
        who = n.foremost if event.former is None else event.former
        return n.book.say("lost", n.scene(who, words=event.name))
    if event.former not in (None, event.seat):
        return n.book.say("passed", n.scene(event.seat, event.former, words=event.name))
    cue = "packed" if event.how is Handover.START else "gained"
    return n.book.say(cue, n.scene(event.seat, words=event.name))


def _sentence_naming(name: str, passage: str) -> str:
    bare = _ARTICLE.sub("", name).lower()
    return next((each for each in reversed(sentences(passage)) if bare in each.lower()), "")


@tell.register
def _(event: e.Produced, n: Narrator) -> None:
    n.memory.production = event.words
    scene, name = n.scene(event.seat), as_phrase(event.name)
    lines = n.book.own_lines("tell", scene) or n.book.lounge.lines.get("tell", ())
    # A person's member says only what the player chose.
    heard = event.tell and not n.members[event.seat].person
    mannerism = n.book.say_one_of(lines, scene) if heard else ""
    n.speak(event.seat, f"{mannerism} {event.words}".strip(), "produces", thing=name)


@tell.register
def _(event: e.ThingServed, n: Narrator) -> None:
    n.note(f"A free {event.roll}.")


@tell.register
def _(event: e.Challenged, n: Narrator) -> None:
    thing, name = event.minute, as_phrase(event.minute.name)
    challenger, teller = event.seat, event.target
    if n.keeps_to_the_formula(challenger):
        challenge = f"On a point of order. Did {n.name(teller)} have {name}?"
    else:
        scene = n.scene(challenger, teller, theme=thing.theme, words=thing.name)
        challenge = n.book.say_in_character("challenge", scene)
    n.speak(challenger, challenge, "point of order", thing=name)
    ruling = n.scene(teller, challenger, "fib" if event.upheld else "truth")
    reading = _reading(thing, n)
    if not n.memory.grave:
        reading = f"{n.book.say('turn_back', n.scene())} {reading} {n.book.say('ruling', ruling)}"
    n.add(Paragraph(Style.CHAIR, reading).with_thing(name))
    cue, case = ("caught", whereabouts(thing)) if event.upheld else ("vindicated", "")
    if not n.keeps_to_the_formula(teller):
        scene = n.scene(teller, challenger, case, theme=thing.theme, words=thing.name)
        n.speak(teller, n.book.say_in_character(cue, scene), thing=name)
    verdict: Piece = bad("A fib") if event.upheld else good("No fib")
    n.note(verdict, ", and no die." if event.upheld else ".")


def _reading(thing: Holding, n: Narrator) -> str:
    minute = n.memory.handovers[thing.id]
    occasion = re.sub("^The ", "the ", named(n.state, thing.occasion).text)
    where = f"At {occasion}" if occasion else "Earlier"
    speaker = "I" if minute.speaker is None else n.name(minute.speaker)
    return f"{where}, {speaker} said: {quoted(minute.words)}"
