"""`expedition schema`: the scenario format, for an editor to complete keys with."""

import json

import click

from expedition.content.schema import scenario_schema


@click.command("schema")
def command() -> None:
    """Print a JSON Schema of a scenario file, for your editor."""
    click.echo(json.dumps(scenario_schema(), indent=2))
