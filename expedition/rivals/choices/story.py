"""Choices of the house rules that hang on the story: dilemmas, things, fibs and catching them."""

from collections.abc import Sequence

from msgspec import structs

from expedition.content.terms import Motive, Step
from expedition.engine import tuning
from expedition.engine.moves import Challenge, Choose, Draw, Move, Pass, Produce
from expedition.engine.view import View
from expedition.rivals import favour, hands, odds, peril, suspicion
from expedition.rivals.choices.table import dishonour, finds_worth
from expedition.rivals.hands import PLAIN, Position
from expedition.rivals.mind import Mind
from expedition.rivals.standing import is_front_runner, others, stages_left

# In Acclaim: what glory usually costs later, and going along with the best liked who has spoken
PRICE_OF_GLORY, FALLING_IN = 0.3, 0.4
CHARACTER = 0.7  # how much it weighs in a dilemma, beside the prices
# In Acclaim: a thing kept for each stage to come, and the pleasure of a good lie
KEEPSAKE, RELISH = 0.03, 1.8
# How often a suspicious listener challenges a truth, when they have heard the teller's tell
FALSE_ALARM = 0.05
UNFINISHED = 1.0  # in Acclaim, for each stage that is given up
# How often a rival of middling nerve tells a fib that they have no need of
SHOWING_OFF = 0.15


def option_worth(mind: Mind, view: View, move: Choose) -> float:
    """By the price that it shows."""
    assert view.dilemma is not None
    alone = view.dilemma.seat is not None
    esteem = sum(favour.worth(view, other, move.regard) for other in others(view)) if alone else 0
    own = move.acclaim + finds_worth(view, move.finds) + mind.courtesy * esteem
    if move.turns_back:
        # Going home settles the scores as they stand, which suits only a front-runner.
        own -= UNFINISHED * (1 + stages_left(view)) * (not is_front_runner(view, view.me))
    return own - peril.price(mind, view, move.steps, blamed=alone)


def choose_option(mind: Mind, moves: Sequence[Choose], view: View) -> Move:
    assert view.dilemma is not None
    habits, me, votes = mind.habits, view.me, view.dilemma.votes
    leanings = {
        Motive.GLORY: mind.lean((habits.vanity + habits.greed + habits.ambition) / 3),
        Motive.PARTY: mind.lean((1 - habits.nerve + habits.pedantry) / 2),
        Motive.DECENCY: mind.lean((habits.generosity + 0.9 - habits.venom) / 2),
    }

    def following(move: Choose) -> float:
        backers = [seat for seat, option in votes.items() if option == move.option]
        return (
            mind.sway * FALLING_IN * max((1 + me.regard[seat] / 2 for seat in backers), default=0)
        )

    def worth(move: Choose) -> float:
        qualm = mind.sway**2 * PRICE_OF_GLORY * (move.serves is Motive.GLORY)
        gain = option_worth(mind, view, move) / (1 + mind.doubt) - qualm
        habit = leanings[move.serves] + following(move) + mind.wobble(mind.sway * 0.6)
        return gain + mind.sway * habit * CHARACTER

    move = mind.best(moves, worth)
    return structs.replace(move, why=move.serves.value)


def _price(mind: Mind, view: View, move: Produce | Draw, gain: float) -> float:
    """What this is likely to cost, of a free die that is worth `gain`."""
    if isinstance(move, Draw):
        return peril.price_of(mind, view, Step.DRAW)
    if move.honest:
        return KEEPSAKE * stages_left(view) + peril.price_of(mind, view, Step.PRODUCED)
    caught = suspicion.caught_chance(view, suspicion.thing_named(view, move.thing))
    brass = mind.lean((mind.habits.nerve + mind.habits.theft) / 2) + mind.sway * RELISH
    # The fine goes to a rival, which makes it hurt by a third more.
    fine = tuning.FIB_STAKE * 4 / 3 + peril.price_of(mind, view, Step.CAUGHT)
    return caught * (gain + fine) - brass


def _insurance(
    mind: Mind, offers: Sequence[Produce | Draw], view: View, position: Position
) -> Move | None:
    """A thing will keep until an interruption has come or not, but only the shrewd can wait."""
    things = [offer for offer in offers if isinstance(offer, Produce)]
    if not things or mind.shrewd or mind.thrifty:
        return None
    if things[0].honest:
        return things[0] if position.kitty > 1 else None
    # A lie is told for the pleasure of it too, and best of all about what a person took.
    lie = min(things, key=lambda move: (not _is_a_persons(view, move), _price(mind, view, move, 0)))
    return lie if mind.fancies(SHOWING_OFF * (mind.habits.nerve + mind.habits.theft)) else None


def _is_a_persons(view: View, move: Produce) -> bool:
    thing = suspicion.thing_named(view, move.thing)
    return any(
        member.person and member.seat in (thing.holder, thing.former) for member in view.members
    )


def free_die(mind: Mind, moves: Sequence[Move], view: View, position: Position) -> Move | None:
    """The thing to produce or the step to draw, if any is worth its price and beats a flashback."""
    offers = [move for move in moves if isinstance(move, Produce | Draw)]
    if not offers:
        return None
    if position.told < 2 and position.hand and position.sand >= PLAIN:
        return _insurance(mind, offers, view, position)
    scale = peril.weight(view)
    plain = hands.ending(position._replace(flashback=False, thing=False)).acclaim
    gain = scale * (hands.with_thing(position).acclaim - plain)
    otherwise = scale * (hands.ending(position._replace(thing=False)).acclaim - plain)
    prices = {move: _price(mind, view, move, max(0, gain)) - view.fee(move) for move in offers}
    # Nobody lies while the truth will serve.
    best = min(offers, key=lambda move: (not move.free, prices[move]))
    worthwhile = gain > 0 or ((best.free or view.fee(best) > 0) and prices[best] < 0)
    return best if worthwhile and mind.reckon(gain - prices[best]) > otherwise else None


def weigh_production(mind: Mind, _: Sequence[Move], view: View) -> Move:
    """Who holds what is no secret, so all that differs is how well each has been listening."""
    tale, me = odds.tale_of(view), view.me
    assert tale.produced is not None
    thing = suspicion.thing_named(view, tale.produced.thing)
    noticed = suspicion.notice_chance(mind.habits, me, view, thing)
    if thing.holder == tale.teller:
        chance = 0 if mind.shrewd else noticed * FALSE_ALARM * (1 + 5 * tale.produced.tell)
    else:
        chance = 1.0 if mind.shrewd else noticed
    if dishonour(view, Challenge()) or not mind.fancies(chance):
        return Pass()
    return Challenge(why="grudge" if me.regard[tale.teller] < 0 else "pedantry")


def keep_counsel(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    """The last answer to a talk is the one that commits a member to nothing."""
    return moves[-1]
