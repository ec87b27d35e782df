"""`expedition manual`: the pages for authors, which come with the installed game."""

import sys
from pathlib import Path

import click
from rich.console import Console
from rich.markdown import Markdown

from expedition.cli.options import saves_option
from expedition.content.shipped import shipped

PAGES = {"guide": "writing-a-scenario.md", "format": "scenario-format.md", "rules": "rules.md"}


@click.command("manual")
@click.argument("page", type=click.Choice(list(PAGES), case_sensitive=False), default="guide")
@saves_option
def command(page: str, **_: Path) -> None:
    """Read how to write a scenario.

    The guide is the place to start, and the format is the reference. Sent to a file, a page is
    plain Markdown.
    """
    text = shipped(f"docs/{PAGES[page]}").read_text(encoding="utf-8")
    if not sys.stdout.isatty():
        click.echo(text, nl=False)
        return
    console = Console()
    with console.capture() as laid_out:
        console.print(Markdown(text, hyperlinks=False, code_theme="ansi_dark"))
    click.echo_via_pager(laid_out.get())
