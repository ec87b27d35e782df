"""`expedition new-scenario`: a small scenario for an author to start from."""

from importlib.resources import files
from pathlib import Path

import click

from expedition.cli.options import saves_option
from expedition.content.problems import visible
from expedition.content.reading.archive import is_toml
from expedition.content.reading.files import unportable
from expedition.content.reading.header import MAIN_FILE
from expedition.storage.folder import scenario_folders


@click.command("new-scenario")
@click.argument("folder", metavar="DIR", type=click.Path(readable=False, path_type=Path))
@saves_option
def command(folder: Path, saves: Path) -> None:
    """Write a small, commented, playable scenario as DIR/scenario.toml."""
    shown = visible(str(folder))
    if why := unportable(folder.resolve().name):
        raise click.ClickException(f"{why}. Choose another name.")
    try:
        _write_template(folder)
    except OSError as error:
        raise click.ClickException(f"Can't write to {shown}: {error.strerror}.") from error
    argument = f'"{shown}"' if " " in shown else shown
    click.echo(f"Wrote {visible(str(folder / MAIN_FILE))}. Open it in a text editor.")
    click.echo(f"Check it:  expedition check {argument}")
    click.echo(f"Play it:   expedition play --scenario {argument}")
    home = scenario_folders(saves)[0]
    if folder.resolve().parent != home.resolve():
        click.echo(f"To see it in the game's list, move its folder into {visible(str(home))}")


def _write_template(folder: Path) -> None:
    template = files("expedition.content").joinpath("template.toml").read_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    # Any TOML already there would be read as part of the new scenario.
    if present := sorted(entry for entry in folder.iterdir() if is_toml(entry)):
        raise click.ClickException(
            f"{visible(str(present[0]))} already exists. Choose a new folder for a new scenario."
        )
    with (folder / MAIN_FILE).open("xb") as file:
        file.write(template)
