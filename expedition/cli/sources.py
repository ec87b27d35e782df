"""What the commands for authors share: finding a scenario's files, and crediting them."""

import os
from pathlib import Path

import click

from expedition.content.catalog import scenario_paths
from expedition.storage.folder import scenario_folders


def located(typed: str, saves: Path) -> Path:
    """A path if there is such a one, since that is what an author is editing, or else an id."""
    if not typed:
        raise click.UsageError("A PATH can't be empty.")
    if os.path.lexists(typed):
        return Path(typed)
    return scenario_paths(scenario_folders(saves)).get(typed, Path(typed))


def credited(title: str, author: str, version: str) -> str:
    return title + f", by {author}" * bool(author) + f" (version {version})" * bool(version)
