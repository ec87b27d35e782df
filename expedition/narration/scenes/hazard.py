"""Telling a hazard, from its framing to its close."""

from expedition.content.terms import KIT
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.tale import IDEAL_DICE
from expedition.engine.terms import Outcome, Tone
from expedition.narration.detail import Detail
from expedition.narration.grammar import faces, quoted
from expedition.narration.memory import was_typed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Die
from expedition.narration.scenes.career import recollection
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.peril import forestalls
from expedition.narration.scenes.plot import lead_in
from expedition.narration.scenes.veto import address, minute_approach
from expedition.narration.wording import led_in

NO_CONSEQUENCE = "But, of course, in the end it was of no consequence."
STYMIED = "I'm embarrassed to say that for a time we were uncertain how to proceed."
# How far the average d10 must be from 5.5 for the Chair to notice
SURPRISE = 3
# What a listener's murmur is about
_REACTIONS = {
    "barbed": "stung",
    "enjoyed": "enjoys the barb",
    "pleased": "likes the flourish",
    "unmoved": "unmoved",
}


def dice_case(dice: int) -> str:
    return "three" if dice == 3 else "fewer" if dice < 3 else "more"


def _is_climax(n: Narrator) -> bool:
    return n.state.at >= 0 and n.stage.set_piece and n.tale.slot == len(n.stage.hazards) - 1


@tell.register
def _(event: e.Framed, n: Narrator) -> None:
    # A person's first question gives the total.
    total = "" if n.members[event.seat].person else f", needing {n.tale.total}"
    lead_in(n)
    n.entitle(event.hazard.title, f"{n.name(event.seat)} faces ", total)
    scene, count = n.scene(event.seat), len(event.d10s)
    # The first sentences say what the hazard is; the rest are the Chair getting carried away,
    # a little for a person's tale and in full for a climax.
    most = count if _is_climax(n) or n.tells(Detail.FULL) else 1 + n.members[event.seat].person
    length = min(count, most) if n.tells(Detail.USUAL) else 1
    frame = [n.book.write(sentence, scene) for sentence in n.hazard.frame[:length]]
    frame = frame or [n.book.say("frame", scene)]
    if length >= 4 and len(n.hazard.frame) < 3 and not n.memory.grave:
        frame.append(n.book.say("frame_grand", scene, optional=True))
    if n.members[event.seat].separated and event.seat in n.memory.apart:
        n.cue("apart", scene, Detail.BRIEF)
    n.chair(*frame, detail=n.detail_for(event.seat, others=Detail.BRIEF))
    rolled = " + ".join([*map(str, event.d10s), *(f"{roll} (danger)" for roll in event.added)])
    estimate = "" if event.estimate in (None, count) else f" (research said {event.estimate})"
    n.log(f"{count}d10{estimate}: {rolled}, making {n.tale.total}.")
    if n.tells(Detail.USUAL):
        _notice(event, n)


def _notice(event: e.Framed, n: Narrator) -> None:
    count = len(event.d10s)
    luck = sum(event.d10s) / count - 5.5
    # The table has heard only a person's warnings, unless it is told everything.
    warned = n.tells(n.detail_for(event.researcher, others=Detail.FULL))
    if warned and event.estimate not in (None, count) and n.sometimes(0.7, "estimate"):
        case = "worse" if count > (event.estimate or 0) else "milder"
        scene = n.scene(event.researcher, case=case)
        n.cue("estimate_wrong", scene, Detail.USUAL, optional=True)
    elif count > 1 and abs(luck) >= SURPRISE and n.sometimes(0.3, "surprise"):
        scene = n.scene(case="high" if luck > 0 else "low")
        n.cue("total_belies", scene, Detail.USUAL, optional=True)


@tell.register
def _(event: e.HandRolled, n: Narrator) -> None:
    member, rolled = n.members[event.seat], faces(sorted(event.rolls))
    extra = f' with "{member.descriptors[event.pool].words}"' if event.descriptor else ""
    if event.pool not in KIT:
        minute_approach(n)
        # A narrator's hand is on the screen, but an aider's may be gone before it is seen.
        aiding = event.seat != n.tale.narrator
        detail = n.detail_for(event.seat) if aiding else Detail.LOG
        if event.descriptor and member.person and not aiding:
            n.note(f"+1 die: {quoted(member.descriptors[event.pool].words)}.")
        extra *= detail is Detail.LOG
        n.note(f"{member.short} rolls {event.pool.title()}{extra}: {rolled}.", detail=detail)
        return
    if not event.descriptor:
        n.remark(0.2 * n.tells(Detail.FULL), "kit", n.scene(event.seat, case=event.pool))
    if member.person and not n.tells(Detail.FULL):
        meaning = n.meaning("kit", "kit joins your hand after the first die")
        n.note(f"{event.pool.title()} adds {rolled}{meaning}")
    else:
        n.note(f"{member.short}'s {event.pool.title()}{extra} adds {rolled}.", detail=Detail.FULL)


@tell.register
def _(event: e.Embellished, n: Narrator) -> None:
    aside = f"embellishes to {n.tale.total}"
    n.speak(event.seat, event.words, aside)
    n.log(f"The embellishment adds {event.roll}.")


@tell.register
def _(event: e.Told, n: Narrator) -> None:
    tale = n.tale
    person = n.members[event.seat].person
    die = Die(event.face, tale.pips, tale.total, event.free, chosen=person and not event.free)
    aside = f"{'free ' if event.free else ''}[{event.face}] {tale.pips} of {tale.total}"
    detail = _detail_of(event, n)
    n.speak(event.seat, event.words, aside, detail=detail, die=die)
    if not event.words:
        n.log(f"{'Free' if event.free else 'Die'} {event.face}, making {tale.pips}.")
    if not event.free and n.state.phase is not Phase.ELECTION and n.tells(Detail.USUAL):
        _react(event, n)


def _detail_of(event: e.Told, n: Narrator) -> Detail:
    """In brief, a rival's tale is its first piece and its last."""
    if n.detail_for(event.seat, event.target) is Detail.SKETCH:
        return Detail.SKETCH
    if len(n.tale.told) == 1 and not event.free:
        return Detail.SKETCH
    if n.tale.need <= 0:
        return n.detail_for(n.tale.interrupter, others=Detail.BRIEF)
    return Detail.USUAL


def _react(event: e.Told, n: Narrator) -> None:
    rivals = [r for r in n.members if not r.person and r.seat != event.seat]
    if event.tone is Tone.BARB:
        moved = [(r, "barbed") for r in rivals if r.seat == event.target]
        moved += [(r, "enjoyed") for r in rivals if r.regard[event.target or 0] < 0]
    elif event.tone is Tone.FLOURISH:
        moved = [(r, "pleased") for r in rivals if r.taste is event.taste]
        moved = moved or [(r, "unmoved") for r in rivals if n.tells(Detail.FULL)]
    else:
        # These approve and say "go on", which suits only a tale that can go on and end well.
        hopeful = n.tale.need > 0 and n.tale.pips_within(n.tale.sand) >= n.tale.need
        moved = [(r, "plain") for r in rivals if hopeful and was_typed(n.state, event.words)]
    if not moved:
        return
    member, case = moved[0 if event.target is not None else int(n.book.lot("react") * len(moved))]
    stung = case == "barbed" and n.sometimes(0.5, "react")
    if stung or n.members[event.seat].person:
        n.react(n.scene(member.seat, event.seat, case), _REACTIONS.get(case, ""))


@tell.register
def _(event: e.Asked, n: Narrator) -> None:
    question = n.book.say("ask", n.scene(event.asker, event.seat, event.kind))
    n.speak(event.asker, question, "cross-examines", detail=Detail.BRIEF)


@tell.register
def _(event: e.FlashedBack, n: Narrator) -> None:
    scene = n.scene(event.seat, words=event.words)
    aside = f"flashback, -1 Acclaim, {tuning.FLASHBACK_PRICE}s: a free {event.roll}"
    if recalled := recollection(n, event.seat, event.words):
        n.speak(event.seat, recalled, aside)
    elif n.members[event.seat].person:
        n.speak(event.seat, led_in(m.Flashback, event.words), aside)
    elif not n.memory.grave and (n.tells(Detail.FULL) or not _has_reminisced(n)):
        n.speak(event.seat, n.book.say_in_character("flashback", scene), aside)
    else:
        n.note(f"{n.name(event.seat)} -1 (flashback): a free {event.roll}.")


def _has_reminisced(n: Narrator) -> bool:
    """An old adventure has nothing to do with this one, so the table hears one rival's."""
    return any(d.kind == "flashback" and not n.members[d.seat].person for d in n.memory.deeds)


@tell.register
def _(event: e.Interrupted, n: Narrator) -> None:
    # Whoever has come to the rescue embellished nothing, and is not to be twitted with it.
    misplaced = event.why == "kitty" and event.teller != n.tale.narrator
    why = "sport" if misplaced else event.why or "sport"
    scene = n.scene(event.seat, event.teller, why, words=event.words)
    lost = tuning.INTERRUPTION_PRICE
    aside = f"interrupts, -1 Acclaim: total {n.tale.total}, -{lost}s"
    if n.members[event.seat].person:
        n.speak(event.seat, led_in(m.Interrupt, event.words), aside)
    elif n.memory.grave:
        n.note(f"{n.name(event.seat)} {aside}.")
    else:
        n.line("interrupt", scene, aside=aside)
    n.log(f"The interruption adds {event.roll}.")


@tell.register
def _(event: e.GiftGiven, n: Narrator) -> None:
    address(n, "gift", n.scene(event.seat, event.teller), "")
    n.note(f"{n.name(event.teller)} is given a free {event.roll}.")


@tell.register
def _(event: e.Retorted, n: Narrator) -> None:
    detail = n.detail_for(event.seat, others=Detail.LOG if n.memory.grave else Detail.USUAL)
    n.speak(event.seat, event.words, "retorts", detail=detail)


@tell.register
def _(event: e.Gestured, n: Narrator) -> None:
    # A rival's is only a change of Regard, and would seem to answer whatever came last.
    words = "Hear, hear." if event.approving else "Hm."
    n.speak(event.seat, words, detail=n.detail_for(event.seat, others=Detail.FULL))


@tell.register
def _(event: e.GaveUp, n: Narrator) -> None:
    scene = n.scene(event.seat, case="give_up")
    cue = "formal" if n.keeps_to_the_formula(event.seat) else "give_up"
    excuse = n.book.say(cue, scene, optional=True) if n.tells(Detail.USUAL) else ""
    n.speak(event.seat, excuse, "gives up", detail=Detail.BRIEF)
    detail = Detail.LOG if excuse else Detail.SKETCH
    n.note(f"{n.name(event.seat)} can't reach {n.tale.total}.", detail=detail, topic="")


@tell.register
def _(event: e.Aided, n: Narrator) -> None:
    liking = n.members[event.seat].regard[event.narrator]
    why = event.why or ("friend" if liking >= 0 else "steal")
    scene = n.scene(event.seat, event.narrator, why)
    aside = "aids, -1 Acclaim" + f": {n.tale.total} to reach" * bool(event.removed)
    if event.removed and not n.keeps_to_the_formula(event.seat):
        denial = n.book.say_in_character("deflate", scene)
        n.speak(event.seat, denial, aside)
    else:
        address(n, "aid", scene, aside)


@tell.register
def _(event: e.Rescued, n: Narrator) -> None:
    n.remark(
        1, "aided", n.scene(event.narrator, event.seat, "welcome" if event.welcome else "robbed")
    )


@tell.register
def _(event: e.HazardClosed, n: Narrator) -> None:
    _close(event, n)
    tale = n.tale
    earned = event.outcome is Outcome.OVERCOME and len(event.dice) <= IDEAL_DICE
    pounced = tale.interrupter is not None and n.members[tale.interrupter].alive
    if tale.kitty and not (earned or pounced):
        n.note(f"The kitty of {tale.kitty} goes to nobody.", detail=Detail.BRIEF)


def _close(event: e.HazardClosed, n: Narrator) -> None:
    if event.outcome is Outcome.NO_CONSEQUENCE:
        n.speak(event.teller, NO_CONSEQUENCE, "out of time")
        if _is_climax(n) and n.set_piece and n.set_piece.out_of_time and not forestalls(n):
            return  # it has an ending of its own for this
        if n.memory.grave:
            n.chair("The sand has run out. We did what we could, and I shall leave it there.")
        else:
            in_thread = n.tale.slot is not None and n.stage.hazards[n.tale.slot].thread
            n.cue("unsettled" if in_thread else "out_of_time", n.scene(event.teller), Detail.BRIEF)
    elif event.outcome is Outcome.STYMIED:
        n.speak(event.teller, STYMIED, "stymied: all lose a die")
    elif _has_no_ending(n) and n.sometimes(0.8 * n.members[event.teller].person, "overcome"):
        scene = n.scene(event.teller, case=dice_case(len(event.dice)))
        n.cue("overcome", scene, Detail.USUAL, optional=True)


def _has_no_ending(n: Narrator) -> bool:
    return not (n.hazard.won or n.is_invented)
