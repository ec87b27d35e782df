"""What each patron's term does to a master, who knows of it or plays as if it weren't there.

Both play the same seeds, on the shipped scenarios in turn, against seasoned rivals who know it.
A margin is the master's Acclaim less the mean of the others', wagers aside.
± is one standard error.

Run: python -m benchmarks.terms [--games N] [--seed N] [TERM]...
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import sqrt
from statistics import mean, stdev

import click
from msgspec import structs

from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.content.story import Term
from expedition.engine import events as e
from expedition.engine.dice import Stream
from expedition.engine.game import Game
from expedition.engine.rules.ceremonies import winners
from expedition.engine.ruleset import amended
from expedition.engine.terms import Length, Reason, Rules
from expedition.engine.view import View
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.simulate.batch import setup_for
from expedition.simulate.seats import Seat, draw_table

SCENARIOS = ("jungle", "desert", "polar", "voyage")
SEATS = (Seat(Skill.MASTER), *[Seat(Skill.SEASONED)] * 3)
TERMS = {term.id: term for term in lounge().terms}
scenario = cache(find_scenario)


def without(term: Term, view: View) -> View:
    if term not in view.rules:
        return view
    others = [rule for rule in view.rules if rule != term]
    plain = setup_for(0, (), Length.STANDARD, Rules.HOUSE).ruleset
    tale = view.tale and structs.replace(
        view.tale, sand=view.tale.sand - term.sand, bonus=view.tale.bonus - term.kitty
    )
    return structs.replace(view, ruleset=amended(plain, others), tale=tale)


class InStep:
    """Draws each roll by its place in the story, so that one choice shifts no later dice."""

    def __init__(self, game: Game) -> None:
        self.game, self.met = game, Counter[str]()
        self.wagered = [0] * len(SEATS)

    def stream(self, what: str) -> Stream:
        state = self.game.state
        place = f"{state.at}/{state.tale and state.tale.narrator}/{what}"
        self.met[place] += 1
        return Stream(state.setup.seed, f"{place}/{self.met[place]}")

    def __call__(self, event: e.Event) -> None:
        if isinstance(event, e.AcclaimChanged) and event.reason is Reason.WAGER:
            self.wagered[event.seat] += event.change
        if not isinstance(event, e.AcclaimChanged | e.RegardChanged | e.FavouriteChanged):
            self.game.chair.dice = self.game.chair.lots = self.stream(type(event).__name__)


def play(term: Term, seed: int, *, knowing: bool) -> tuple[float, float]:
    """The master's share of the win, and margin."""
    sheets = draw_table(SEATS, lounge().rivals, seed)
    setup = structs.replace(setup_for(seed, sheets, Length.STANDARD, Rules.HOUSE), terms=(term,))
    game = Game.new(scenario(SCENARIOS[seed % len(SCENARIOS)]), setup)
    minds = [Rival(s.temperament, Skill(SEATS[n].style), seed, n) for n, s in enumerate(sheets)]
    in_step = InStep(game)
    game.start(in_step)
    while decision := game.decision:
        view = game.view(decision.seat)
        view = view if knowing or decision.seat else without(term, view)
        rival = minds[decision.seat]
        rival.mind.whims = in_step.stream(f"{decision.seat}/{decision.kind}")
        game.apply(rival.decide(decision, view), in_step)
    own, *others = (each.acclaim - in_step.wagered[each.seat] for each in game.state.members)
    won = winners(game.state.members)
    return (0 in won) / len(won), own - mean(others)


def with_error(values: Sequence[float], scale: int = 1) -> str:
    return f"{scale * mean(values):5.1f} ± {scale * stdev(values) / sqrt(len(values)):.1f}"


@click.command()
@click.option("--games", type=click.IntRange(2), default=200, help="Of each kind, for each term.")
@click.option("--seed", type=int, default=0, help="The first.")
@click.argument("ids", nargs=-1, type=click.Choice(list(TERMS)))
def main(games: int, seed: int, ids: tuple[str, ...]) -> None:
    click.echo("term       worth  wins %       unknowing %  margin gained by knowing")
    for term in map(TERMS.__getitem__, ids or TERMS):
        seeds = range(seed, seed + games)
        knowing, blind = ([play(term, each, knowing=k) for each in seeds] for k in (True, False))
        wins = (with_error([won for won, _ in results], 100) for results in (knowing, blind))
        gained = [a[1] - b[1] for a, b in zip(knowing, blind, strict=True)]
        click.echo(f"{term.id:11}{term.worth:^6}{'  '.join(wins)}  {with_error(gained)}")


if __name__ == "__main__":
    main()
