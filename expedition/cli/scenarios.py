"""`expedition scenarios`: what there is to play."""

import json
from pathlib import Path

import click

from expedition.cli.options import saves_option
from expedition.cli.sources import credited
from expedition.content.catalog import Listing, list_scenarios
from expedition.content.problems import visible
from expedition.storage.folder import scenario_folders


@click.command("scenarios")
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@saves_option
def command(as_json: bool, saves: Path) -> None:
    """List the scenarios that can be played."""
    folders = scenario_folders(saves)
    listings = list_scenarios(folders)
    playable = [listing for listing in listings if not listing.problem]
    if as_json:
        click.echo(json.dumps([_as_data(listing) for listing in playable], indent=2))
    else:
        _show(playable)
        click.echo(f"\nYour own scenarios go in {visible(str(folders[0]))}")
    for listing in listings:
        if listing.problem:
            click.echo(f"Skipped {listing.id}: {listing.problem}", err=True)


def _show(listings: list[Listing]) -> None:
    width = max((len(listing.id) for listing in listings), default=0) + 2
    for listing in listings:
        click.echo(
            f"{listing.id:<{width}}{credited(listing.title, listing.author, listing.version)}"
        )
        if listing.blurb:
            indent = " " * min(width, 24)
            click.echo(click.wrap_text(listing.blurb, 78, indent, indent))


def _as_data(listing: Listing) -> dict[str, str]:
    return {
        "id": listing.id,
        "path": str(listing.path),
        "title": listing.title,
        "blurb": listing.blurb,
        "author": listing.author,
        "version": listing.version,
    }
