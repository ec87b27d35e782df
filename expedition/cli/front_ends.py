"""Choosing a front end, and running a flow in it."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from expedition.flows.dialogue import Dialogue, Flow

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


def run(flow: "Flow[Any]", front_end: FrontEnd, saves: Path, seed: int | None = None) -> None:
    """To its end, or until the player leaves. `seed` is that of a game which is still to begin."""
    from expedition.flows.dialogue import Dialogue

    with closing(Dialogue(flow)) as dialogue:
        if front_end is FrontEnd.SCREEN and _wants_plain_after_the_screen(dialogue, saves):
            front_end = FrontEnd.PLAIN
        if front_end is not FrontEnd.SCREEN:
            _run_in_lines(dialogue, front_end, saves, seed)
    # A script that has played to the end hears nothing more.
    scripted = front_end is FrontEnd.JSONL or (dialogue.played_out and not sys.stdout.isatty())
    wanted = dialogue.exit_code or not scripted
    if said := [*dialogue.warnings, *[dialogue.farewell] * bool(wanted and dialogue.farewell)]:
        from expedition.lines.console import warn

        warn("\n".join(said))
    if dialogue.exit_code:
        sys.exit(dialogue.exit_code)


def _wants_plain_after_the_screen(dialogue: "Dialogue[Any]", saves: Path) -> bool:
    # What is loaded by now stays to the end, and searching it for garbage is a tenth of the wait.
    gc.disable()
    from expedition.tui.app import ExpeditionApp

    gc.freeze()
    gc.enable()
    app = ExpeditionApp(saves, dialogue)
    app.run()
    if app.return_code:
        sys.exit(app.farewell or app.return_code)
    return app.wants_plain


def _run_in_lines(
    dialogue: "Dialogue[Any]", front_end: FrontEnd, saves: Path, seed: int | None
) -> None:
    from expedition.lines import console, jsonl, plain
    from expedition.lines.leaving import Leaving, until_leaving

    console.prepare(for_a_person=front_end is FrontEnd.PLAIN)
    with until_leaving():
        try:
            if front_end is FrontEnd.PLAIN:
                plain.warn_of_settings(saves)
                plain.run(dialogue, saves)
            else:
                jsonl.run(dialogue, seed)
        except (EOFError, Leaving):
            console.write(end="\n" * (front_end is FrontEnd.PLAIN))
        finally:
            # While signals are still put off
            dialogue.close()
