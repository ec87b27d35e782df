"""Choices of the site and the camp: the Hunt and its spoils, renewing supplies, and rest."""

from collections.abc import Sequence
from functools import cache

from expedition.content.terms import Ability, Pool, StageKind
from expedition.engine import tuning
from expedition.engine.moves import Hunt, Move, Pass, Renew, Rest, TakeCurio, TakeDesire
from expedition.engine.rules.hunt import CURIO_WORTH, DESIRE_TOKENS
from expedition.engine.terms import Level, RestAction, Sickness, Supply
from expedition.engine.view import View
from expedition.rivals.choices import table
from expedition.rivals.choices.journey import GOODWILL
from expedition.rivals.mind import Mind
from expedition.rivals.odds import tale_of
from expedition.rivals.standing import stages_left

# In Acclaim: one die more or fewer in one hand
DIE = 0.3
SCRUPLE = 0.2
USUAL_TOKEN_CHANCE = 0.5


def token_chance(view: View) -> float:
    me = view.me
    return 0.75 if me.descriptor_suits(me.highest_stat, view.area_themes) else 0.5


def hunts_left(view: View) -> int:
    """After the one in hand: one for each ordinary stage of the site, and one for each camp."""
    stages = view.stages
    camps = [
        index
        for index in range(view.at, len(stages) - 1)
        if stages[index + 1].kind is not StageKind.CLIFFHANGER
    ]
    at_camp = view.at in camps and view.camped
    return len(camps) - at_camp + sum(not stage.set_piece for stage in stages[view.at + 1 :])


@cache
def _hoard(tokens: int, hunts: int, wanting: bool) -> float:
    """What tokens and the hunts to come are worth to one who may still want their Desire."""
    if hunts == 0:
        return 0.0
    found = max(_spendings(tokens + 1, hunts - 1, wanting).values())
    missed = _hoard(tokens, hunts - 1, wanting)
    return missed + USUAL_TOKEN_CHANCE * (found - missed)


def _spendings(tokens: int, hunts: int, wanting: bool) -> dict[Move, float]:
    worths: dict[Move, float] = {
        TakeCurio(): CURIO_WORTH + _hoard(tokens - 1, hunts, wanting),
        Pass(): _hoard(tokens, hunts, wanting),
    }
    if wanting and tokens >= DESIRE_TOKENS:
        worths[TakeDesire()] = tuning.DESIRE_WORTH + _hoard(tokens - DESIRE_TOKENS, hunts, False)
    return worths


def hunt_worth(view: View) -> float:
    me, hunts = view.me, hunts_left(view)
    wanting, chance = not me.has_desire, token_chance(view)
    found = max(_spendings(me.tokens + 1, hunts, wanting).values())
    gain = found - _hoard(me.tokens, hunts, wanting)
    blindsided = me.weary or me.separated or view.hurried or Supply.LAMP in view.lacking
    scores = me.abilities()
    caught = 1 if blindsided else 1 - (scores[Ability.WIS] + scores[Ability.DEX]) / 40
    strikes = 1 - chance + view.omen * chance * 2 / 3
    return chance * gain - strikes * caught * DIE * (1 + stages_left(view) / 2)


def _appetite(mind: Mind) -> float:
    """Most members think it a little ill-bred to slip off, and the greedy think nothing of it."""
    return mind.lean(mind.habits.greed) - mind.sway * SCRUPLE


def hunt(mind: Mind, _: Sequence[Move], view: View) -> Move:
    worth = hunt_worth(view) + _appetite(mind)
    return Hunt() if mind.reckon(worth) > 0.1 else Pass()


def spend_tokens(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    if TakeDesire() in moves:
        return TakeDesire()
    if TakeCurio() not in moves:
        return Pass()
    hunts = hunts_left(view)
    worths = _spendings(view.me.tokens, hunts, not view.me.has_desire)
    # A token kept past the last hunt buys nothing, and even a novice can see that.
    return mind.best(moves, worths.__getitem__) if hunts else TakeCurio()


def renew(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    me = view.me
    renewal = next(move for move in moves if isinstance(move, Renew))
    turns = 1 + stages_left(view)
    spare = me.pools[Pool.GEAR] <= me.pools[Pool.ASSOCIATIONS]
    cost = DIE * turns * (0.3 if spare else 1)
    relief = DIE * (turns if renewal.supply is Supply.FILTERS else 1)
    gain = relief * (tale_of(view).teller == me.seat) + GOODWILL * (1 + mind.sway)
    return renewal if mind.reckon(gain + mind.lean(mind.habits.generosity) / 2) > cost else Pass()


def rest(mind: Mind, moves: Sequence[Rest], view: View) -> Move:
    if not view.ruleset.tokens:
        return table.camp(mind, moves, view)
    me, turns = view.me, stages_left(view)
    low = sum(Level.FULL - level for level in view.supplies.values())

    def worth(move: Rest) -> float:
        match move.action, move.target:
            case RestAction.HUNT, _:
                return hunt_worth(view) + _appetite(mind)
            case RestAction.RECOVER, _:
                return DIE * turns if me.weary else 0.2 if me.sickness is Sickness.LIGHT else -2
            case RestAction.MEND, _:
                spent = move.pool is not None and me.uses[move.pool] == 0
                return 0.1 * low + 0.2 * spent if low or move.pool else -2
            case RestAction.BOND, int(seat):
                if mind.shrewd:
                    return GOODWILL * (1 - view.members[seat].regard[me.seat] / 3)
                return 0.05 * me.regard[seat] + mind.lean(mind.habits.generosity) / 10
            case _, int(index) if not (view.stages[index].set_piece or view.stages[index].studied):
                return 0.12 + mind.lean(mind.habits.pedantry) / 10
        return -2

    return mind.best(moves, worth)
