"""`expedition saves`: the campaigns."""

import json
from pathlib import Path

import click
from msgspec import structs

from expedition.cli.options import saves_option
from expedition.content.text import clean
from expedition.storage.saves import Listing, listings


@click.command("saves")
@click.option("--json", "as_json", is_flag=True, help="Print an array of objects.")
@saves_option
def command(as_json: bool, saves: Path) -> None:
    """List the campaigns, the latest first."""
    found = listings(saves)
    if as_json:
        click.echo(json.dumps([_as_object(listing) for listing in found], indent=2))
    elif not found:
        click.echo(clean(f"There are no campaigns in {saves}. Start one with: expedition play"))
    else:
        for listing in found:
            click.echo(clean(f"{listing.id}: {listing.description}"))
            if (summary := listing.summary) and summary.seed is not None:
                again = summary.replay and f" To replay it: {summary.replay}"
                click.echo("  " + clean(f"Seed {summary.seed}.{again}"))


def _as_object(listing: Listing) -> dict[str, object]:
    rest = structs.asdict(listing.summary) if listing.summary else {"problem": listing.problem}
    return {"id": listing.id, "path": str(listing.path), **rest}
