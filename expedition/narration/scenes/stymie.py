"""Telling a wager, and a death."""

from collections import Counter

from expedition.engine import events as e
from expedition.engine.rules.stymie import best_standing_face
from expedition.engine.terms import Outcome
from expedition.narration.detail import Detail
from expedition.narration.grammar import faces, listed
from expedition.narration.memory import LARGE_STAKE
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Piece, Style, bad, composed, good
from expedition.narration.scenes.dispatch import tell

MUDDLED = "We got through in the end, and none of us could say how."


@tell.register
def _(event: e.WagerOpened, n: Narrator) -> None:
    first = all(deed.kind != "stake" for deed in n.memory.deeds)
    n.cue("wager_open", n.scene(), Detail.USUAL if first else Detail.FULL, optional=True)


@tell.register
def _(event: e.WagerSettled, n: Narrator) -> None:
    throws: list[Piece] = [
        f"{n.name(seat)} throws {faces(sorted(rolls, reverse=True))}. "
        for seat, (stake, rolls) in enumerate(zip(event.stakes, event.rolls, strict=True))
        if stake
    ]
    shown = Counter(face for rolls in event.rolls for face in rolls)
    struck = [f"{face}s" for face in sorted(shown, reverse=True) if shown[face] > 1]
    if struck:
        throws += [f"The {listed(struck)} are ", bad("struck out"), ". "]
    if event.winner is not None:
        best = best_standing_face(event.rolls)
        throws += [f"{n.name(event.winner)}'s ", good(f"{best} wins"), "."]
    else:
        throws.append("No die is left." if shown else "Nobody stakes anything.")
    n.add(composed(Style.COUNT, *throws))
    if event.winner is None:
        n.chair(MUDDLED if n.memory.grave else n.book.say("muddled", n.scene()))
        return
    loser = max(n.members, key=lambda m: event.stakes[m.seat] * (m.seat != event.winner))
    if loser.seat != event.winner and event.stakes[loser.seat] >= LARGE_STAKE:
        n.remark(0.7, "wager_lost", n.scene(loser.seat, event.winner))


@tell.register
def _(event: e.Died, n: Narrator) -> None:
    case = "stymie" if n.tale.outcome is Outcome.STYMIED else "sickness"
    last = next((deed for deed in reversed(n.memory.deeds) if deed.kind == "death"), None)
    if case == "stymie" and last and last.title == n.hazard.title:
        n.cue("death_too", n.scene(event.seat, last.seat))
    elif case == "stymie" and n.hazard.death:
        how = n.book.write(n.hazard.death, n.scene(event.seat))
        n.chair(how, n.book.say("mourn", n.scene(event.seat)))
    else:
        n.cue("death", n.scene(event.seat, case=case))
    n.note(f"{n.name(event.seat)} is dead, but under the Rules may still attend and speak.")


@tell.register
def _(event: e.Spared, n: Narrator) -> None:
    n.cue("spared", n.scene(event.seat), optional=True)
    n.note(f"{n.name(event.seat)} is the last alive, and is spared the loss.")
