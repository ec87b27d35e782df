"""`expedition simulate`: many games without narration, and what came of them."""

import json
import os
import time
from contextlib import closing, suppress
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from expedition.cli.options import saves_option, term_option
from expedition.content.catalog import find_scenario
from expedition.content.commissions import named_terms
from expedition.content.guests import with_guests
from expedition.content.problems import ContentError
from expedition.engine.terms import Length, Rules
from expedition.host.seating import known_rivals
from expedition.rivals.skill import Skill
from expedition.simulate import report
from expedition.simulate.baselines import BASELINES
from expedition.simulate.batch import Batch, play_games
from expedition.simulate.seats import parse_seats
from expedition.simulate.tally import Tally
from expedition.storage.folder import scenario_folders

INTERRUPTED = 130  # the shell's own status for Ctrl+C
MOST_JOBS = 64


@click.command(
    "simulate",
    epilog=f"The skills are {', '.join(Skill)}. The baselines are {', '.join(BASELINES)}.",
)
@click.option(
    "-n", "--games", type=click.IntRange(1, 10**9), default=200, show_default=True, metavar="GAMES"
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--scenario", default="jungle", show_default=True, metavar="ID_OR_PATH")
@click.option("--length", type=click.Choice([*map(str, Length)]), default="standard")
@click.option("--rules", type=click.Choice([*map(str, Rules)]), default="house", show_default=True)
@term_option
@click.option(
    "--seats",
    metavar="A,B,C,D",
    help="Each a skill or a baseline, alone or with a rival (seasoned:thrale) or a build "
    "(seasoned:9/1/1/1). Four seasoned rivals by default, or three in a short game.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    default=lambda: min(os.cpu_count() or 1, MOST_JOBS),
    help="Processes to play in, one a core by default. The results are the same for any number.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@saves_option
def command(
    games: int,
    seed: int,
    scenario: str,
    length: str,
    rules: str,
    term: str | None,
    seats: str | None,
    jobs: int,
    as_json: bool,
    saves: Path,
) -> None:
    """Play many games among rivals, and report the balance.

    Ctrl+C prints the results so far.
    """
    try:
        world = find_scenario(scenario, scenario_folders(saves))
    except ContentError as error:
        raise click.ClickException(str(error)) from None
    if seats is None:
        seats = ",".join([Skill.SEASONED] * (3 if length == Length.SHORT else 4))
    named = (seat.partition(":")[2].strip() for seat in seats.lower().split(","))
    world = with_guests(world, filter(None, named), scenario_folders(saves))
    rivals = tuple(known_rivals(world).values())
    try:
        table = parse_seats(seats, rivals)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--seats") from None
    try:
        terms = named_terms(world, term)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--term") from None
    if terms and rules == Rules.DRAFT:
        raise click.UsageError("A term needs the house rules.")
    batch = Batch(
        scenario=world,
        rivals=rivals,
        seats=table,
        games=games,
        seed=seed,
        length=Length(length),
        rules=Rules(rules),
        terms=terms,
    )
    began = time.perf_counter()
    tally = _play(batch, jobs)
    _show(batch, tally, time.perf_counter() - began, as_json=as_json)
    if tally.games < games:
        click.echo(f"Stopped after {tally.games:,} of {games:,} games.", err=True)
        raise SystemExit(INTERRUPTED)


def _play(batch: Batch, jobs: int) -> Tally:
    console, total = Console(stderr=True), Tally()
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        # Its own thread would be running while the workers are forked.
        auto_refresh=False,
        disable=not console.is_interactive,
    )
    with suppress(KeyboardInterrupt), progress, closing(play_games(batch, jobs)) as tallies:
        task = progress.add_task("Playing", total=batch.games)
        for tally in tallies:
            total.add(tally)
            progress.update(task, advance=1, refresh=total.games % 5 == 0)
    return total


def _show(batch: Batch, tally: Tally, seconds: float, *, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(report.as_data(batch, tally, seconds), indent=2))
    else:
        console = Console(highlight=False)
        bar = "#" if console.options.ascii_only else "█"
        console.print(report.as_tables(batch, tally, seconds, bar=bar))
