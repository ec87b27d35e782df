"""`expedition serve` as a real process on loopback, visited without a browser."""

import asyncio
import re
import signal
import socket
import sys
import time
from contextlib import suppress

import aiohttp
import pytest
from aiohttp import WSMsgType

from expedition.web.allowance import KEYS_A_SECOND, KEYS_AT_ONCE
from expedition.web.line import LONGEST_MESSAGE, Parting
from expedition.web.site import FILES
from tests.support.commands import run
from tests.support.waiting import eventually
from tests.web.serving import FIRST_SCREEN, PATIENCE, SECOND_SCREEN


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


async def sees(visitor, words):
    """Returns what else the page was told meanwhile."""
    seen, told = b"", {}
    while words.encode() not in seen:
        message = await visitor.receive(PATIENCE)
        assert message.type in (WSMsgType.BINARY, WSMsgType.TEXT), message
        if message.type is WSMsgType.BINARY:
            seen += message.data
        else:
            told.update([message.json()])
    return told


async def last_word(visitor):
    while (message := await visitor.receive(PATIENCE)).type in (WSMsgType.BINARY, WSMsgType.TEXT):
        pass
    return Parting((message.data, message.extra))


async def seated(client, server):
    """A visitor who has got past the welcome, and the address that brings them back."""
    visitor = await client.ws_connect(f"{server.url}/ws")
    await sees(visitor, FIRST_SCREEN)
    await visitor.send_json(["stdin", "\r"])
    told = await sees(visitor, SECOND_SCREEN)
    return visitor, f"{server.url}/ws?ticket={told['ticket']}"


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


async def test_the_page_is_on_loopback_names_no_other_host_and_is_closed_to_other_sites(
    serve, client
):
    server = serve()
    assert server.url.startswith("http://127.0.0.1:")
    for path in FILES:
        async with client.get(server.url + path, raise_for_status=True) as response:
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
            if FILES[path].parent.name == "page":
                assert not re.search(r"//\w", await response.text())
    for headers in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
        async with client.get(server.url, headers=headers) as response:
            assert response.status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{server.url}/ws", headers=headers)
    assert server.games == []
    assert "Warning" not in server.stop()


@pytest.mark.slow
async def test_a_crowd_gets_no_more_games_than_chairs_and_a_leaver_frees_one(serve, client):
    server = serve("--max-visitors", "2")
    crowd = await asyncio.gather(*(client.ws_connect(f"{server.url}/ws") for _ in range(6)))
    greetings = await asyncio.gather(*(visitor.receive(PATIENCE) for visitor in crowd))
    refusals = [(said.data, said.extra) for said in greetings if said.type is WSMsgType.CLOSE]
    assert refusals == [Parting.FULL.value] * 4
    games = server.games
    assert len(games) == 2

    await next(visitor for visitor in crowd if not visitor.closed).close()
    await eventually(lambda: len(server.games) == 1, PATIENCE, every=0.05)
    await sees(await client.ws_connect(f"{server.url}/ws"), FIRST_SCREEN)
    assert sum(game.is_running() for game in games) == 1


@pytest.mark.slow
async def test_nonsense_from_a_browser_is_ignored(serve, client):
    server = serve()
    visitor = await client.ws_connect(f"{server.url}/ws?width=wide&height=-1", origin=server.url)
    await sees(visitor, FIRST_SCREEN)
    for nonsense in ("{", "[]", "7", '["stdin", 7]', '["stdin", "\\ud800"]', '["resize", {}]'):
        await visitor.send_str(nonsense)
    for keys in ("", "\x1b[0;;9999999u"):
        await visitor.send_json(["stdin", keys])
    await visitor.send_json(["stdin", "\r"])
    await sees(visitor, SECOND_SCREEN)
    await visitor.send_json(["resize", {"width": 10**9, "height": 1}])
    await sees(visitor, "400 by 1")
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
    assert await asyncio.gather(*map(last_word, visitors)) == [Parting.CLOSING] * 2
    assert server.process.wait(PATIENCE) == 0
    assert [game.is_running() for game in games] == [False, False]
    assert "Traceback" not in server.stop()


@pytest.mark.slow
async def test_a_game_that_dies_tells_its_visitor_and_frees_the_chair(serve, client):
    server = serve("--max-visitors", "1")
    visitor = await client.ws_connect(f"{server.url}/ws")
    await sees(visitor, FIRST_SCREEN)
    server.games[0].kill()
    assert await last_word(visitor) is Parting.BROKEN
    await sees(await client.ws_connect(f"{server.url}/ws"), FIRST_SCREEN)


@pytest.mark.slow
async def test_a_seat_is_kept_for_its_ticket_and_then_given_up(serve, client):
    server = serve("--keep-seat", "3")
    first, way_back = await seated(client, server)
    games = server.games
    await first.close()
    second = await client.ws_connect(way_back)
    await sees(second, SECOND_SCREEN)
    third = await client.ws_connect(way_back)
    assert await last_word(second) is Parting.ELSEWHERE
    await sees(third, SECOND_SCREEN)
    await asyncio.sleep(3.5)
    assert server.games == games

    await third.close()
    await eventually(lambda: not server.games, PATIENCE, every=0.05)
    assert await last_word(await client.ws_connect(way_back)) is Parting.GIVEN_UP


@pytest.mark.slow
async def test_in_a_full_lounge_a_seat_that_has_long_been_empty_goes_to_a_newcomer(serve, client):
    server = serve("--keep-seat", "12", "--max-visitors", "1")
    visitor, way_back = await seated(client, server)
    await visitor.close()
    assert await last_word(await client.ws_connect(f"{server.url}/ws")) is Parting.FULL
    await asyncio.sleep(2.5)
    await sees(await client.ws_connect(f"{server.url}/ws"), FIRST_SCREEN)
    assert await last_word(await client.ws_connect(way_back)) is Parting.GIVEN_UP


@pytest.mark.slow
async def test_a_game_that_is_cleared_for_idleness_is_said_to_be(serve, client):
    server = serve("--ask-after", "1", "--clear-after", "2")
    visitor = await client.ws_connect(f"{server.url}/ws")
    await sees(visitor, "still there?")
    assert await last_word(visitor) is Parting.IDLE


@pytest.mark.slow
@pytest.mark.parametrize("size", [LONGEST_MESSAGE, 2**20])
async def test_a_message_past_the_limit_ends_the_game_and_frees_the_chair(serve, client, size):
    server = serve("--max-visitors", "1")
    visitor, _ = await seated(client, server)
    with suppress(ConnectionError):
        for _ in range(3):
            await visitor.send_json(["stdin", "x" * size])
    await eventually(lambda: not server.games, PATIENCE, every=0.05)
    await seated(client, server)


@pytest.mark.slow
async def test_messages_past_the_allowance_are_dropped_and_play_goes_on(serve, client):
    visitor, _ = await seated(client, serve())
    began, answered = time.monotonic(), 0
    for _ in range(5 * KEYS_AT_ONCE):
        await visitor.send_json(["ping"])
    with suppress(TimeoutError):
        while True:
            answered += (await visitor.receive(1)).type is WSMsgType.TEXT
    assert KEYS_AT_ONCE / 2 < answered <= KEYS_AT_ONCE + KEYS_A_SECOND * (time.monotonic() - began)
    await visitor.send_json(["stdin", "\x1b"])
    await sees(visitor, FIRST_SCREEN)


@pytest.mark.slow
async def test_no_game_outlives_a_server_that_is_killed(serve, client):
    server = serve()
    await seated(client, server)
    [game] = server.games
    server.process.kill()
    await eventually(lambda: not game.is_running() or game.status() == "zombie", PATIENCE, 0.05)
