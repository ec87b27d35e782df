import os
import shutil
from contextlib import AsyncExitStack

import aiohttp
import pytest

from expedition.web.server import serving
from tests.web.calling import Caller
from tests.web.serving import Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up(f"No browser is installed: none of {', '.join(BROWSERS)} is on PATH.")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up('Playwright is not installed: pip install ".[browser]"')
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def serve(tmp_path):
    """Starts `expedition serve` on loopback, with these options."""
    servers = []

    def start(*options, **more):
        servers.append(Server(tmp_path, *options, **more))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
async def calling():
    """Serves a hub in this process, on loopback, and gives a way to open pages of it."""
    async with AsyncExitStack() as stack:

        async def start(hub, public_url=""):
            (address,) = await stack.enter_async_context(serving(hub, "127.0.0.1", 0, public_url))
            session = await stack.enter_async_context(aiohttp.ClientSession())

            async def call(link=""):
                return await Caller(session, call.url).open(link)

            call.url, call.session = f"http://127.0.0.1:{address[1]}/", session
            return call

        yield start
