"""Choosing a front end, and running a game in it."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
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


_PROTOCOL_1 = (
    "Protocol 1 is gone. For the same game, give --rules draft in its place. "
    "Protocol 2 only adds to its lines."
)


def front_end_options(command: F) -> F:
    command = click.option(
        "--protocol", type=click.IntRange(1, 2), metavar="2", help="Of JSON lines."
    )(command)
    command = click.option("--jsonl", is_flag=True, help="JSON lines, for programs.")(command)
    return click.option("--plain", is_flag=True, help="Plain text, with numbered choices.")(command)


def chosen_front_end(
    *, plain: bool = False, jsonl: bool = False, protocol: int | None = None
) -> FrontEnd:
    if plain and jsonl:
        raise click.UsageError("Give --plain or --jsonl, but not both.")
    if protocol == 1:
        raise click.UsageError(_PROTOCOL_1)
    if jsonl:
        return FrontEnd.JSONL
    if protocol is not None:
        raise click.UsageError("--protocol goes with --jsonl.")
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
    if app.career is not None:
        from expedition.cli.career_play import in_lines

        with closing(app.career):
            if app.wants_plain:
                in_lines(app.career, FrontEnd.PLAIN, host)
                sys.exit()
    if host is not None:
        run_in_lines(host, FrontEnd.PLAIN, saves)
    elif app.wants_plain:
        return
    elif app.farewell:
        click.echo(app.farewell, err=True)
    sys.exit(app.return_code or 0)


def run_in_lines(host: "Host", front_end: FrontEnd, saves: Path, *, greeted: bool = False) -> None:
    from expedition.lines import console, jsonl, plain
    from expedition.lines.leaving import until_leaving
    from expedition.storage.settings import Settings, load_settings

    console.prepare(for_a_person=front_end is FrontEnd.PLAIN)
    with until_leaving():
        try:
            if front_end is FrontEnd.PLAIN:
                # A seeded game in plain text reads the same whatever the settings.
                plain.play(host, Settings() if host.manner.seeded else load_settings(saves)[0])
            else:
                jsonl.play(host, greeted=greeted)
        finally:
            farewell = host.close()
    # A script that has played to the end hears nothing more.
    wanted = front_end is FrontEnd.PLAIN and (host.prompt is not None or os.isatty(0))
    if farewell.text and (farewell.exit_code or wanted):
        console.warn(farewell.text)
    if farewell.exit_code:
        sys.exit(farewell.exit_code)
