"""What each kind of decision is worth under the house rules, for docs/figures.md.

A master plays the first seat against three seasoned rivals. Then the same seeds are played again
with one kind of decision made at random, or with the peril ignored. Its worth is the margin that
the master loses: their Acclaim less the mean of the others'.

Run: python -m benchmarks.decisions [KIND ...] [--games N] [--jobs N]
"""

import argparse
import os
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool
from operator import sub
from statistics import mean, stdev

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.loading import lounge
from expedition.content.model import Scenario
from expedition.engine.dice import Stream
from expedition.engine.events import (
    Claimed,
    Event,
    ResearchClosed,
    StageClosed,
    StageOpened,
    WagerOpened,
)
from expedition.engine.game import Decision, Game
from expedition.engine.moves import Move, Tell
from expedition.engine.terms import Length, Rules
from expedition.rivals.choices import answers
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.simulate.batch import setup_for
from expedition.simulate.seats import Seat, draw_table
from expedition.simulate.tally import Z_95

KINDS = ("peril", "claim", "camp", "tone", "dilemma")


def carelessly(kind: str, move: Move, decision: Decision, whims: Stream) -> Move:
    """A tone is picked at random for the die that the master would have told."""
    if kind == "tone" and isinstance(move, Tell):
        tellings = [m for m in decision.moves if isinstance(m, Tell) and m.face == move.face]
        tone = whims.pick(list(dict.fromkeys(each.tone for each in tellings)))
        return whims.pick([each for each in tellings if each.tone is tone])
    return whims.pick(answers(decision)) if decision.kind == kind else move


def keep_in_step(game: Game, rivals: list[Rival], event: Event) -> None:
    """Each tale has streams of its own, so that one choice does not change every later die."""
    if isinstance(event, StageOpened | StageClosed | Claimed | WagerOpened | ResearchClosed):
        state, seed = game.state, game.state.setup.seed
        moment = f"{state.at} {type(event).__name__} {getattr(event, 'seat', '')}"
        game.chair.dice = Stream(seed, f"dice {moment}")
        game.chair.lots = Stream(seed, f"lots {moment}")
        for seat, rival in enumerate(rivals):
            rival.mind.whims = Stream(seed, f"rival {seat} {moment}")


@cache
def scenarios() -> list[Scenario]:
    return [find_scenario(id) for id in scenario_paths()]


def margin(kind: str, seed: int) -> float:
    """The scenarios take turns."""
    seats = (Seat(Skill.MASTER), *[Seat(Skill.SEASONED)] * 3)
    sheets = draw_table(seats, lounge().rivals, seed)
    scenario = scenarios()[seed % len(scenarios())]
    game = Game.new(scenario, setup_for(seed, sheets, Length.STANDARD, Rules.HOUSE))
    rivals = [Rival(s.temperament, Skill(seats[n].style), seed, n) for n, s in enumerate(sheets)]
    rivals[0].mind.heedful = kind != "peril"
    whims, witness = Stream(seed, "careless"), partial(keep_in_step, game, rivals)
    game.start()
    while decision := game.decision:
        move = rivals[decision.seat].decide(decision, game.view(decision.seat))
        game.apply(move if decision.seat else carelessly(kind, move, decision, whims), witness)
    mine, *others = (member.acclaim for member in game.state.members)
    return mine - mean(others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", default=KINDS, help="peril, tone, or any decision")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    ids = list(scenario_paths())
    print(f"| Margin lost | All | {' | '.join(ids)} |\n|---|---|{'---|' * len(ids)}")
    with Pool(options.jobs) as pool:
        best = pool.map(partial(margin, ""), range(options.games), 10)
        for kind in options.kinds:
            lost = list(map(sub, best, pool.map(partial(margin, kind), range(options.games), 10)))
            samples = [lost, *(lost[turn :: len(ids)] for turn in range(len(ids)))]
            cells = [f"{mean(s):.2f} ± {Z_95 * stdev(s) / sqrt(len(s)):.2f}" for s in samples]
            print(f"| {kind} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
