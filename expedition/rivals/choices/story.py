"""Choices of the house rules that hang on the story: dilemmas, things, fibs and catching them."""

from collections.abc import Sequence

from msgspec import structs

from expedition.content.terms import Motive
from expedition.engine import tuning
from expedition.engine.moves import Challenge, Choose, Move, Pass, Produce
from expedition.engine.rules.hunt import CURIO_WORTH
from expedition.engine.view import View
from expedition.rivals import hands, odds, suspicion
from expedition.rivals.hands import PLAIN, Position
from expedition.rivals.mind import Mind
from expedition.rivals.standing import others, stages_left

# In Acclaim: what glory usually costs later, and going along with the best liked who has spoken
PRICE_OF_GLORY, FALLING_IN = 0.55, 0.4
# In Acclaim: a thing kept for each stage to come, and the pleasure of a good lie
KEEPSAKE, RELISH = 0.03, 1.8
# How often a suspicious listener challenges a truth, when they have heard the teller's tell
FALSE_ALARM = 0.05
MASTERS_MEMORY = 0.9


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
        gain = move.acclaim / (1 + mind.sway) - mind.sway * PRICE_OF_GLORY * (
            move.serves is Motive.GLORY
        )
        return gain + leanings[move.serves] + following(move) + mind.wobble(mind.sway * 0.6)

    move = mind.best(moves, worth)
    return structs.replace(move, why=move.serves.value)


def _price(mind: Mind, view: View, move: Produce, gain: float) -> float:
    """What producing this is likely to cost, of a free die that is worth `gain`."""
    if move.honest:
        curio = any(curio.id == move.thing for curio in view.me.curios)
        return CURIO_WORTH if curio else KEEPSAKE * stages_left(view)
    caught = suspicion.caught_chance(view, suspicion.thing_named(view, move.thing))
    brass = mind.lean((mind.habits.nerve + mind.habits.theft) / 2) + mind.sway * RELISH
    # The fine goes to a rival, which makes it hurt by a third more.
    return caught * (gain + tuning.FIB_STAKE * 4 / 3) - brass


def _insurance(mind: Mind, offer: Produce, view: View, position: Position) -> Move | None:
    """A thing will keep until an interruption has come or not, but only the shrewd can wait."""
    bait = any(member.false_alarms and not member.out_of_order for member in others(view))
    exposed = position.kitty or stages_left(view) <= 1 or bait
    cheap = offer.honest and _price(mind, view, offer, 0) < CURIO_WORTH
    return offer if exposed and cheap and not (mind.shrewd or mind.thrifty) else None


def production(mind: Mind, moves: Sequence[Move], view: View, position: Position) -> Move | None:
    """The thing to produce now, if any is worth more than it costs and than a flashback."""
    offers = [move for move in moves if isinstance(move, Produce)]
    if not offers:
        return None
    if position.told < 2 and position.hand and position.sand >= PLAIN:
        return _insurance(mind, offers[0], view, position)
    plain = hands.ending(position._replace(flashback=False, thing=False)).acclaim
    gain = hands.with_thing(position).acclaim - plain
    if gain <= 0:
        return None
    otherwise = hands.ending(position._replace(thing=False)).acclaim - plain
    prices = {move: _price(mind, view, move, gain) for move in offers}
    # Nobody lies while the truth will serve.
    best = min(offers, key=lambda move: (not move.honest, prices[move]))
    return best if mind.reckon(gain - prices[best]) > otherwise else None


def weigh_production(mind: Mind, _: Sequence[Move], view: View) -> Move:
    """Who holds what is no secret, so all that differs is how well each has been listening."""
    tale, me = odds.tale_of(view), view.me
    assert tale.produced is not None
    thing = suspicion.thing_named(view, tale.produced.thing)
    noticed = suspicion.notice_chance(mind.habits, me, view, thing)
    if thing.holder == tale.teller:
        chance = 0 if mind.shrewd else noticed * FALSE_ALARM * (1 + 5 * tale.produced.tell)
    else:
        chance = MASTERS_MEMORY if mind.shrewd else noticed
    if not mind.fancies(chance):
        return Pass()
    return Challenge(why="grudge" if me.regard[tale.teller] < 0 else "pedantry")


def keep_counsel(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    """The last answer to a talk is the one that commits a member to nothing."""
    return moves[-1]
