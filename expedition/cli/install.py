"""`expedition install`: add somebody's scenario, or their rivals, to the game."""

from pathlib import Path

import click

from expedition.cli.options import saves_option
from expedition.cli.sources import credited
from expedition.content.problems import visible
from expedition.content.sharing import install
from expedition.storage.folder import expanded, scenario_folders


@click.command("install")
@click.argument("path", metavar="PATH")
@click.option("--replace", is_flag=True, help="Take the place of an installed one of the same id.")
@saves_option
def command(path: str, replace: bool, saves: Path) -> None:
    """Check a scenario, and add it to the game's list.

    PATH is a zip, a folder or a TOML file. It may hold only rivals.
    """
    if not path:
        raise click.UsageError("A PATH can't be empty.")
    scenario, older = install(expanded(path), scenario_folders(saves)[0], replace=replace)
    click.echo(f"Installed {credited(scenario.title, scenario.author, scenario.version)}.")
    if older is not None:
        click.echo(f"The one that it replaces is now {visible(str(older))}")
    if scenario.hazards:
        click.echo(f"Play it:  expedition play --scenario {scenario.id}")
    for rival in scenario.rivals:
        click.echo(f"Seat {rival.short} at any scenario:  expedition play --rivals {rival.id}")
