"""What the rules in force pay for a move, or fine it.

See "Facts, tracks and rules" in docs/scenario-format.md.
"""

from expedition.content.terms import Fee, Rating
from expedition.engine import moves as m
from expedition.engine.ruleset import Ruleset
from expedition.engine.tale import IDEAL_DICE, Tale
from expedition.engine.terms import RestAction, Tone

_MOVES: dict[type[m.Move], Fee] = {
    m.BringKit: Fee.KIT,
    m.Embellish: Fee.EMBELLISH,
    m.Flashback: Fee.FLASHBACK,
    m.Produce: Fee.THING,
    m.Interrupt: Fee.INTERRUPT,
}
_TONES = {Tone.FLOURISH: Fee.FLOURISH, Tone.BARB: Fee.BARB}
_RESTS = {RestAction.WORK: Fee.WORK, RestAction.BOND: Fee.SIT, RestAction.HUNT: Fee.HUNT}


def _occasion(move: m.Move, tale: Tale | None) -> Fee | None:
    match move:
        case m.Tell():
            return _TONES.get(move.tone)
        case m.Rest():
            return _RESTS.get(move.action)
        case m.NameStat() if tale and tale.hazard.rating(move.stat) is not Rating.APT:
            return Fee.STRETCH
    return _MOVES.get(type(move))


def for_move(ruleset: Ruleset, tale: Tale | None, move: m.Move) -> int:
    """Below 0 for a fine."""
    occasion = _occasion(move, tale) if ruleset.pays else None
    return ruleset.pays.get(occasion, 0) if occasion else 0


def for_dice(ruleset: Ruleset, count: int) -> int:
    """For overcoming a hazard on so many counted dice."""
    if count < IDEAL_DICE:
        return ruleset.pays.get(Fee.TWO, 0)
    return ruleset.pays.get(Fee.FOUR, 0) * (count == IDEAL_DICE + 1)
