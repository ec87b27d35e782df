"""The `expedition` command. Each subcommand is a module here, imported only when it is used."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from expedition import __version__
from expedition.cli.front_ends import FrontEnd, chosen_front_end, front_end_options, run
from expedition.cli.options import saves_option
from expedition.content.text import clean

COMMANDS = (
    "play",
    "resume",
    "career",
    "watch",
    "demo",
    "serve",
    "saves",
    "scenarios",
    "export",
    "check",
    "new-scenario",
    "manual",
    "schema",
    "rehearse",
    "simulate",
    "report",
    "pack",
    "install",
    "uninstall",
)
# One frame makes thousands of short-lived objects, and Python looks for garbage every 700.
GARBAGE_THRESHOLDS = (10_000, 3, 3)


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command {cmd_name!r}. The commands are {', '.join(COMMANDS)}.")
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="expedition")
@front_end_options
@saves_option
@click.pass_context
def expedition(
    context: click.Context, saves: Path, plain: bool, jsonl: bool, protocol: int | None
) -> None:
    """Recount an expedition to a lounge full of gloryhounds, and try to get the credit.

    With no command, opens the title screen; with --plain or --jsonl, its menu.
    """
    if context.invoked_subcommand is not None:
        if plain or jsonl or protocol:
            context.fail("Give --plain, --jsonl and --protocol after the command.")
        return
    front_end = chosen_front_end(plain=plain, jsonl=jsonl, protocol=protocol)
    if front_end is FrontEnd.PLAIN and not plain:
        # With no terminal and no word of what is wanted, it is a game.
        play = import_module(f"{__name__}.play").command
        play.main(["--plain", "--saves", str(saves)], "expedition play")
    from expedition.flows.title import title

    run(title(saves), front_end, saves)


def main() -> None:
    """Run the command in `sys.argv`, and exit with its code."""
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    _prepare_streams()
    try:
        # On Windows, click would expand any $, % or * in a name.
        expedition(prog_name="expedition", windows_expand_args=False)
    except Exception as error:
        if os.environ.get("EXPEDITION_DEBUG"):
            raise
        sys.exit("\n".join(map(clean, f"Error: {_explain(error)}".splitlines())))


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if _is_nul(stream):
            setattr(sys, name, _Nul(stream.buffer, "utf-8", "replace"))
        elif name != "stdin":
            # A file or a pipe can take any script, whatever the locale says. A terminal can't.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


class _Nul(io.TextIOWrapper):
    def isatty(self) -> bool:
        return False


def _is_nul(stream: io.TextIOWrapper) -> bool:
    """Windows says that any device is a terminal, but only a console has a mode."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        return not ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode))
    return False


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    # The game's own errors are sentences already.
    if type(error).__module__.startswith("expedition."):
        return str(error)
    return (
        f"Expedition has met a fault of its own ({type(error).__name__}: {error}).\n"
        "A saved campaign is as it was at the last decision. EXPEDITION_DEBUG=1 shows the details."
    )
