"""Telling the table's own plot: favourites, the pact and the vote of thanks."""

from expedition.content.terms import Cause
from expedition.engine import events as e
from expedition.engine.state import Bargain
from expedition.engine.terms import PactState
from expedition.narration import strands
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import bad
from expedition.narration.scenes.dispatch import tell

# The cases of `thanks`. Regard that last moved for any other cause is mere liking.
_GROUNDS = {
    Cause.RESCUE: "rescue",
    Cause.BOND: "bond",
    Cause.FLOURISH: "flourish",
    Cause.PACT: "pact",
    Cause.CONDUCT: "conduct",
    Cause.SHARED_DISLIKE: "ally",
}


@tell.register
def _(event: e.FavouriteChanged, n: Narrator) -> None:
    favourite = "nobody" if event.favourite is None else n.name(event.favourite)
    # At home the vote itself is about to say so.
    detail = n.detail_for(event.favourite, event.former, others=Detail.LOG)
    detail = Detail.LOG if n.memory.home else detail
    n.note(f"{n.name(event.seat)} now favours {favourite}.", detail=detail)


@tell.register
def _(event: e.PactChanged, n: Narrator) -> None:
    if n.state.at < 0:
        return  # a career's promise, which the Chair has mentioned already
    bargain = event.bargain
    moment = "offer" if bargain.state is PactState.OFFERED else bargain.state.value
    _say(n, bargain, "betrayed" if bargain.breaker == bargain.rival else moment)
    if bargain.breaker is not None:
        n.note(f"{n.name(bargain.breaker)} has ", bad("broken"), " the pact.")


@tell.register
def _(event: e.PactTested, n: Narrator) -> None:
    _say(n, event.bargain, "sign" if event.sign else "test")


def _say(n: Narrator, bargain: Bargain, moment: str) -> None:
    scene = n.scene(bargain.rival, bargain.person, moment).spoken()
    pacts = n.state.setup.sheets[bargain.rival].pacts
    own = next((getattr(pact, moment) for pact in pacts if pact.id == bargain.pact), "")
    n.speak(bargain.rival, n.book.write(own, scene) if own else n.book.say("pact", scene))


@tell.register
def _(event: e.Thanked, n: Narrator) -> None:
    grounds = _GROUNDS.get(event.cause, "liking") if event.cause else "liking"
    if n.members[event.favourite].person:
        n.strand = strands.member(event.favourite)
    reason = n.book.say_in_character("thanks", n.scene(event.seat, event.favourite, grounds))
    n.speak(event.seat, reason)
