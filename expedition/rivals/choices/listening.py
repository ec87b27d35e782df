"""A listener's choices: to object, to interrupt, and to come to the teller's aid.

Each is a sum of motives, and the strongest is given as the reason.
"""

from collections.abc import Sequence

from msgspec import structs

from expedition.content.terms import STATS, Cause, Rating
from expedition.engine.member import Member
from expedition.engine.moves import Aid, Gift, Interrupt, Move, Object, Pass
from expedition.engine.tale import HOURGLASS
from expedition.engine.terms import Habit
from expedition.engine.view import View
from expedition.rivals import favour, odds, peril
from expedition.rivals.choices.journey import GOODWILL
from expedition.rivals.choices.table import dishonour
from expedition.rivals.mind import Mind
from expedition.rivals.standing import Race, is_front_runner, stages_left

# How strong the motives must be, in all, before anyone acts on them
TO_OBJECT, TO_INTERRUPT, TO_AID = 0.42, 1.38, 0.2
# In Acclaim: harm too slight for a master to bother with
TRIFLE = 0.05
# Any member would rather be talking than listening.
LOVE_OF_THE_FLOOR = 0.9
# Under the house rules there is a kitty to play for, and mere spite needs more excuse.
TO_POUNCE, TO_STEP_IN = 1.4, 0.5
# The most harm to a teller that counts as a gain. Beyond it, every listener gains alike.
WORST_HARM, WORST_HOUSE_HARM = 3, 2
# Of a forfeited kitty, the share that no aider gets to first
UNAIDED = 0.8
# How much likelier the kitty looks, when its teller is known for tall tales
LYING_IN_WAIT = 1.6


def _strongest(motives: dict[str, float]) -> str:
    return max(motives, key=motives.__getitem__)


def _teller(view: View) -> Member:
    return view.members[odds.tale_of(view).teller]


def _grudge(mind: Mind, view: View) -> float:
    """Below 0 toward a friend."""
    regard = view.me.regard[_teller(view).seat]
    if odds.tale_of(view).kitty:
        regard = min(regard, 0)  # friendship does not stretch to leaving a kitty alone
    return -mind.sway * mind.habits.grudge * regard


def _envy(mind: Mind, view: View) -> float:
    envy = mind.sway * 2 * mind.habits.envy**2
    # The very envious have eyes for nobody else.
    return envy if is_front_runner(view, _teller(view)) else -max(0, mind.lean(mind.habits.envy))


def ill_will(view: View, move: Object | Interrupt) -> float:
    """What it costs to be liked less by the teller, for as long as they can show it."""
    if view.ruleset.favourites:
        cause = Cause.OBJECTION if isinstance(move, Object) else Cause.INTERRUPTION
        return dishonour(view, move) - favour.worth_of(view, _teller(view), cause)
    return GOODWILL * min(2, stages_left(view) / 2)


def veto_damage(view: View) -> float:
    """What the teller would lose by having to name their next best stat."""
    tale, teller = odds.tale_of(view), _teller(view)
    expected = {
        stat: odds.attempt(view, teller, stat, teller.may_use_descriptor(stat, tale.hazard.themes))
        for stat in STATS
        if stat not in tale.vetoed
    }
    assert tale.stat is not None
    return expected.pop(tale.stat)[1] - max(award for _, award in expected.values())


def weigh_stat(mind: Mind, _: Sequence[Move], view: View) -> Move:
    tale = odds.tale_of(view)
    assert tale.stat is not None
    absurd = tale.hazard.rating(tale.stat) is Rating.ABSURD
    motives = {
        "absurd": mind.sway * absurd * 0.7,
        "pedantry": mind.sway * 2 * mind.habits.pedantry**2,
        "grudge": _grudge(mind, view) * 0.6,
        "envy": _envy(mind, view) * 0.6,
    }
    damage = veto_damage(view)
    gain = damage * Race(view).threat(tale.teller)
    if damage < TRIFLE and (mind.shrewd or (view.ruleset.favourites and not absurd)):
        return Pass()
    if mind.shrewd:
        gain = 4 * (gain - ill_will(view, Object())) + TO_OBJECT
    urge = sum(motives.values()) + gain + mind.wobble(mind.sway / 2)
    if view.ruleset.favourites and not mind.shrewd:
        urge -= ill_will(view, Object()) * mind.courtesy
    return Object(why=_strongest(motives)) if urge > TO_OBJECT else Pass()


def weigh_interruption(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    calm, harried, failure = odds.interruption_prospect(view)
    if Gift() in moves and calm < 2 and _grudge(mind, view) < -0.5:
        return Gift() if mind.fancies(mind.habits.generosity / 2) else Pass()
    kitties, scale = bool(view.ruleset.embellishments), peril.weight(view)
    damage = scale * (calm - harried)
    spoils = scale * odds.tale_of(view).kitty * odds.pounce_prospect(view) * UNAIDED
    fee = view.fee(Interrupt())
    spoils *= LYING_IN_WAIT if Habit.EMBELLISHING in _teller(view).known_for else 1
    if (damage + spoils + fee < TRIFLE and (mind.shrewd or kitties)) or Interrupt() not in moves:
        return Pass()
    race = Race(view)
    if kitties and mind.shrewd:
        gain = fee + spoils + damage * race.threat(_teller(view).seat) - ill_will(view, Interrupt())
        return Interrupt(why="kitty" if spoils else "envy") if gain > 1 else Pass()
    motives = {
        "sport": mind.sway * mind.habits.spite * (0.6 + failure / 2) * (damage > 0),
        "grudge": _grudge(mind, view) * 0.4,
        "envy": _envy(mind, view) * (0.8 if damage > 0 else 0.3),
    }
    if spoils:
        # Squared, since a long shot tempts nobody and a likely kitty tempts everybody.
        motives["kitty"] = spoils**2 * (2.6 + mind.lean(mind.habits.greed) / 3)
    harm = min(damage, WORST_HOUSE_HARM if kitties else WORST_HARM)
    urge = (
        sum(motives.values()) + harm * race.threat(_teller(view).seat) + mind.wobble(mind.sway / 2)
    )
    urge -= ill_will(view, Interrupt()) * (mind.courtesy if kitties else mind.shrewd)
    enough = TO_POUNCE if kitties else TO_INTERRUPT
    return Interrupt(why=_strongest(motives)) if mind.reckon(urge + fee) > enough else Pass()


def _lateness(view: View, chance: float) -> float:
    """The chance that an aider's hand could reach the total, but not before the sand ran out."""
    unhurried = structs.replace(odds.tale_of(view), sand=2 * HOURGLASS)
    return odds.aid_prospect(structs.replace(view, tale=unhurried))[0] - chance


def weigh_aid(mind: Mind, _: Sequence[Move], view: View) -> Move:
    me, habits = view.me, mind.habits
    chance, expected = odds.aid_prospect(view)
    if chance == 0:
        return Pass()
    liking = me.regard[odds.tale_of(view).narrator]
    kindness = mind.sway * habits.generosity * (2 * habits.generosity + liking / 2)
    motives = {
        "steal": expected * peril.weight(view) - 1 + mind.lean(habits.theft) * chance,
        "friend": kindness * chance**0.5,
        "fear": -Race(view).wager_appeal(me.acclaim) * chance / 2,
    }
    bias = -_lateness(view, chance) if mind.shrewd else mind.sway * LOVE_OF_THE_FLOOR
    enough = TO_STEP_IN if view.ruleset.rising and not mind.shrewd else TO_AID
    if mind.reckon(sum(motives.values()) + bias + dishonour(view, Pass())) <= enough:
        return Pass()
    if habits.theft > 2 * habits.generosity:
        return Aid(why="steal")
    return Aid(why=_strongest(motives))
