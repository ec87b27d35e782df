"""What a visitor to `expedition serve` costs, and how many it can keep happy. All on loopback.

Memory is the growth in proportional set size (so Linux only) of the server and its children, for
each visitor who has sat down. A peer is the `expedition` command of release 0755993, whose booth
ran a terminal for each visitor.

A tap is timed from sending an answer to having the next question. Each of a crowd reads what they
are sent at 240 words a minute, and then takes the default. A lone visitor is timed over the same
minute, at a second server. The crowd doubles until its 95th percentile is over three times theirs.

Run: python -m benchmarks.booth [PEER]
"""

import asyncio
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from statistics import median, quantiles

import aiohttp
import psutil

from tests.support.commands import EXPEDITION
from tests.web.calling import Caller

WEIGHED, WARM_UP, PEERS = 100, 8, 6
CROWDS, SECONDS, WORST = (100, 200, 400, 800, 1600, 3200), 60, 3
WORDS_A_SECOND, CHOOSING, LONE_PAUSE = 4, 2, 0.2


@asynccontextmanager
async def booth(command):
    with tempfile.TemporaryDirectory() as saves:
        options = ["--host=127.0.0.1", "--port=0", f"--saves={saves}", "--max-visitors=9999"]
        line = [*command, "serve", *options, "--ask-after=9999"]
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, cwd=saves) as server:
            try:
                url = re.search(r"http://\S+", server.stdout.readline())[0]
                async with aiohttp.ClientSession(
                    connector=aiohttp.TCPConnector(limit=0)
                ) as session:
                    yield psutil.Process(server.pid), lambda: Caller(session, url)
            finally:
                server.terminate()


def megabytes(server):
    family = [server, *server.children(recursive=True)]
    return sum(each.memory_full_info().pss for each in family) / 2**20


async def weigh_ours():
    """At the end of their demos, which is when they hold the most."""
    async with booth(EXPEDITION) as (server, caller):
        for number in range(WARM_UP + WEIGHED):
            if number == WARM_UP:
                before = megabytes(server)
            await (await (await caller().open()).sit_down()).play_to_the_end()
        return (megabytes(server) - before) / WEIGHED


async def weigh_the_peer(command):
    """As their demos begin, which is when they hold the least."""

    async def sit_down(page):
        line = await page.session.ws_connect(f"{page.url}ws")
        await line.send_json(["resize", {"width": 80, "height": 24}])
        for wanted in (b"tall stories", b"Who are you?", b"Lounge"):
            drawn = b""
            while wanted not in drawn:
                data = (await line.receive(60)).data
                drawn += data if isinstance(data, bytes) else b""
            await asyncio.sleep(1)
            await line.send_json(["stdin", "\r"])
        async for _ in line:
            seated.add(line)

    async with booth([command]) as (server, caller):
        seated, visits = set(), []
        for number in range(1 + PEERS):
            if number == 1:
                before = megabytes(server)
            visits.append(visit := asyncio.create_task(sit_down(caller())))
            while len(seated) <= number:
                await asyncio.wait([visit], timeout=0.2)
                assert not visit.done(), visit.result()
        weight = (megabytes(server) - before) / PEERS
        for visit in visits:
            visit.cancel()
        return weight


async def visit(page, taps, pause):
    """Demo after demo, until cancelled."""
    read = len(page.story)
    while True:
        words, read = (
            len(re.sub("<[^>]*>", " ", " ".join(page.story[read:])).split()),
            len(page.story),
        )
        await asyncio.sleep(pause(words))
        page.received, began = "", time.perf_counter()
        await (page.do("again") if page.has_the_paper else page.answer())
        taps.append(time.perf_counter() - began)


async def time_crowds():
    lots, crowd = random.Random(1), []

    async def join(page, taps):
        await asyncio.sleep(lots.uniform(0, 20))
        await visit(page, taps, lambda words: CHOOSING + words / WORDS_A_SECOND)

    async with booth(EXPEDITION) as (busy, caller), booth(EXPEDITION) as (_, lone_caller):
        lone = await (await lone_caller().open()).sit_down()
        for _ in range(WARM_UP):
            await lone.play_to_the_end()
            await lone.do("again")
        for size in CROWDS:
            while len(crowd) < size:
                crowd.append(page := await (await caller().open()).sit_down())
                for _ in range(lots.randrange(15)):
                    await (page.do("again") if page.has_the_paper else page.answer())
            together, alone = [], []
            visits = [*(join(p, together) for p in crowd), visit(lone, alone, lambda _: LONE_PAUSE)]
            busy.cpu_percent()
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*visits), SECONDS)
            ours, theirs = (quantiles(taps, n=20)[-1] * 1000 for taps in (together, alone))
            print(
                f"{size:5} visitors, {len(together):5} taps, {busy.cpu_percent():3.0f}% of a core: "
                f"median {median(together) * 1000:.0f} ms, 95th percentile {ours:.0f} ms, "
                f"against {theirs:.0f} ms alone ({ours / theirs:.1f}x)",
                flush=True,
            )
            if ours > WORST * theirs:
                return
            await asyncio.sleep(2)  # for the last answers to come


async def main(peer=None):
    ours = await weigh_ours()
    print(f"a visitor: {ours:.2f} MB", flush=True)
    if peer:
        theirs = await weigh_the_peer(peer)
        print(f"the peer's: {theirs:.1f} MB, or {theirs / ours:.0f} times as much", flush=True)
    await time_crowds()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
