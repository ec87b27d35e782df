"""A visitor in headless Chromium. The terminal is a canvas, so words are read from its socket."""

import json
import os
import re
import time
from pathlib import Path

from tests.support.terminal import Display
from tests.web.serving import PATIENCE

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
DESK = {"viewport": {"width": 1280, "height": 720}}
CURSOR = "▸"


class Visitor:
    def __init__(self, browser, url, device=DESK):
        self.context = browser.new_context(**device)
        self.page = self.context.new_page()
        self.display, self.requests, self.errors, self.frames = Display(), [], [], 0
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.on("websocket", self._listen)
        self.page.goto(url)

    def _listen(self, socket):
        self.display = Display()
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    def _sent(self, message):
        match json.loads(message):
            case ["resize", size]:
                self.display.resize(size["height"], size["width"])

    def _received(self, message):
        if isinstance(message, bytes):
            self.frames += 1
            self.display.feed(message)

    def wait_until(self, condition, doing=lambda: None, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, at:\n{self.display.text}"
            doing()
            self.settle()

    def wait_for(self, words, doing=lambda: None, patience=PATIENCE):
        self.wait_until(lambda: self.display.shows(words), doing, patience)
        self.settle()

    def settle(self):
        """For longer than a double tap, and until nothing more is drawn."""
        self.page.wait_for_timeout(350)
        for _ in range(10):
            frames = self.frames
            self.page.wait_for_timeout(150)
            if frames == self.frames:
                return

    # Fingers

    @property
    def font_pixels(self):
        return int(self.page.locator(".xterm").get_attribute("data-font-pixels"))

    @property
    def box(self):
        return self.page.locator(".xterm-screen").bounding_box()

    def find(self, pattern):
        """The column and row of its last match."""
        found = [
            (match.start(), row)
            for row, line in enumerate(self.display.display)
            for match in re.finditer(pattern, line)
        ]
        return found[-1] if found else None

    def _point(self, column, row):
        box = self.box
        return {
            "x": box["x"] + box["width"] * (column + 0.5) / self.display.columns,
            "y": box["y"] + box["height"] * (row + 0.5) / self.display.lines,
        }

    def tap(self, words):
        self.wait_until(lambda: self.find(re.escape(words)))
        self.tap_cell(*self.find(re.escape(words)))

    def tap_cell(self, column, row):
        self.page.touchscreen.tap(**self._point(column, row))
        self.settle()

    def tap_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()
        self.settle()

    def go_on(self):
        """Take whatever the cursor is on, so that no kind of decision need be known."""
        if cursor := self.find(CURSOR):
            self.tap_cell(*cursor)
        else:
            self.tap_button("Enter")

    def swipe(self, from_row, to_row):
        fingers, step = self.context.new_cdp_session(self.page), 1 if to_row > from_row else -1
        for row in range(from_row, to_row + step, step):
            kind = "touchStart" if row == from_row else "touchMove"
            touch = {"type": kind, "touchPoints": [self._point(10, row)]}
            fingers.send("Input.dispatchTouchEvent", touch)
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()

    def photograph(self, name):
        if folder := os.environ.get("EXPEDITION_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", scale="css")
