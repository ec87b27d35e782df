"""What a step of the peril is worth to one member, in Acclaim. No scenario is known by name."""

from math import exp, sqrt

from expedition.content.terms import StageKind, Step
from expedition.engine.view import View
from expedition.rivals import odds
from expedition.rivals.hands import Stakes
from expedition.rivals.mind import Mind

# An author tunes a peril so that a usual journey uses about so much of it.
USUAL_SHARE = 0.8
# In Acclaim: what the second payment is worth over the others', to the shrewd and to anyone
SHREWD_SHARE, USUAL_PRIDE = 0.5, 1.5
# In Acclaim: how far character sways the price of a step, and what a rule that bites may cost
CONSCIENCE, BITE = 0.5, 0.1
# How likely a narrator who gives up is to find no aid
UNAIDED = 0.5


def _logistic(lead: float, spread: float) -> float:
    return 1 / (1 + exp(max(-30.0, min(30.0, -1.7 * lead / spread))))


def _share_to_come(view: View) -> float:
    return (len(view.stages) - view.at - (0.9 if view.camped else 0.4)) / len(view.stages)


def failure_chance(view: View, steps: int = 0) -> float:
    """After so many more steps are lost."""
    peril = view.peril
    if peril is None or not view.can_fail:
        return 0.0
    coming = USUAL_SHARE * peril.length * _share_to_come(view)
    return _logistic(coming + 0.5 - max(0, peril.left - steps), 0.6 + sqrt(coming) * 0.9)


def _censure_chance(view: View, steps: int) -> float:
    mine = view.me.steps + steps
    worst = max(member.steps for member in view.members if member.seat != view.seat)
    to_come = _share_to_come(view)
    return _logistic(mine - max(worst, 0.5) - to_come, 0.5 + 1.5 * to_come)


def price(mind: Mind, view: View, steps: int, *, blamed: bool = True) -> float:
    """Of losing so many steps. Winning them back has a price below 0."""
    if not steps or view.peril is None or not mind.heedful:
        return 0.0
    prize = SHREWD_SHARE if mind.shrewd else USUAL_PRIDE
    if view.finale:
        others = [earned for seat, earned in view.finale.items() if seat != view.seat]
        prize += view.finale[view.me.seat] - sum(others) / len(others)

    def loss(lost: int) -> float:
        censure = view.ruleset.censure * _censure_chance(view, lost * blamed)
        return failure_chance(view, lost) * (prize + censure)

    character = mind.lean(mind.habits.generosity) - mind.lean(mind.habits.greed)
    return loss(steps) - loss(0) + steps * (BITE + CONSCIENCE * character / 2)


def price_of(mind: Mind, view: View, step: Step) -> float:
    return price(mind, view, view.peril.steps(step)) if view.peril else 0.0


def weight(view: View) -> float:
    """What each point of a tale's pay comes to, since the finale's may be paid again."""
    return 2 - failure_chance(view) if view.finale and view.stage.kind is StageKind.FINALE else 1


def _roughly(stakes: Stakes) -> Stakes:
    """So that positions which are nearly alike share their reckoning."""
    return Stakes(stakes.purse, *(round(each * 2) / 2 for each in stakes[1:]))


def stakes(mind: Mind, view: View) -> Stakes:
    """What hangs on the tale in hand for its teller, in the coin that it pays."""
    assert view.tale is not None
    scale = weight(view)
    swift, cost, stymie = (price_of(mind, view, s) for s in (Step.SWIFT, Step.COST, Step.STYMIE))
    cost += price(mind, view, view.cost.steps) - price(mind, view, view.gain.steps)
    ruin = UNAIDED * stymie + (1 - UNAIDED) * cost
    purse, two, _, _, flashback, four = odds.plain_stakes(view)
    unscaled = (two - swift, cost, ruin, flashback, four)
    return _roughly(Stakes(purse, *(each / scale for each in unscaled)))
