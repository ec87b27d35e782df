"""Several people at one table, each on a page of their own."""

import asyncio
import re
from html import unescape

import pytest
from click.testing import CliRunner

from expedition.cli import expedition
from expedition.engine.terms import Length, Rules
from expedition.host.demo import shipped_scenario
from expedition.host.opening import Keeping, open_saved
from expedition.host.seating import Plan
from expedition.narration.paragraph import Paragraph, Style
from expedition.storage.saves import find
from expedition.web import hub, room
from expedition.web.booth import Booth
from expedition.web.hub import Limits
from expedition.web.party import Party
from expedition.web.shared_screen import SharedScreen

NAMES = ("<b>Ada</b>", "[red]Bo", "Cy")


async def gather(call, code, pages, count, names=()):
    while len(pages) < count:
        page = await (await call()).do("join", words=code)
        await page.answer(words=names[len(pages)] if names else "")
        pages.append(page)
    await pages[0].sees("We are all here")
    await pages[0].send("begin")
    for page in pages:
        await page.until(lambda page=page: page.story)
    return pages


@pytest.fixture
async def demo(calling, tmp_path):
    booth = Booth(tmp_path, Limits())
    call = await calling(booth)
    first = await (await call()).do("invite")
    await first.answer()
    yield booth, call, first
    assert booth.log.errors == 0, booth.log.path.read_text()


@pytest.fixture
async def campaign(calling, tmp_path):
    async def start(**plan):
        plan = Plan(scenario=shipped_scenario(), humans=5, length=Length.SHORT, **plan)
        party = Party(Keeping(tmp_path), plan)
        screen, call = SharedScreen(party, plain=True), await calling(party)
        return party, screen, call, await gather(call, party.room.code, [], 3, NAMES)

    yield start
    assert not (log := tmp_path / "crash.log").exists(), log.read_text()


async def play(pages, until):
    """One tap at a time, so that they stop together."""
    async with asyncio.timeout(60):
        while not until():
            if page := next((page for page in pages if page.asked), None):
                await page.answer()
            await asyncio.sleep(0.002)


def over(pages):
    return lambda: all(page.has_the_paper for page in pages)


@pytest.mark.parametrize("people", [2, 5])
async def test_friends_play_a_demo_to_the_end_and_nobody_joins_late(demo, people):
    booth, call, first = demo
    code = first.code
    pages = await gather(call, f" {code[:3].lower()}-{code[3:]}", [first], people)
    assert len(set(booth.rooms[0].table.names)) == min(5, people + 2)
    assert "set out" in (await (await call()).do("join", words=code)).said
    await play(pages, over(pages))


async def test_a_sixth_is_refused_and_only_the_first_says_when_to_begin(demo):
    booth, call, first = demo
    pages = [await call(booth.rooms[0].key) for _ in range(5)]
    assert "full" in pages.pop().said
    await first.do("begin")
    for page in pages:
        await page.do("hello")
        await page.answer()
    await pages[0].do("begin")
    assert booth.rooms[0].table is None and len({s.id for s in booth.rooms[0].sheets}) == 5


async def test_codes_cannot_be_guessed_at_speed_but_the_link_still_works(demo):
    booth, call, first = demo
    page = await call()
    for _ in range(hub.WRONG_CODES_AT_ONCE):
        assert "No party" in (await page.do("join", words="AAAAAA")).said
    assert "Too many" in (await (await call()).do("join", words=first.code)).said
    assert (await call(booth.rooms[0].key)).asked


async def test_a_lone_visitors_game_cannot_be_joined(demo):
    booth, call, _ = demo
    await (await call()).do("alone")
    for code in (booth.rooms[1].code, booth.rooms[1].key):
        assert "No party" in (await call(code)).said


async def test_a_listener_who_says_nothing_holds_up_no_tale(demo, monkeypatch):
    booth, call, first = demo
    pages = await gather(call, first.code, [first], 3)
    await play(pages, lambda: booth.rooms[0].awaited == ["the listeners"])
    listener = booth.rooms[0].table.turn
    page, asked = pages[listener.number], str(listener.question.id)
    await page.until(lambda: page.asked == asked)
    assert page.frame["chance"] > 0
    monkeypatch.setattr(room, "CHANCE", -room.LONGEST_READING)
    await page.until(lambda: page.asked != asked)


async def test_the_secretary_plays_for_somebody_who_is_away_until_they_return(demo):
    booth, call, first = demo
    _, second = await gather(call, first.code, [first], 2)
    seat = booth.rooms[0].table.seats[1]
    await first.do("secretary", pick=1)
    assert not seat.by_secretary
    await second.close()
    await first.sees("is away")
    booth.rooms[0].guests[1].gone_since -= 10_000
    await first.do("secretary", pick=1)
    assert seat.by_secretary and "The Secretary is playing" in first.text
    assert (await second.open()).story and not seat.by_secretary
    await second.do("leave")
    await first.play_to_the_end()


async def test_somebody_who_wanders_off_while_choosing_is_left_behind(demo):
    booth, call, first = demo
    await (await call(booth.rooms[0].key)).close()
    await first.sees("away")
    assert (await first.do("begin")).story and len(booth.rooms[0].table.seats) == 1


async def test_a_party_that_nobody_touches_is_cleared_though_its_pages_are_open(demo):
    booth, call, first = demo
    pages = await gather(call, first.code, [first], 2)
    booth.limits = Limits(ask_after=0.3, clear_after=0.1)
    for page in pages:
        await page.sees("cleared away")
    assert not booth.rooms


@pytest.mark.slow
@pytest.mark.parametrize("rules", Rules)
async def test_secrets_reach_only_their_own_phone_and_names_stay_text(campaign, capsys, rules):
    party, screen, _, pages = await campaign(rules=rules, seed=1)
    showing, table, together = asyncio.create_task(screen.run()), party.room.table, []

    def has_ended():
        together.append(sum(seat.is_asked for seat in table.seats))
        return over(pages)()

    # A word in one ear, whatever the seed deals
    table._transact(lambda: table.running.reporter.add(Paragraph(Style.CHAIR, "Psst.", to=1)))
    await play(pages, has_ended)
    for page in pages:
        for topic in ("secrets", "affairs", "dice", "sheet", "minutes"):
            await page.do("look", words=topic)
        await page.do("paper")
    await asyncio.sleep(0.3)
    showing.cancel()
    printed = capsys.readouterr().out
    public = " ".join(p.text for p in table.campaign.story if p.to is None)
    for secret in (p for p in table.campaign.story if p.to is not None and p.text not in public):
        readers = {p.to for p in table.campaign.story if p.text == secret.text}
        knowing = {n for n, page in enumerate(pages) if secret.text in unescape(page.received)}
        assert knowing <= readers and secret.text not in printed
    assert "Psst." in pages[1].text and max(together) > 1
    assert all(name in printed and name in pages[2].text for name in NAMES)
    assert not any("<b>Ada" in page.received for page in pages)
    party.close()


async def test_tickets_outlast_the_server_and_only_a_freed_seat_can_be_claimed(
    campaign, calling, tmp_path
):
    party, _, _, pages = await campaign()
    await play(pages, lambda: len(pages[0].story) > 15)
    assert party.close().text.startswith("Saved.")
    assert not any(page.ticket in f.read_text() for page in pages for f in tmp_path.rglob("*.json"))
    again = Party(Keeping(tmp_path))
    again.resume(open_saved(tmp_path, find(tmp_path, None)))
    call = await calling(again)
    stranger = await call(again.room.key)
    assert "taken" in (await stranger.do("claim", pick=1)).said
    pages[0].url = pages[1].url = call.url
    assert re.search("seat-0 you", (await pages[0].open()).regions["board"])
    again.void_ticket(again.room.guests[1])
    assert not (await (await call()).do("claim", pick=1)).story
    assert re.search("seat-1 you", (await stranger.do("claim", pick=1)).regions["board"])
    assert not (await pages[1].open()).story
    again.close()
    at_one_keyboard = ["resume", "--plain", "--saves", str(tmp_path)]
    assert "it is your decision" in CliRunner().invoke(expedition, at_one_keyboard, "").output


async def test_two_may_build_members_at_once(calling, tmp_path):
    party = Party(Keeping(tmp_path), Plan(scenario=shipped_scenario(), humans=5))
    call = await calling(party)
    pages = [await call(party.room.key) for _ in range(2)]
    for page in pages:
        await page.answer(int(re.findall(r'data-pick="(\d+)"', page.regions["desk"])[-1]))
        await page.answer(words="Twin")
    for page in pages:
        await page.play_until(lambda page=page: "The party" in page.text)
    await gather(call, "", pages, 2)
    assert party.room.table.names[:2] == ["Twin", "Twin Minor"]
    assert len({sheet.id for sheet in party.room.sheets}) == 2
    party.close()


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--port 1", "--port goes only with --party"),
        ("--party --host 127.0.0.1 --name X", "--name does not go"),
        ("--party --host 127.0.0.1 --jsonl", "--jsonl does not go"),
    ],
)
def test_options_that_do_not_go_together_are_refused(tmp_path, options, why):
    said = CliRunner().invoke(expedition, ["play", "--saves", str(tmp_path), *options.split()])
    assert said.exit_code == 2 and why in said.output
