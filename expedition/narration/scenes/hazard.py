"""Telling a hazard, from its framing to its close."""

from expedition.content.terms import KIT
from expedition.engine import events as e
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Outcome, Tone
from expedition.narration import wording
from expedition.narration.grammar import faces
from expedition.narration.narrator import Narrator
from expedition.narration.scenes.dispatch import tell

NO_CONSEQUENCE = "But, of course, in the end it was of no consequence."
STYMIED = "I'm embarrassed to say that for a time we were uncertain how to proceed."
# How far the average d10 must be from 5.5 for the Chair to notice
SURPRISE = 3


def dice_case(dice: int) -> str:
    return "three" if dice == 3 else "fewer" if dice < 3 else "more"


def _abridged(n: Narrator, seat: int) -> bool:
    return n.brief and not n.members[seat].person


@tell.register
def _(event: e.Framed, n: Narrator) -> None:
    scene, count = n.scene(event.seat), len(event.d10s)
    frame = [
        n.book.write(sentence, scene) for sentence in n.hazard.frame[: 1 if n.brief else count]
    ]
    frame = frame or [n.book.say("frame", scene)]
    if count >= 4 and not n.brief:
        frame.append(n.book.say("frame_grand", scene, optional=True))
    n.chair(*frame)
    rolled = " + ".join(map(str, event.d10s))
    rolled += "".join(f" + {roll} (danger)" for roll in event.added)
    total = f" = {n.tale.total}" if count + len(event.added) > 1 else ""
    wrong = event.estimate not in (None, count)
    estimate = f" (research said {event.estimate})" if wrong else ""
    n.note(
        f"{n.name(event.seat)} faces {event.hazard.title}. {count}d10{estimate}: {rolled}{total}.",
        "",
    )
    if not n.brief:
        _notice(event, n)


def _notice(event: e.Framed, n: Narrator) -> None:
    count = len(event.d10s)
    luck = sum(event.d10s) / count - 5.5
    if event.estimate not in (None, count) and n.sometimes(0.7, "estimate"):
        case = "worse" if count > (event.estimate or 0) else "milder"
        n.cue("estimate_wrong", n.scene(event.researcher, case=case), optional=True)
    elif count > 1 and abs(luck) >= SURPRISE:
        n.cue("total_belies", n.scene(case="high" if luck > 0 else "low"), optional=True)


@tell.register
def _(event: e.StatNamed, n: Narrator) -> None:
    rating = n.tale.hazard.rating(event.stat)
    how = "" if _abridged(n, event.seat) or not event.words else f", {event.words}"
    n.note(
        f"{n.name(event.seat)} names {event.stat.title()}{how} ({wording.RATINGS[rating]}).", "hand"
    )


@tell.register
def _(event: e.Objected, n: Narrator) -> None:
    absurd = n.tale.stat in n.tale.hazard.absurd
    why = event.why or ("absurd" if absurd else "pedantry")
    n.line("object", n.scene(event.seat, event.teller, why), aside="objects")


@tell.register
def _(event: e.Vetoed, n: Narrator) -> None:
    n.note(f"Two objections: {event.stat.title()} is vetoed.", "")
    n.remark(1, "vetoed", n.scene(event.seat, event.objectors[-1]))


@tell.register
def _(event: e.HandRolled, n: Narrator) -> None:
    member = n.members[event.seat]
    extra = f' with "{member.descriptors[event.pool].words}"' if event.descriptor else ""
    if event.pool not in KIT:
        n.note(f"{member.short} rolls{extra}: {faces(sorted(event.rolls))}.", "hand")
        return
    if not event.descriptor:
        n.remark(0.3, "kit", n.scene(event.seat, case=event.pool))
    n.note(
        f"{member.short} brings in {event.pool.title()}{extra}: {faces(sorted(event.rolls))}.", ""
    )


@tell.register
def _(event: e.Told, n: Narrator) -> None:
    tale = n.tale
    aside = f"{'free ' * event.free}[{event.face}] {tale.pips} of {tale.total}"
    if (
        _abridged(n, event.seat)
        and len(tale.told) + len(tale.free_told) > 1
        and event.target is None
    ):
        n.note(f"{aside}.", "abridged")
        return
    n.speak(event.seat, event.words, aside)
    if not event.free and n.state.phase is not Phase.ELECTION:
        _react(event, n)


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
    always = n.members[event.seat].person and not n.brief
    if always or (event.tone is not Tone.PLAIN and n.sometimes(0.3, "react")):
        n.react(n.scene(member.seat, event.seat, case))


@tell.register
def _(event: e.Asked, n: Narrator) -> None:
    n.line("ask", n.scene(event.asker, event.seat, event.kind))


@tell.register
def _(event: e.FlashedBack, n: Narrator) -> None:
    n.line("flashback", n.scene(event.seat, words=event.words), aside="flashback")
    n.note(f"A free {event.roll}.")


@tell.register
def _(event: e.Interrupted, n: Narrator) -> None:
    scene = n.scene(event.seat, event.teller, event.why or "sport", words=event.words)
    n.line("interrupt", scene, aside="interrupts")
    lost = tuning.INTERRUPTION_PRICE
    n.note(f"The total rises by {event.roll} to {n.tale.total}, and {lost}s of sand is lost.")


@tell.register
def _(event: e.GiftGiven, n: Narrator) -> None:
    n.line("gift", n.scene(event.seat, event.teller))
    n.note(f"{n.name(event.teller)} is given a free {event.roll}.")


@tell.register
def _(event: e.Retorted, n: Narrator) -> None:
    n.speak(event.seat, event.words, "retorts")


@tell.register
def _(event: e.Gestured, n: Narrator) -> None:
    if not _abridged(n, event.seat):
        n.speak(event.seat, "Hear, hear." if event.approving else "Hm.")


@tell.register
def _(event: e.GaveUp, n: Narrator) -> None:
    if not _abridged(n, event.seat):
        n.line("give_up", n.scene(event.seat), optional=True)
    n.note(f"{n.name(event.seat)} can't reach {n.tale.total}, and gives up.", "")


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
        if not n.brief:
            n.cue("out_of_time", n.scene(event.teller), optional=True)
    elif event.outcome is Outcome.STYMIED:
        n.speak(event.teller, STYMIED, "stymied")
    elif n.sometimes(0.8 if n.members[event.teller].person else 0.15, "overcome"):
        n.cue("overcome", n.scene(event.teller, case=dice_case(len(event.dice))), optional=True)
