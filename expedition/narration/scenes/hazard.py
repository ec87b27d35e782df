"""Telling a hazard, from its framing to its close."""

from expedition.content.terms import KIT, Rating
from expedition.engine import events as e
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Outcome, Tone
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import faces
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Die, bad
from expedition.narration.scenes.dispatch import tell

NO_CONSEQUENCE = "But, of course, in the end it was of no consequence."
STYMIED = "I'm embarrassed to say that for a time we were uncertain how to proceed."
# How far the average d10 must be from 5.5 for the Chair to notice
SURPRISE = 3


def dice_case(dice: int) -> str:
    return "three" if dice == 3 else "fewer" if dice < 3 else "more"


def _at_stake(n: Narrator, seat: int) -> bool:
    """A rival's hazard with nothing at stake is told in brief, until somebody breaks in."""
    return n.members[seat].person or n.stage.set_piece or n.tale.boasted


@tell.register
def _(event: e.Framed, n: Narrator) -> None:
    n.memory.in_brief = not _at_stake(n, event.seat)
    scene, count = n.scene(event.seat), len(event.d10s)
    # The first sentences say what the hazard is; the rest are the Chair getting carried away.
    length = count if n.tells(Detail.USUAL) else 1
    frame = [n.book.write(sentence, scene) for sentence in n.hazard.frame[:length]]
    frame = frame or [n.book.say("frame", scene)]
    if count >= 4 and n.tells(Detail.USUAL):
        frame.append(n.book.say("frame_grand", scene, optional=True))
    n.chair(*frame, detail=n.detail_for(event.seat, others=Detail.BRIEF))
    n.note(f"{n.name(event.seat)} faces {event.hazard.title}: {n.tale.total} to reach.", topic="")
    rolled = " + ".join([*map(str, event.d10s), *(f"{roll} (danger)" for roll in event.added)])
    estimate = "" if event.estimate in (None, count) else f" (research said {event.estimate})"
    n.log(f"{count}d10{estimate}: {rolled}.")
    if n.tells(Detail.USUAL):
        _notice(event, n)


def _notice(event: e.Framed, n: Narrator) -> None:
    count = len(event.d10s)
    luck = sum(event.d10s) / count - 5.5
    if event.estimate not in (None, count) and n.sometimes(0.7, "estimate"):
        case = "worse" if count > (event.estimate or 0) else "milder"
        n.cue("estimate_wrong", n.scene(event.researcher, case=case), Detail.USUAL, optional=True)
    elif count > 1 and abs(luck) >= SURPRISE:
        scene = n.scene(case="high" if luck > 0 else "low")
        n.cue("total_belies", scene, Detail.USUAL, optional=True)


@tell.register
def _(event: e.StatNamed, n: Narrator) -> None:
    rating = n.tale.hazard.rating(event.stat)
    how = f", {event.words}" if event.words else ""
    # Only a doubtful approach can be objected to, so only then need the table hear it.
    detail = Detail.FULL if rating is Rating.APT else Detail.BRIEF
    approach = f"{n.name(event.seat)} tries {event.stat.title()}{how} ({wording.RATINGS[rating]})."
    n.note(approach, detail=detail, topic="hand")


@tell.register
def _(event: e.Objected, n: Narrator) -> None:
    absurd = n.tale.stat in n.tale.hazard.absurd
    why = event.why or ("absurd" if absurd else "pedantry")
    detail = n.detail_for(event.seat, event.teller, others=Detail.BRIEF)
    n.line("object", n.scene(event.seat, event.teller, why), detail, aside="objects")


@tell.register
def _(event: e.Vetoed, n: Narrator) -> None:
    detail = n.detail_for(event.seat, *event.objectors, others=Detail.BRIEF)
    n.note(f"{event.stat.title()} is ", bad("vetoed"), ".", detail=detail, topic="")
    n.remark(1, "vetoed", n.scene(event.seat, event.objectors[-1]))


@tell.register
def _(event: e.HandRolled, n: Narrator) -> None:
    member, rolled = n.members[event.seat], faces(sorted(event.rolls))
    extra = f' with "{member.descriptors[event.pool].words}"' if event.descriptor else ""
    if event.pool not in KIT:
        n.log(f"{member.short} rolls {event.pool.title()}{extra}: {rolled}.")
        return
    if not event.descriptor:
        n.remark(0.2, "kit", n.scene(event.seat, case=event.pool))
    detail = n.detail_for(event.seat, others=Detail.FULL)
    n.note(f"{member.short}'s {event.pool.title()}{extra} adds {rolled}.", detail=detail)


@tell.register
def _(event: e.Told, n: Narrator) -> None:
    tale = n.tale
    die = Die(event.face, tale.pips, tale.total, event.free)
    aside = f"{'free ' if event.free else ''}[{event.face}] {tale.pips} of {tale.total}"
    n.speak(event.seat, event.words, aside, detail=_detail_of(event, n), die=die)
    if not event.free and n.state.phase is not Phase.ELECTION and n.tells(Detail.USUAL):
        _react(event, n)


def _detail_of(event: e.Told, n: Narrator) -> Detail:
    """In brief, a rival's tale is its first piece and its last."""
    if n.detail_for(event.seat, event.target) is Detail.SKETCH:
        return Detail.SKETCH
    if len(n.tale.told) == 1 and not event.free:
        return Detail.SKETCH
    return Detail.BRIEF if n.tale.need <= 0 else Detail.USUAL


def _react(event: e.Told, n: Narrator) -> None:
    rivals = [m for m in n.members if not m.person and m.seat != event.seat]
    if event.tone is Tone.BARB:
        moved = [(m, "barbed") for m in rivals if m.seat == event.target]
        moved += [(m, "enjoyed") for m in rivals if m.regard[event.target or 0] < 0]
    elif event.tone is Tone.FLOURISH:
        moved = [(m, "pleased") for m in rivals if m.taste is event.taste]
        moved = moved or [(m, "unmoved") for m in rivals]
    else:
        # These mostly say "go on", which the last die leaves to the Chair.
        moved = [(m, "plain") for m in rivals if n.tale.need > 0]
    if not moved:
        return
    member, case = moved[0 if event.target is not None else int(n.book.lot("react") * len(moved))]
    always = n.members[event.seat].person
    if always or (event.tone is not Tone.PLAIN and n.sometimes(0.3, "react")):
        n.react(n.scene(member.seat, event.seat, case))


@tell.register
def _(event: e.Asked, n: Narrator) -> None:
    n.line("ask", n.scene(event.asker, event.seat, event.kind), Detail.BRIEF)


@tell.register
def _(event: e.FlashedBack, n: Narrator) -> None:
    scene, detail = n.scene(event.seat, words=event.words), n.detail_for(event.seat)
    n.line("flashback", scene, detail, aside=f"flashback: a free {event.roll}")
    n.log(f"{n.name(event.seat)}'s flashback gives a free {event.roll}.")


@tell.register
def _(event: e.Interrupted, n: Narrator) -> None:
    scene = n.scene(event.seat, event.teller, event.why or "sport", words=event.words)
    n.memory.in_brief = False
    n.line("interrupt", scene, aside=f"interrupts: {n.tale.total} to reach")
    lost = tuning.INTERRUPTION_PRICE
    n.log(f"The total rises by {event.roll} to {n.tale.total}, and {lost}s of sand is lost.")


@tell.register
def _(event: e.GiftGiven, n: Narrator) -> None:
    n.line("gift", n.scene(event.seat, event.teller))
    n.note(f"{n.name(event.teller)} is given a free {event.roll}.")


@tell.register
def _(event: e.Retorted, n: Narrator) -> None:
    n.speak(event.seat, event.words, "retorts", detail=n.detail_for(event.seat))


@tell.register
def _(event: e.Gestured, n: Narrator) -> None:
    detail = Detail.USUAL if n.members[event.teller].person else Detail.FULL
    words = "Hear, hear." if event.approving else "Hm."
    n.speak(event.seat, words, detail=n.detail_for(event.seat, others=detail))


@tell.register
def _(event: e.GaveUp, n: Narrator) -> None:
    n.memory.in_brief = False
    n.line("give_up", n.scene(event.seat), Detail.USUAL, optional=True)
    n.note(f"{n.name(event.seat)} can't reach {n.tale.total}.", topic="")


@tell.register
def _(event: e.Aided, n: Narrator) -> None:
    liking = n.members[event.seat].regard[event.narrator]
    why = event.why or ("friend" if liking >= 0 else "steal")
    n.line("aid", n.scene(event.seat, event.narrator, why), aside="aids")


@tell.register
def _(event: e.Rescued, n: Narrator) -> None:
    n.remark(
        1, "aided", n.scene(event.narrator, event.seat, "welcome" if event.welcome else "robbed")
    )


@tell.register
def _(event: e.HazardClosed, n: Narrator) -> None:
    if event.outcome is Outcome.NO_CONSEQUENCE:
        n.speak(event.teller, NO_CONSEQUENCE, "out of time")
        n.cue("out_of_time", n.scene(event.teller), Detail.USUAL, optional=True)
    elif event.outcome is Outcome.STYMIED:
        n.speak(event.teller, STYMIED, "stymied")
    elif n.sometimes(0.8 if n.members[event.teller].person else 0.15, "overcome"):
        scene = n.scene(event.teller, case=dice_case(len(event.dice)))
        n.cue("overcome", scene, Detail.USUAL, optional=True)
    n.memory.in_brief = False
