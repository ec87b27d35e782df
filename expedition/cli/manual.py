"""`expedition manual`: the pages for authors, which come with the installed game."""

import sys
from pathlib import Path

import click
from rich.console import Console
from rich.markdown import Markdown

from expedition.cli.options import saves_option
from expedition.content.addresses import key_of
from expedition.content.cues import CUES
from expedition.content.loading import lounge
from expedition.content.problems import unknown
from expedition.content.shipped import shipped

PAGES = {
    "guide": "writing-a-scenario.md",
    "format": "scenario-format.md",
    "rules": "rules.md",
    "draft": "draft.md",
}


@click.command("manual")
@click.argument("page", type=click.Choice([*PAGES, "lines"], case_sensitive=False), default="guide")
@click.argument("cue", required=False)
@saves_option
def command(page: str, cue: str | None, **_: Path) -> None:
    """Read how to write a scenario.

    The guide is the place to start, and the format is the reference. Sent to a file, a page is
    plain Markdown. `manual lines CUE` shows what the game says by itself at one moment.
    """
    if page == "lines":
        click.echo(_stock_lines(cue))
        return
    text = shipped(f"docs/{PAGES[page]}").read_text(encoding="utf-8")
    if not sys.stdout.isatty():
        click.echo(text, nl=False)
        return
    console = Console()
    with console.capture() as laid_out:
        console.print(Markdown(text, hyperlinks=False, code_theme="ansi_dark"))
    click.echo_via_pager(laid_out.get())


def _stock_lines(cue: str | None) -> str:
    """Every cue's, unless one is named, so that they can be searched for a word."""
    if cue is not None and key_of(cue) not in CUES:
        raise click.UsageError(unknown("cue", cue, CUES, "leave it out to see them all"))
    cues = CUES if cue is None else [key_of(cue)]
    return "\n".join(f"{name}: {line}" for name in cues for line in lounge().lines.get(name, ()))
