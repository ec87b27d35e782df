"""A page without a browser: it sends what the real one does, and reads the HTML that comes."""

import asyncio
import re
from html import unescape

import aiohttp

PATIENCE = 30


class Caller:
    def __init__(self, session, url):
        self.session, self.url = session, url
        self.ticket, self.socket, self.received = "", None, ""

    async def open(self, link=""):
        self.regions, self.story, self.frame, self.said = {}, [], {}, ""
        self._heard = asyncio.Event()
        self.socket = await self.session.ws_connect(f"{self.url}ws", max_msg_size=0)
        self._listening = asyncio.create_task(self._listen(self.socket))
        return await self.do("hello", ticket=self.ticket, words=link)

    async def close(self):
        await self.socket.close()
        await self._listening

    async def _listen(self, socket):
        async for message in socket:
            if message.type is aiohttp.WSMsgType.TEXT and (frame := message.json()):
                self.received += message.data
                self.frame |= frame
                self.ticket = frame.get("ticket", self.ticket)
                self.said = frame.get("say", self.said)
                self.regions |= frame["regions"]
                self.story[frame["from"] :] = frame["story"]
                self._heard.set()
        self._heard.set()

    async def send(self, do, **fields):
        await self.socket.send_json({"do": do, "sees": True} | fields)

    async def do(self, do, **fields):
        """Waits for the next frame."""
        self.said = ""
        self._heard.clear()
        await self.send(do, **fields)
        await asyncio.wait_for(self._heard.wait(), PATIENCE)
        return self

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._heard.clear()
                await self._heard.wait()

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    @property
    def text(self):
        html = " ".join([*self.story, *self.regions.values()])
        return f"{unescape(re.sub('<[^>]*>', '', html))} {self.said}"

    def _find(self, pattern):
        found = re.search(pattern, self.regions.get("desk", ""))
        return found and found[1]

    @property
    def asked(self):
        return self._find(r'data-id="(\d+)"')

    @property
    def usual(self):
        """What the button that has the focus picks."""
        return self._find(r'data-(?:pick|write)="(\d+)"[^>]* data-default')

    @property
    def pen(self):
        """A choice that takes the player's own words, if there is one."""
        return self._find(r'data-write="(\d+)"')

    @property
    def code(self):
        return self._find(r'class="code">(\w+)')

    @property
    def has_the_paper(self):
        return bool(self.regions["paper"])

    async def answer(self, pick=None, words=""):
        asked, self.said = self.asked, ""
        await self.send("answer", id=asked, pick=self.usual if pick is None else pick, words=words)
        await self.until(lambda: self.asked != asked or self.said)

    async def sit_down(self):
        await self.do("alone")
        await self.answer()
        return self

    async def play_until(self, condition):
        while True:
            await self.until(lambda: self.asked or condition())
            if condition():
                return
            await self.answer()

    async def play_to_the_end(self):
        await self.play_until(lambda: self.has_the_paper)
