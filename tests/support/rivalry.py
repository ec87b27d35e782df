"""Games among the lounge's own rivals."""

from functools import cache
from random import Random

from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.simulate.batch import Batch
from expedition.simulate.seats import parse_seats


@cache
def jungle():
    return find_scenario("jungle")


def batch(seats="seasoned,seasoned,seasoned,seasoned", **fields):
    rivals = lounge().rivals
    return Batch(scenario=jungle(), rivals=rivals, seats=parse_seats(seats, rivals), **fields)


def seated(seed, skill=Skill.SEASONED, seats=4, scenario=None, **setup):
    """A started game, and a rival for each seat."""
    sheets = tuple(Random(seed).sample(lounge().rivals, seats))
    game = Game.new(scenario or jungle(), Setup(seed=seed, sheets=sheets, **setup))
    game.start()
    return game, [Rival(sheet.temperament, skill, seed, seat) for seat, sheet in enumerate(sheets)]


def turns(game, rivals):
    """Yields each decision with its view and its rival's move, and then makes the move."""
    while decision := game.decision:
        view = game.view(decision.seat)
        move = rivals[decision.seat].decide(decision, view)
        yield decision, view, move
        game.apply(move)
