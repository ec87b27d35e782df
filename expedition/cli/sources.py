"""What the commands for authors share: finding a scenario, crediting it and writing a file."""

import os
from pathlib import Path

import click

from expedition.content.catalog import scenario_paths
from expedition.content.problems import visible
from expedition.storage.files import write_safely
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


def write_file(path: Path, data: bytes) -> None:
    try:
        write_safely(path, data)
    except OSError as error:
        message = f"Can't write to {visible(str(path))}: {error.strerror}."
        raise click.ClickException(message) from error
