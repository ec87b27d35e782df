"""Telling the plot: how hazards end, the cast, the threads, and what comes of what."""

from collections.abc import Iterable

from expedition.content.effects import Verb, parse_effect
from expedition.content.story import Character, Thread
from expedition.engine import events as e
from expedition.engine.story import Deed
from expedition.engine.terms import Bearing, Turning, Upshot
from expedition.narration.detail import Detail
from expedition.narration.grammar import capital, quoted
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import bad, good
from expedition.narration.scene import named
from expedition.narration.scenes.dispatch import tell
from expedition.narration.strands import ARRIVAL

_OF_THINGS = (Verb.GIVE, Verb.TAKE, Verb.PASS)


def character(n: Narrator, id: str) -> Character:
    return next(each for each in n.scenario.cast if each.id == id)


def _thread(n: Narrator, id: str) -> Thread:
    return next(each for each in n.scenario.threads if each.id == id)


@tell.register
def _(event: e.HazardEnded, n: Narrator) -> None:
    if event.upshot is Upshot.NOTHING:
        return
    hazard, failed = n.hazard, event.upshot is Upshot.FAILED
    change = hazard.gain if event.upshot is Upshot.GAIN else hazard.cost
    change = change if event.changed else None
    sequel = change.text if change else ()
    # However little is told, the table must hear how a thing came to change hands.
    handed = sequel and change and any(parse_effect(x).verb in _OF_THINGS for x in change.effects)
    if handed and n.memory.grave:
        sequel = ()
    detail = Detail.SKETCH if handed or failed else n.detail_for(event.seat, others=Detail.BRIEF)
    if n.is_invented:
        n.cue("ended", n.scene(event.seat, case="failed" if failed else "won"), detail)
    # A sketch has only a person's victories, and leaves a set piece's to its own ending.
    in_full = n.tells(Detail.BRIEF) or (n.members[event.seat].person and not n.set_piece)
    upshot = hazard.failed if failed else hazard.won if in_full else ()
    n.passage((*upshot, *sequel), event.seat, detail, "ending")


def because(n: Narrator, deed: Deed) -> str:
    """A clause that names a deed: the author's own, or else a plain one."""
    if deed.because:
        scene = n.scene(n.foremost if deed.seat is None else deed.seat)
        return n.book.write(deed.because, scene, sentence=False)
    title = named(n.state, deed.title).text
    if deed.upshot is None:
        options = (each.options for each in n.scenario.dilemmas if each.id == deed.id)
        label = next((o.label for some in options for o in some if o.id == deed.option), title)
        return f"we had resolved {quoted(label)}"
    return f"we had {'come to grief at' if deed.upshot is Upshot.FAILED else 'got past'} {title}"


@tell.register
def _(event: e.Consequence, n: Narrator) -> None:
    if not n.tells(Detail.BRIEF):
        return  # a sketch is too short for a cause to be forgotten
    words = because(n, event.cause)
    if event.bearing is Bearing.SPARED:
        n.cue("averted", n.scene(words=words, hazard=event.title), Detail.FULL)
        return
    cause, memory = event.cause, n.memory
    if event.bearing is Bearing.STORY:
        memory.unsaid = None if cause.id in memory.causes else (cause.id, words)
        return
    shift = bad("A d10 more") if event.bearing is Bearing.HARDER else good("A d10 fewer")
    latest = cause.id in list(n.state.story.deeds)[-1:] and cause.stage == n.state.at
    if latest and not memory.interlude:
        n.note(shift, " in what follows, as a result.")
    elif latest or cause.upshot is not None or cause.id in memory.causes[-1:]:
        # A hazard's gain or cost falls on whatever comes next, and seldom has to do with it.
        n.log(shift, f", because {words}.")
    else:
        memory.causes, memory.unsaid = [*memory.causes, cause.id], None
        worse = event.bearing is Bearing.HARDER
        n.chair(f"What follows was the {'harder' if worse else 'easier'} because {words}.")
        n.note(shift, ".")


def lead_in(n: Narrator, paragraphs: Iterable[str] | None = None) -> None:
    """Name the cause of a hazard, or of a scene if it has anything to tell."""
    unsaid, n.memory.unsaid = n.memory.unsaid, None
    if unsaid and (paragraphs is None or n.book.passage(paragraphs, n.scene(n.foremost))):
        id, words = unsaid
        n.memory.causes = [*n.memory.causes, id]
        n.cue("because", n.scene(case=Bearing.STORY, words=words))


@tell.register
def _(event: e.CastMet, n: Narrator) -> None:
    who, passage = character(n, event.character), n.latest_passage
    if n.tells(Detail.BRIEF) or not who.about:
        n.passage(who.introduction)
    else:
        n.chair(f"Enter {who.name} ({who.about}).", topic="introductions")
    # An introduction may come between a passage and the rest of its effects.
    n.latest_passage = passage


@tell.register
def _(event: e.CastChanged, n: Narrator) -> None:
    who = character(n, event.character)
    doing = "joins the party" if event.present else "leaves the party"
    news = f": {who.fates.get(event.fate, event.fate)}" if event.fate else f" {doing}"
    n.log(f"{capital(who.name)}{news}.")


@tell.register
def _(event: e.BeatOpened, n: Narrator) -> None:
    beat = _thread(n, event.thread).beats[event.number - 1]
    text = (beat if event.instead is None else beat.instead[event.instead]).text
    n.memory.unsaid = None  # a beat is written for what led to it, and says so itself
    if n.book.passage(text, n.scene(event.seat)):
        # It needs no title if it carries on from the last scene, or from an arrival.
        if n.memory.scene not in (n.strand, ARRIVAL) and n.tells(Detail.BRIEF):
            n.entitle(_thread(n, event.thread).title)
        n.memory.scene = n.strand
    n.passage(text, event.seat)


@tell.register
def _(event: e.BeatTold, n: Narrator) -> None:
    for outcome in _thread(n, event.thread).outcomes:
        if outcome.id == event.outcome:
            n.passage(outcome.text, event.seat)


@tell.register
def _(event: e.RouteChanged, n: Narrator) -> None:
    changes = {
        Turning.DETOUR: f"{event.name}, not {event.not_taken}",
        Turning.ADDED: f"{event.name} as well",
        Turning.SKIPPED: f"leaving out {event.not_taken}",
    }
    n.note(f"New route: {changes[event.turning]}.", detail=Detail.USUAL)
