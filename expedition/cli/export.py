import errno
import os
from pathlib import Path

import click

from expedition.career import book
from expedition.career.store import Store
from expedition.career.store import find as find_career
from expedition.cli.career import read as read_career
from expedition.cli.options import saves_option
from expedition.content.loading import lounge
from expedition.host.loading import load
from expedition.host.replay import replay_command
from expedition.narration.narrator import Narrator
from expedition.narration.paper.html import as_html
from expedition.narration.paper.markdown import as_markdown
from expedition.narration.paper.memoir import memoir
from expedition.storage.files import backup_of, explain, write_safely
from expedition.storage.saves import SaveError, find, is_stored

_RENDERERS = {"md": as_markdown, "html": as_html}


@click.command("export")
@click.argument("save", required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(list(_RENDERERS)),
    help="Markdown, or one page of newsprint.  [default: html for a FILE so named, else md]",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE",
    help="Where to write it.  [default: standard output]",
)
@click.option("--edited", is_flag=True, help="The memoir: a short story, without the dice.")
@click.option("--career", metavar="NAME", help="A whole career, as a book.")
@saves_option
def command(
    save: str | None,
    form: str | None,
    output: Path | None,
    edited: bool,
    career: str | None,
    saves: Path,
) -> None:
    """Write out the newspaper and the Minutes of a campaign, or the book of a career."""
    if career is not None and save is not None:
        raise click.UsageError("Give a campaign or --career, but not both.")
    form = form or _form_for(output)
    try:
        if career is None:
            path = find(saves, save)
            document = _memoir(path, form, edited=edited).encode()
        else:
            store = find_career(saves, career)
            path, document = store.file, _book(saves, store, form).encode()
    except SaveError as error:
        raise click.ClickException(str(error)) from error
    if output is None or str(output) == "-":
        click.echo(document, nl=False)
    else:
        _write(output, document, saves, path)


def _memoir(path: Path, form: str, *, edited: bool) -> str:
    campaign = load(path)
    narrator = Narrator(campaign.scenario, lounge(), campaign.state, campaign.memory)
    told = memoir(narrator, campaign.story, edited=edited, replay=replay_command(campaign))
    return _RENDERERS[form](told)


def _book(folder: Path, store: Store, form: str) -> str:
    made = book.book_of(store, read_career(folder, store))
    for problem in made.problems:
        click.echo(problem, err=True)
    return book.as_html(made) if form == "html" else book.as_markdown(made)


def _form_for(output: Path | None) -> str:
    return "html" if output and output.suffix.lower() in (".html", ".htm") else "md"


def _write(output: Path, document: bytes, folder: Path, save: Path) -> None:
    try:
        kept = [each for each in (save, backup_of(save)) if each.exists()]
        if output.exists() and any(map(output.samefile, kept)):
            raise click.ClickException(f"{output} is the campaign itself. Choose another file.")
        if is_stored(output, folder):
            raise click.ClickException(f"{output} holds a saved game. Choose another file.")
        if output.is_file() or (output.parent.is_dir() and not output.exists()):
            if output.exists() and not os.access(output, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            write_safely(output, document)
        else:
            # A device or a pipe, which must not be replaced, or else a folder that is not there
            output.write_bytes(document)
    except OSError as error:
        raise click.ClickException(f"{output} could not be written: {explain(error)}.") from error
