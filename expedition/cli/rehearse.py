"""`expedition rehearse`: any one part of a scenario, as often as its author likes."""

import sys
from pathlib import Path

import click

from expedition.authoring.parts import find_part, parts_of
from expedition.authoring.rehearsal import Rehearsal, Wish, read_demo
from expedition.cli.front_ends import FrontEnd, run
from expedition.cli.options import saves_option
from expedition.cli.sources import located
from expedition.content.guests import with_guests
from expedition.content.loading import load_scenario
from expedition.content.model import Scenario
from expedition.content.problems import ContentError
from expedition.flows import campaigns
from expedition.host.asking import Refused
from expedition.host.table import Table
from expedition.narration.paragraph import Paragraph
from expedition.storage.folder import scenario_folders

DEMO = "demo"
AGAIN = "Enter: again, with your edits.  n: new dice.  p: play from here.  q: stop"


@click.command("rehearse")
@click.argument("source", metavar="ID_OR_PATH")
@click.argument("name", metavar="[PART]", required=False)
@click.option(
    "--given",
    multiple=True,
    metavar="CONDITIONS",
    help='What is so as it begins, as in "grudge = 2, has:foghorn".',
)
@click.option("--rival", default="", metavar="ID", help="Who tells it, or whom it concerns.")
@click.option(
    "--outcome",
    default="",
    metavar="ID",
    help="gain, cost or failed; an option of its dilemma; or an outcome of its thread.",
)
@click.option("--play", "playing", is_flag=True, help="Take a seat, and play on from there.")
@click.option("--seed", type=click.IntRange(0, 10**9), default=0, metavar="N")
@saves_option
def command(
    source: str,
    name: str | None,
    given: tuple[str, ...],
    rival: str,
    outcome: str,
    playing: bool,
    seed: int,
    saves: Path,
) -> None:
    """Read or play one part of a scenario, without playing up to it.

    PART is a hazard, dilemma, thread, beat, place, set piece, ending, track or rule; or demo, for
    all of that. Leave it out to list them.

    In a terminal the rehearsal stays open, and reads your files afresh each time. Nothing is saved.
    """
    path = located(source, saves)
    if name is None:
        _list(load_scenario(path))
        return
    if name == DEMO and (given or rival or outcome):
        raise click.UsageError("The demo is told as it comes: give it only --seed.")
    if playing and outcome:
        raise click.UsageError("With --play, the outcome is up to you: leave out --outcome.")
    rival, key = rival.lower(), "p" if playing else ""
    while key != "q":
        wish = Wish(given=",".join(given), rival=rival, outcome=outcome.lower())
        try:
            scenario = with_guests(load_scenario(path), [rival], scenario_folders(saves))
            if key == "p":
                table = _table(scenario, name, wish, seed)
                run(campaigns.play(saves, table), FrontEnd.PLAIN, saves)
            else:
                seed = _read(scenario, name, wish, seed + (key == "n"))
        except (ContentError, Refused) as error:
            if not _can_ask():
                raise click.ClickException(str(error)) from error
            click.echo(f"\n{error}", err=True)
        key = _ask() if _can_ask() else "q"


def _can_ask() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _ask() -> str:
    try:
        return str(click.prompt(f"\n{AGAIN}", default="", show_default=False)).strip().lower()[:1]
    except click.Abort:
        return "q"


def _list(scenario: Scenario) -> None:
    parts = list(parts_of(scenario))
    width = max(len(part.name) for part in parts)
    for part in parts:
        click.echo(f"{part.kind:<12}{part.name:<{width}}  {part.title}".rstrip())


def _read(scenario: Scenario, name: str, wish: Wish, seed: int) -> int:
    """Returns the seed of the game that was told."""
    if name == DEMO:
        what, (paragraphs, names) = DEMO, read_demo(scenario, seed)
    else:
        part = find_part(scenario, name)
        rehearsal = Rehearsal(scenario, part, wish)
        take = rehearsal.find(seed)
        what, seed = f"{part.kind} {part.name}", take.seed
        paragraphs, names = rehearsal.read(take)
    click.secho(f"\nRehearsing the {what}", bold=True)
    for paragraph in paragraphs:
        click.echo(f"\n{click.wrap_text(_spoken(paragraph, names))}")
    return seed


def _spoken(paragraph: Paragraph, names: list[str]) -> str:
    if paragraph.speaker is not None:
        return f"{names[paragraph.speaker]}: {paragraph.text}"
    return f"The Chair: {paragraph.text}" if paragraph.is_story else f"({paragraph.text})"


def _table(scenario: Scenario, name: str, wish: Wish, seed: int) -> Table:
    if name == DEMO:
        raise Refused("To play the demo, run `expedition demo --scenario` and the scenario.")
    wish = Wish(given=wish.given, rival=wish.rival, playing=True)
    rehearsal = Rehearsal(scenario, find_part(scenario, name), wish)
    return Table(rehearsal.handed_over(rehearsal.find(seed)))
