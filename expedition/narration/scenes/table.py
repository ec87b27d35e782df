"""Telling the table's own plot: favourites, the pact and the vote of thanks."""

from expedition.content.terms import Cause, Favour
from expedition.engine import events as e
from expedition.engine.state import Bargain
from expedition.engine.terms import PactState
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.memory import Swing
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import bad
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.peril import restate_rules

# The cases of `thanks`. Regard that last moved for any other cause is mere liking.
_GROUNDS = {
    Cause.RESCUE: "rescue",
    Cause.BOND: "bond",
    Cause.FLOURISH: "flourish",
    Cause.PACT: "pact",
    Cause.CONDUCT: "conduct",
    Cause.SHARED_DISLIKE: "ally",
}
_PROMISES = {
    Favour.PEACE: "to hear {} in peace",
    Favour.THANKS: "to give {} the vote of thanks",
    Favour.BLIND_EYE: "to raise no point of order against {}",
    Favour.AID: "to come to {}'s aid",
    Favour.WAY: "to leave {} the richest hazard",
    Favour.WORK: "to do a night's work",
    Favour.MODESTY: "not to embellish the crisis",
}
_ANSWERS = {PactState.MADE: "the pact is made", PactState.REFUSED: "no pact"}
_NEW_SCENES = (
    *(e.StageOpened, e.StageClosed, e.SessionOpened, e.CameHome, e.TakenAsRead),
    *(e.CastMet, e.Consequence, e.BeatOpened, e.DilemmaPut, e.Framed),
)


@tell.register
def _(event: e.FavouriteChanged, n: Narrator) -> None:
    tale, swings = n.state.tale, n.memory.swings
    former = swings[event.seat].former if event.seat in swings else event.former
    courted = event.former is not None and n.members[event.former].person
    swings[event.seat] = Swing(former, n.memory.feeling, courted)
    # A night in camp may change one mind twice, and a rival's tale is not to be broken into.
    telling = tale is not None and tale.outcome is None and not n.members[tale.teller].person
    if not (telling or (n.state.camped and not n.state.story.dilemma)):
        _tell_swing(n, event.seat)


def catch_up(event: e.Event, n: Narrator) -> None:
    """As a scene begins, say which votes changed in the last; before a tale, which rules."""
    if isinstance(event, _NEW_SCENES):
        for seat in list(n.memory.swings):
            _tell_swing(n, seat)
    if isinstance(event, e.Framed):
        restate_rules(n)


def _tell_swing(n: Narrator, seat: int) -> None:
    swing, favourite = n.memory.swings.pop(seat), n.members[seat].favourite
    others = Detail.SKETCH if swing.courted else Detail.LOG
    detail = n.detail_for(favourite, swing.former, others=others)
    detail = Detail.LOG if n.memory.home else detail  # the vote itself is about to say so
    name = "nobody" if favourite is None else n.name(favourite)
    why = f" ({wording.CAUSES[Cause(swing.cause)]})" if swing.cause else ""
    if swing.cause == Cause.BOND and not (favourite is None or n.members[favourite].person):
        why = " (who called later)"
    ousted = "" if swing.former is None else f", not {n.name(swing.former)}"
    news = f"now favours {name}{ousted}{why}"
    if favourite == swing.former:
        news = f"wavers, but still favours {name}{why}"
    n.note(f"{n.name(seat)} {news}.", detail=detail, topic="favours")


@tell.register
def _(event: e.PactChanged, n: Narrator) -> None:
    if n.state.at < 0:
        return  # a career's promise, which the Chair has mentioned already
    bargain = event.bargain
    rival, person = n.name(bargain.rival), n.name(bargain.person)
    if bargain.state is PactState.OFFERED:
        n.chair(f"{rival} is whispering to {person}. The Secretary will not have heard this.")
        _say(n, bargain, "offer")
        return
    if n.memory.home:
        asked, given = _PROMISES[bargain.asks], _PROMISES[bargain.gives]
        n.chair(
            n.book.say("business", n.scene(case="pact")),
            f"{person} had promised {asked.format(rival)},",
            f"and {rival} {given.format(person)}.",
            n.book.say("business", n.scene(case="unbroken")) if bargain.breaker is None else "",
        )
    if bargain.breaker is not None:
        _say(n, bargain, "betrayed" if bargain.breaker == bargain.rival else "broken")
        n.note(f"{n.name(bargain.breaker)} has ", bad("broken"), " the pact.")
    elif bargain.state in _ANSWERS:
        _say(n, bargain, bargain.state.value, _ANSWERS[bargain.state])
    elif bargain.gives is not Favour.THANKS and _was_worked_for(n, bargain):
        _say(n, bargain, "kept")


def _was_worked_for(n: Narrator, bargain: Bargain) -> bool:
    """A rival's own words take it for granted that a night's work, if promised, was needed."""
    sides = {bargain.person: bargain.asks, bargain.rival: bargain.gives}
    return all(
        n.memory.latest(s, ("work",)) for s, favour in sides.items() if favour is Favour.WORK
    )


@tell.register
def _(event: e.PactTested, n: Narrator) -> None:
    n.cue("pact_raised", n.scene(event.bargain.rival, event.bargain.person))
    _say(n, event.bargain, "sign" if event.sign else "test")


def _say(n: Narrator, bargain: Bargain, moment: str, aside: str = "") -> None:
    scene = n.scene(bargain.rival, bargain.person, moment).spoken()
    pacts = n.state.setup.sheets[bargain.rival].pacts
    own = next((getattr(pact, moment) for pact in pacts if pact.id == bargain.pact), "")
    n.speak(bargain.rival, n.book.write(own, scene) if own else n.book.say("pact", scene), aside)


@tell.register
def _(event: e.Thanked, n: Narrator) -> None:
    if not n.thanks:
        n.cue("business", n.scene(case="thanks"), Detail.BRIEF)
    for bargain in n.state.pacts:
        terms = (bargain.rival, bargain.person, bargain.gives, bargain.state)
        promised = terms == (event.seat, event.favourite, Favour.THANKS, PactState.KEPT)
        if promised and _was_worked_for(n, bargain):
            _say(n, bargain, "kept")
            return
    grounds = _GROUNDS.get(event.cause, "liking") if event.cause else "liking"
    # Two rivals' talk was never told, and not every pact promises a vote.
    untold = grounds == "bond" and not n.members[event.favourite].person
    sworn = any((p.rival, p.gives) == (event.seat, Favour.THANKS) for p in n.state.pacts)
    if untold or (grounds == "pact" and not sworn):
        grounds = "liking"
    # What the table saw is a better reason than what last moved them.
    if n.memory.latest(event.favourite, ("rescue",), event.seat):
        grounds = "rescue"
    reason = n.book.say_in_character("thanks", n.scene(event.seat, event.favourite, grounds))
    n.speak(event.seat, reason)
