"""`expedition schema`: the scenario format, for an editor to complete keys with."""

import json
from pathlib import Path

import click

from expedition.cli.options import saves_option
from expedition.content.schema import scenario_schema


@click.command("schema")
@saves_option
def command(**_: Path) -> None:
    """Print a JSON Schema of a scenario file, for your editor."""
    click.echo(json.dumps(scenario_schema(), indent=2))
