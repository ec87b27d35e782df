"""`expedition report`: how a scenario's story goes, over many games."""

import sys
from contextlib import suppress
from pathlib import Path

import click
import msgspec

from expedition.authoring import pages
from expedition.authoring.findings import findings_of
from expedition.authoring.survey import KINDS_OF_GAME, Survey
from expedition.cli.options import saves_option
from expedition.cli.sources import located, write_file
from expedition.content.loading import load_scenario
from expedition.content.problems import visible

INTERRUPTED = 130  # the shell's own status for Ctrl+C
FEWEST_GAMES = 2 * KINDS_OF_GAME


@click.command("report")
@click.argument("source", metavar="ID_OR_PATH")
@click.option(
    "-n",
    "--games",
    type=click.IntRange(FEWEST_GAMES, 10**6),
    default=200,
    show_default=True,
    metavar="GAMES",
    help="In all. A quarter of them are usual games.",
)
@click.option("--seed", type=click.IntRange(0, 10**9), default=0, metavar="N")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE.html",
    help="Also write the report as a page, with a diagram of each thread.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@saves_option
def command(
    source: str, games: int, seed: int, output: Path | None, as_json: bool, saves: Path
) -> None:
    """Play many games, and report how the story went.

    It shows how the peril ends, how often each branch is taken, what is never reached, where
    hazards run short, and what to change for a figure that is missed. Ctrl+C reports on the games
    so far.
    """
    if output is not None and output.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("Its name must end in .html.", param_hint="--output")
    path = located(source, saves)
    survey = Survey(load_scenario(path), seed)
    rounds = games // KINDS_OF_GAME
    _play(survey, rounds)
    findings = findings_of(survey, path)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(findings).decode()))
    else:
        click.echo(pages.as_text(findings))
    if output is not None:
        write_file(output, pages.as_html(findings, survey).encode())
        click.echo(f"\nWrote {visible(str(output))}. Open it in a browser.", err=True)
    elif not as_json:
        click.echo("\nFor a page with a diagram of each thread, add -o report.html", err=True)
    if survey.games < rounds * KINDS_OF_GAME:
        raise SystemExit(INTERRUPTED)


def _play(survey: Survey, rounds: int) -> None:
    progress = click.progressbar(
        survey.play(rounds), rounds, "Playing", hidden=not sys.stderr.isatty(), file=sys.stderr
    )
    with suppress(KeyboardInterrupt), progress:
        for _ in progress:
            pass
