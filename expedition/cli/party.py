"""`--party`: a campaign on the players' own phones, with this terminal as their shared screen."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from expedition.cli.front_ends import FrontEnd
from expedition.cli.listening import listening_options, need_the_extra, until_stopped
from expedition.host.opening import Keeping
from expedition.host.seating import Plan
from expedition.host.table import Table

if TYPE_CHECKING:
    from asyncio import Event

F = TypeVar("F", bound=Callable[..., Any])
_LISTENING = ("host", "port", "public_url")
_NOT_AT_A_PARTY = ("career", "name", "pronouns", "member", "stats", "jsonl")


def party_options(command: F) -> F:
    party = click.option("--party", is_flag=True, help="Each person plays on their own phone.")
    return party(listening_options("0.0.0.0")(command))


def wants_a_party() -> bool:
    """Refuses the options that don't go with the answer."""
    context = click.get_current_context()
    party = bool(context.params["party"])
    for name in _NOT_AT_A_PARTY if party else _LISTENING:
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            goes = "does not go" if party else "goes only"
            raise click.UsageError(f"--{name.replace('_', '-')} {goes} with --party.")
    if party:
        need_the_extra()
    return party


def host_a_party(game: Plan | Table, keeping: Keeping, front_end: FrontEnd) -> None:
    """A plan's `humans` are the most who may join."""
    import asyncio

    from expedition.web.addresses import announce
    from expedition.web.party import Party
    from expedition.web.server import serving
    from expedition.web.shared_screen import SharedScreen

    host, port, public_url = (click.get_current_context().params[name] for name in _LISTENING)
    party = Party(keeping, game if isinstance(game, Plan) else None)
    screen = SharedScreen(party, plain=front_end is not FrontEnd.SCREEN)

    async def serve(stopping: "Event") -> None:
        async with serving(party, host, port, public_url) as addresses:
            announce(addresses, public_url, f"#{party.room.key}")
            click.echo(f"The party's code is {party.room.code}. Ctrl+C saves and stops.\n")
            showing = asyncio.create_task(screen.run())
            showing.add_done_callback(lambda _: stopping.set())
            await stopping.wait()
            if not showing.cancel():
                showing.result()

    try:
        if isinstance(game, Table):
            party.resume(game)
        until_stopped(serve)
    finally:
        text, exit_code, warnings = party.close()
        again = " --party" * text.startswith("Saved.")
        if said := [*warnings, *filter(None, [text + again])]:
            click.echo("\n".join(said), err=True)
    sys.exit(exit_code)
