"""Choosing a front end, and running a game in it."""

import os
import sys
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from expedition.host.host import Host

F = TypeVar("F", bound=Callable[..., Any])


class FrontEnd(Enum):
    SCREEN = auto()
    PLAIN = auto()
    JSONL = auto()


def front_end_options(command: F) -> F:
    command = click.option("--jsonl", is_flag=True, help="JSON lines, for programs.")(command)
    return click.option("--plain", is_flag=True, help="Plain text, with numbered choices.")(command)


def chosen_front_end(*, plain: bool = False, jsonl: bool = False) -> FrontEnd:
    if plain and jsonl:
        raise click.UsageError("Give --plain or --jsonl, but not both.")
    if jsonl:
        return FrontEnd.JSONL
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    dumb = os.environ.get("TERM") == "dumb"
    return FrontEnd.PLAIN if plain or dumb or not terminal else FrontEnd.SCREEN


def open_title(saves: Path) -> None:
    if chosen_front_end() is FrontEnd.SCREEN:
        run_on_screen(saves)
    from expedition.cli.play import command

    command.main(["--plain", "--saves", str(saves)], "expedition play")


def run_on_screen(saves: Path, **opening: Any) -> None:
    """`opening` is passed to the app. It exits, unless plain text was asked for before any game."""
    from expedition.tui.app import ExpeditionApp

    app = ExpeditionApp(saves, **opening)
    host = app.run()
    if host is not None:
        run_in_lines(host, FrontEnd.PLAIN)
    elif app.wants_plain:
        return
    elif app.farewell:
        click.echo(app.farewell, err=True)
    sys.exit(app.return_code or 0)


def run_in_lines(host: "Host", front_end: FrontEnd) -> None:
    from expedition.lines import console, jsonl, plain
    from expedition.lines.leaving import until_leaving

    console.prepare()
    with until_leaving():
        try:
            (jsonl if front_end is FrontEnd.JSONL else plain).play(host)
        finally:
            farewell = host.close()
    if farewell.text and (farewell.exit_code or front_end is FrontEnd.PLAIN):
        console.warn(farewell.text)
    if farewell.exit_code:
        sys.exit(farewell.exit_code)
