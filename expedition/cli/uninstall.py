"""`expedition uninstall`: take a scenario off the game's list."""

from pathlib import Path

import click

from expedition.cli.options import saves_option
from expedition.content.problems import visible
from expedition.content.sharing import uninstall
from expedition.storage.folder import scenario_folders


@click.command("uninstall")
@click.argument("id", metavar="ID")
@saves_option
def command(id: str, saves: Path) -> None:
    """Take an installed scenario off the list.

    Its files are moved aside, and campaigns begun in it play on.
    """
    kept = uninstall(id, scenario_folders(saves)[0])
    click.echo(f"Uninstalled {visible(id)}. Its files are now {visible(str(kept))}")
