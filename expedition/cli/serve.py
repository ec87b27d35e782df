"""`expedition serve`: the demo in a browser."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from expedition.cli.options import saves_option

MISSING_EXTRA = (
    "Serving needs the `web` extra. In a clone of Expedition, run one of:\n"
    '  pip install ".[web]"\n'
    '  pipx install --force ".[web]"\n'
    '  uv tool install --force ".[web]"'
)


@click.command("serve", context_settings={"show_default": True})
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets other machines in."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="0 takes any free one."
)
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
    max_visitors: int,
    keep_seat: int,
    ask_after: int,
    clear_after: int,
    saves: Path,
) -> None:
    """Serve the ten-minute demo to browsers, a separate game for each visitor."""
    if not all(map(find_spec, ("aiohttp", "psutil", "segno", "textual_serve"))):
        raise click.ClickException(MISSING_EXTRA)
    from expedition.web.lounge import Lounge
    from expedition.web.server import serve

    demo = [
        f"--saves={saves.absolute()}",
        f"--ask-after={ask_after}",
        f"--clear-after={clear_after}",
    ]
    # Where the event loop can't handle signals, Ctrl+C arrives as this.
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(host, port, Lounge(demo, max_visitors, keep_seat)))
