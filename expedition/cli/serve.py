"""`expedition serve`: the demo in a browser."""

import asyncio
from pathlib import Path

import click

from expedition.cli.listening import listening_options, need_the_extra, until_stopped
from expedition.cli.options import saves_option


@click.command("serve", context_settings={"show_default": True})
@listening_options("127.0.0.1")
@click.option(
    "--max-visitors", type=click.IntRange(min=1), default=8, metavar="N", help="Games at once."
)
@click.option(
    "--keep-seat",
    type=click.IntRange(0, 86_400),
    default=180,
    metavar="SECONDS",
    help="How long a game waits for a visitor whose page has gone.",
)
@click.option(
    "--ask-after",
    type=click.IntRange(1, 86_400),
    default=120,
    metavar="SECONDS",
    help="How long a game waits for a touch before asking if anyone is there.",
)
@click.option(
    "--clear-after",
    type=click.IntRange(1, 86_400),
    default=60,
    metavar="SECONDS",
    help="How long it then waits before it is cleared.",
)
@saves_option
def command(
    host: str,
    port: int,
    public_url: str,
    max_visitors: int,
    keep_seat: int,
    ask_after: int,
    clear_after: int,
    saves: Path,
) -> None:
    """Serve the ten-minute demo to browsers, a separate game for each visitor."""
    need_the_extra()
    from expedition.web.addresses import announce
    from expedition.web.booth import Booth
    from expedition.web.hub import Limits
    from expedition.web.server import serving

    async def serve(stopping: asyncio.Event) -> None:
        booth = Booth(saves, Limits(max_visitors, keep_seat, ask_after, clear_after))
        async with serving(booth, host, port, public_url) as addresses:
            announce(addresses, public_url)
            click.echo(f"Games at once: {max_visitors}. Ctrl+C stops the server.")
            await stopping.wait()

    until_stopped(serve)
