"""What the commands that serve a page have in common."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

import click

if TYPE_CHECKING:
    from asyncio import Event

F = TypeVar("F", bound=Callable[..., Any])
MISSING_EXTRA = (
    "Serving needs the `web` extra. In a clone of Expedition, run one of:\n"
    '  pip install ".[web]"\n'
    '  pipx install --force ".[web]"\n'
    '  uv tool install --force ".[web]"'
)


def _checked_url(_: click.Context, __: click.Parameter, url: str | None) -> str:
    """As a browser would write it, with a slash at the end."""
    if not url:
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.port != 0 and not set(url) & set("?#@{} "):
            host = parts.netloc.lower().removesuffix(f":{usual_port}")
            return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"
    raise click.BadParameter("Give a plain address, like https://example.org/expedition/.")


def listening_options(host: str) -> Callable[[F], F]:
    options = (
        click.option(
            "--host",
            default=host,
            show_default=True,
            metavar="ADDRESS",
            help="Where to listen. 0.0.0.0 lets other machines in.",
        ),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            default=8000,
            show_default=True,
            metavar="N",
            help="0 takes any free one.",
        ),
        click.option(
            "--public-url",
            callback=_checked_url,
            metavar="URL",
            help="The page's address, if it is behind a proxy.",
        ),
    )

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def need_the_extra() -> None:
    if not all(map(find_spec, ("aiohttp", "markdown_it", "psutil", "segno"))):
        raise click.ClickException(MISSING_EXTRA)


def until_stopped(serve: "Callable[[Event], Coroutine[None, None, None]]") -> None:
    """`serve` is given an event, which is set when the process is told to stop."""
    import asyncio

    from expedition.host.signals import on_stop_signals

    async def run() -> None:
        stopping = asyncio.Event()
        with on_stop_signals(stopping.set):
            await serve(stopping)

    # Where the event loop can't handle signals, Ctrl+C arrives as this.
    with suppress(KeyboardInterrupt):
        asyncio.run(run())
