"""The `expedition` command. Each subcommand is a module here, imported only when it is used."""

import os
import sys
from importlib import import_module
from pathlib import Path

import click

from expedition import __version__
from expedition.cli.options import saves_option

COMMANDS = (
    "play",
    "resume",
    "watch",
    "demo",
    "serve",
    "saves",
    "scenarios",
    "export",
    "check",
    "new-scenario",
    "simulate",
)


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command {cmd_name!r}. The commands are {', '.join(COMMANDS)}.")
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.version_option(__version__, prog_name="expedition")
@saves_option
@click.pass_context
def expedition(context: click.Context, saves: Path) -> None:
    """Recount an expedition to a lounge full of gloryhounds, and try to get the credit.

    With no command, opens the title screen.
    """
    if context.invoked_subcommand is None:
        from expedition.cli.front_ends import open_title

        open_title(saves)


def main() -> None:
    try:
        expedition(prog_name="expedition")
    except Exception as error:
        if os.environ.get("EXPEDITION_DEBUG"):
            raise
        sys.exit(f"Error: {error or type(error).__name__}")
