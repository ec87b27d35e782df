"""Options that several commands share."""

from pathlib import Path

import click

from expedition.engine.terms import Rules
from expedition.storage.folder import saves_folder


def _resolve_saves(context: click.Context, _: click.Parameter, chosen: Path | None) -> Path:
    # `expedition --saves DIR play` means the same as `expedition play --saves DIR`.
    if chosen is None and context.parent is not None:
        chosen = context.parent.params.get("saves")
    return saves_folder(chosen)


saves_option = click.option(
    "--saves",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    callback=_resolve_saves,
    metavar="DIR",
    help="The folder of campaigns and settings.",
)
rules_option = click.option(
    "--rules",
    type=click.Choice(Rules, case_sensitive=False),
    default=Rules.HOUSE,
    help="The house rules unless given.",
)
term_option = click.option(
    "--term", metavar="ID,ID", help="A patron's term to play under: see `expedition career terms`."
)
