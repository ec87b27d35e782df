"""`expedition serve` as a real process on loopback, visited without a browser."""

import asyncio
import re
import signal
import socket
import sys

import aiohttp
import pytest
from aiohttp import WSCloseCode, WSMsgType

from expedition.web import server as listening
from expedition.web.lounge import FULL
from expedition.web.site import FILES
from tests.support.commands import run
from tests.support.waiting import eventually
from tests.web.serving import FIRST_SCREEN, PATIENCE


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


async def sees(visitor, words):
    seen = b""
    while words.encode() not in seen:
        seen += await visitor.receive_bytes(timeout=PATIENCE)


async def last_word(visitor):
    while (message := await visitor.receive(PATIENCE)).type is WSMsgType.BINARY:
        pass
    return message.data


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    result = run("serve")
    assert result.code == 1
    assert 'pip install ".[web]"' in result.err


def test_a_port_in_use_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port)
    assert result.code == 1
    assert f"port {port}. Address already in use." in result.err


@pytest.mark.parametrize("option", [("--port", 65536), ("--max-visitors", 0)])
def test_an_impossible_option_is_bad_usage(option):
    assert run("serve", *option).code == 2


def test_listening_beyond_loopback_is_warned_of(capsys):
    listening.announce([("0.0.0.0", 8000), ("::", 8000)], 8, local=False)
    said = capsys.readouterr()
    assert said.err.startswith("Warning: other machines")
    assert said.out.count(f"http://{socket.gethostname()}:8000/") == 1


async def test_the_page_is_on_loopback_names_no_other_host_and_is_closed_to_other_sites(
    serve, client
):
    server = serve()
    assert server.url.startswith("http://127.0.0.1:")
    for path in FILES:
        async with client.get(server.url + path, raise_for_status=True) as response:
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
            if path in ("/", "/page.css", "/page.js"):
                assert not re.search(r"//\w", await response.text())
    for headers in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
        async with client.get(server.url, headers=headers) as response:
            assert response.status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{server.url}/ws", headers=headers)
    assert server.games == []
    assert "Warning" not in server.stop()


async def test_a_crowd_gets_no_more_games_than_chairs_and_a_leaver_frees_one(serve, client):
    server = serve("--max-visitors", "2")
    crowd = await asyncio.gather(*(client.ws_connect(f"{server.url}/ws") for _ in range(6)))
    greetings = await asyncio.gather(*(visitor.receive(PATIENCE) for visitor in crowd))
    refusals = [(said.data, said.extra) for said in greetings if said.type is WSMsgType.CLOSE]
    assert refusals == [(WSCloseCode.TRY_AGAIN_LATER, FULL)] * 4
    games = server.games
    assert len(games) == 2

    await next(visitor for visitor in crowd if not visitor.closed).close()
    await eventually(lambda: len(server.games) == 1, PATIENCE, every=0.05)
    await sees(await client.ws_connect(f"{server.url}/ws"), FIRST_SCREEN)
    assert sum(game.is_running() for game in games) == 1


async def test_nonsense_from_a_browser_is_ignored(serve, client):
    server = serve()
    visitor = await client.ws_connect(f"{server.url}/ws?width=wide&height=-1", origin=server.url)
    await sees(visitor, FIRST_SCREEN)
    for nonsense in ("{", "[]", "7", '["stdin", 7]', '["stdin", "\\ud800"]', '["resize", {}]'):
        await visitor.send_str(nonsense)
    await visitor.send_json(["resize", {"width": 10**9, "height": 1}])
    await sees(visitor, "not 400 by 1")
    await visitor.close()
    assert "Traceback" not in server.stop()


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
async def test_stopping_the_server_ends_every_game_even_a_stuck_one(serve, client, stop):
    server = serve()
    visitors = [await client.ws_connect(f"{server.url}/ws") for _ in range(2)]
    await asyncio.gather(*(sees(visitor, FIRST_SCREEN) for visitor in visitors))
    games = server.games
    games[0].suspend()
    server.process.send_signal(getattr(signal, stop))
    assert await asyncio.gather(*map(last_word, visitors)) == [WSCloseCode.GOING_AWAY] * 2
    assert server.process.wait(PATIENCE) == 0
    assert [game.is_running() for game in games] == [False, False]
    assert "Traceback" not in server.stop()


@pytest.mark.slow
async def test_a_game_that_dies_tells_its_visitor_and_frees_the_chair(serve, client):
    server = serve("--max-visitors", "1")
    visitor = await client.ws_connect(f"{server.url}/ws")
    await sees(visitor, FIRST_SCREEN)
    server.games[0].kill()
    assert await last_word(visitor) == WSCloseCode.INTERNAL_ERROR
    await sees(await client.ws_connect(f"{server.url}/ws"), FIRST_SCREEN)
