"""The booth, as a page's socket meets it."""

import asyncio
import errno
import gc
import socket
import weakref
from datetime import date

import aiohttp
import pytest
from click.testing import CliRunner

from expedition.cli import expedition
from expedition.host.turns import Turns
from expedition.storage.roll import Roll
from expedition.web import room, server
from expedition.web.booth import Booth
from expedition.web.hub import Limits
from expedition.web.server import CannotListen, serving
from tests.web.calling import Caller

AWKWARD = "<img src=x onerror=alert(1)> 👨‍👩‍👧 می\u200cخواهم {who} [/]"


@pytest.fixture
def booth(tmp_path):
    return Booth(tmp_path, Limits())


@pytest.fixture
async def call(calling, booth):
    yield await calling(booth)
    assert booth.log.errors == 0, booth.log.path.read_text()


async def at_a_telling(page):
    wanted = ('name="die"', "hourglass")
    await page.play_until(lambda: all(each in page.regions["desk"] for each in wanted))
    return page


async def test_a_demo_ends_with_the_paper_and_one_signature(call, tmp_path):
    page = await (await call()).sit_down()
    assert "paper" not in (await page.do("paper")).frame
    assert "last toast" in (await page.do("sign", words="abc")).said
    await page.play_to_the_end()
    assert "<!doctype html>" in (await page.do("paper")).frame["paper"].lower()
    assert "declines" in (await page.do("sign", words="w.t.f")).said
    await page.do("sign", words="é.b")
    assert "once" in (await page.do("sign", words="abc")).said
    signed = Roll(tmp_path / "kiosk", pytest.fail).of(date.today())
    assert [each.initials for each in signed] == ["ÉB"] and "ÉB" in (await call()).text


@pytest.mark.parametrize("way", ["again", "leave"])
async def test_the_next_visitor_cannot_have_the_paper_and_the_game_is_let_go(call, booth, way):
    page = await (await call()).sit_down()
    await page.play_to_the_end()
    ticket, table = page.ticket, weakref.ref(booth.rooms[0].table)
    await page.do(way)
    assert not page.story and not page.has_the_paper
    assert "paper" not in (await page.do("paper")).frame
    page.ticket = ticket
    assert "cleared" in (await page.open()).said and not page.story
    gc.collect()
    assert table() is None


async def test_one_table_finishing_changes_nothing_at_another(call, booth):
    await (await call()).sit_down()
    other = await (await call()).sit_down()
    await other.play_to_the_end()
    await other.do("leave")
    assert booth.programme.seen.lines and not booth.rooms[0].table.campaign.memory.earlier


async def test_typed_words_arrive_unaltered_and_stay_text(call):
    page = await at_a_telling(await (await call()).sit_down())
    await page.answer(words="x" * 2100)
    assert "limit" in page.said
    await page.answer(words=AWKWARD)
    assert AWKWARD in page.text and "<img" not in page.received


async def test_an_answer_to_an_old_question_changes_nothing(call):
    page = await at_a_telling(await (await call()).sit_down())
    asked = page.asked
    await page.answer()
    story = list(page.story)
    assert "passed" in (await page.do("answer", id=asked, pick=0)).said and page.story == story


async def test_every_note_can_be_read_and_no_label_names_a_key(call):
    page = await (await call()).sit_down()
    for topic in ("hint", "affairs", "secrets", "status", "sheet", "map", "minutes", "dice"):
        assert "<p>" in (await page.do("look", words=topic)).frame["notes"]
    await page.play_to_the_end()
    assert not any(key in page.received for key in ("Enter takes", "ress Enter", "Tab:", "Esc "))
    rules = (await page.do("look", words="rules")).frame["notes"]
    assert "Acclaim" in rules and "href" not in rules


async def test_a_ticket_finds_its_game_and_the_older_page_gives_way(call):
    first = await at_a_telling(await (await call()).sit_down())
    story, second = list(first.story), Caller(call.session, call.url)
    second.ticket = first.ticket
    assert (await second.open()).story == story and second.asked
    await first.until(lambda: "elsewhere" in first.frame)
    await first.do("answer", id=second.asked, pick=second.usual)
    assert (await second.do("hello")).story == story


async def test_the_sand_runs_only_while_the_choices_are_in_sight(call, booth, monkeypatch):
    monkeypatch.setattr(room, "LONGEST_READING", 0)
    page = await at_a_telling(await (await call()).sit_down())
    glass = booth.rooms[0].table.hourglass
    assert glass.is_running
    await page.do("hello", sees=False)
    assert not glass.is_running
    await page.do("hello")
    assert glass.is_running and page.frame["rate"] == 1
    await page.close()
    await asyncio.sleep(3 * server.GLANCE)
    assert not glass.is_running
    asked = (await page.open()).asked
    glass.stopwatch.run_at(10_000)
    await page.until(lambda: page.asked != asked)


async def test_a_full_booth_says_so_until_somebody_leaves_or_has_been_gone_a_while(call, booth):
    booth.limits = Limits(games=1, keep_seat=180)
    first, second = await (await call()).sit_down(), await call()
    assert "Every table is taken" in (await second.do("alone")).said
    await first.do("leave")
    assert "for 3 minutes, or for 1 minute if" in (await second.do("alone")).text
    await second.close()
    booth.rooms[0].guests[0].gone_since -= 55
    assert "Every table is taken" in (await first.do("alone")).said
    booth.rooms[0].guests[0].gone_since -= 6
    assert "Who are you?" in (await first.do("alone")).text
    assert "cleared" in (await second.open()).said


async def test_a_seat_is_kept_for_as_long_as_was_promised_and_no_longer(call, booth):
    page = await (await call()).sit_down()
    for gone, kept in [(175, True), (181, False)]:
        await page.close()
        (guest,) = booth.rooms[0].guests
        guest.gone_since -= gone
        guest.touched -= gone + 100
        booth.keep_time(guest.room)
        assert bool((await page.open()).story) == kept


async def test_an_idle_visitor_is_asked_and_then_cleared_but_typing_is_not_idleness(call, booth):
    page = await (await call()).sit_down()
    (guest,) = booth.rooms[0].guests
    guest.touched -= 121
    await page.until(lambda: page.frame["clears"])
    await page.do("here", writing=True)
    assert page.frame["clears"] is None
    guest.touched -= 181
    await page.sees("cleared away")
    assert not page.story and not booth.rooms and not booth.guests


async def test_a_fault_is_logged_without_its_words_and_play_goes_on(calling, booth, monkeypatch):
    def fail(*arguments):
        raise ValueError(arguments)

    page = await at_a_telling(await (await (await calling(booth))()).sit_down())
    with monkeypatch.context() as patch:
        patch.setattr(Turns, "make", fail)
        await page.answer(words="xyzzy")
    assert page.said == server.APOLOGY
    assert "ValueError" in (log := booth.log.path.read_text()) and "xyzzy" not in log
    await page.play_to_the_end()


@pytest.mark.parametrize(
    "message",
    ["", "[]", '{"do": "dance"}', '{"do": "answer", "pick": "x"}', "[" * 9000, "x" * 20_000],
    ids=range(6),
)
async def test_nonsense_closes_the_line_and_loses_no_game(call, message):
    page = await (await call()).sit_down()
    story = list(page.story)
    await page.socket.send_str(message)
    await page.until(lambda: page.socket.closed)
    assert (await page.open()).story == story


async def test_a_flood_of_messages_or_of_pages_is_refused(call, booth, monkeypatch):
    async with call.session.ws_connect(f"{call.url}ws") as line:
        for _ in range(server.MESSAGES_AT_ONCE + 30):
            await line.send_json({"do": "here"})
        assert (await line.receive()).extra == "That is too fast."
    booth.limits = Limits(games=0)
    monkeypatch.setattr(server, "PAGES_AT_THE_DOOR", 0)
    async with call.session.ws_connect(f"{call.url}ws") as line:
        assert (await line.receive()).extra == "The club is full."


async def test_only_the_pages_own_files_are_served_and_only_to_its_own_site(call):
    for name in ("", *server.FILES):
        async with call.session.get(call.url + name) as reply:
            assert reply.status == 200
            assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
    for name in ("server.py", "..%2Fserver.py", "templates/table.html", "kiosk/roll.json"):
        async with call.session.get(call.url + name) as reply:
            assert reply.status == 404
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await call.session.ws_connect(f"{call.url}ws", origin="http://other.example")


async def test_a_proxy_may_keep_its_subpath_and_its_host_or_drop_them(calling, booth):
    call = await calling(booth, "https://club.example/games/x/")
    for path, headers in [("", {}), ("games/x/", {"Host": "club.example"})]:
        async with call.session.get(f"{call.url}{path}page.js", headers=headers) as reply:
            assert reply.status == 200
        url = f"{call.url}{path}ws"
        await call.session.ws_connect(url, origin="https://club.example", headers=headers)
    async with call.session.get(f"{call.url}games/x", allow_redirects=False) as reply:
        assert reply.headers["Location"] == "/games/x/"
    page = await (await call()).do("invite")
    await page.answer()
    assert "at https://club.example/games/x/" in page.text


@pytest.mark.parametrize("url", ["club.example", "ftp://x/", "http://x/?a", "http://x:y/"])
def test_a_public_url_must_be_a_plain_address(url):
    said = CliRunner().invoke(expedition, ["serve", "--public-url", url])
    assert said.exit_code == 2 and "plain address" in said.output


async def test_a_busy_port_is_named_as_one(booth):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotListen, match=f"port {port}. Another program is using"):
            async with serving(booth, "127.0.0.1", port):
                pass


@pytest.mark.parametrize(
    ("number", "why"), [(10048, "Another program"), (10013, "may not"), (errno.EACCES, "may not")]
)
async def test_windows_numbers_are_put_into_words(booth, monkeypatch, number, why):
    async def start(_):
        raise OSError(number, "Unknown error")

    monkeypatch.setattr(server.web.TCPSite, "start", start)
    with pytest.raises(CannotListen, match=why):
        async with serving(booth, "127.0.0.1", 0):
            pass


def test_the_command_says_where_it_is_and_stops_quietly(serve):
    started = serve("--max-visitors", "3")
    started.prints("Games at once: 3")
    assert started.stop().splitlines()[0] == f"Expedition is at {started.url}"
    assert "Error" not in started.printed
