"""`expedition pack`: a scenario as one zip, to hand to a friend."""

from pathlib import Path

import click

from expedition.cli.options import saves_option
from expedition.cli.sources import located, write_file
from expedition.content.problems import visible
from expedition.content.reading.archive import is_zip
from expedition.content.sharing import check_replaceable, packed


@click.command("pack")
@click.argument("source", metavar="DIR")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE.zip",
    help="ID.zip unless given.",
)
@saves_option
def command(source: str, output: Path | None, saves: Path) -> None:
    """Check a scenario, and pack it as a zip.

    The zip holds its .toml files, and any README or LICENSE beside them.
    """
    if output is not None and not is_zip(output):
        raise click.BadParameter("Its name must end in .zip.", param_hint="--output")
    path = located(source, saves)
    scenario, data = packed(path)
    output = output or Path(f"{scenario.id}.zip")
    check_replaceable(output, path)
    write_file(output, data)
    click.echo(f"Packed {scenario.title} as {visible(str(output))}.")
    click.echo("Whoever gets it can add it to their game with `expedition install`.")
