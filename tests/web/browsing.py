"""A visitor in headless Chromium, who knows only what is on the page."""

import os
from pathlib import Path

from tests.web.serving import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
SLIP = 370  # milliseconds after which a tap is no longer part of a double tap
USUAL = "#desk [data-default]:visible"


class Visitor:
    def __init__(self, browser, url, device=PHONE, **options):
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | device | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.url, self.by_touch = url, device.get("has_touch", False)
        self.requests, self.errors = [], []
        self.open()

    def open(self):
        self.page = page = self.context.new_page()
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda said: "Policy" in said.text and self.errors.append(said.text))
        page.goto(self.url)

    def sees(self, words):
        self.page.get_by_text(words).locator("visible=true").first.wait_for()

    def press(self, target):
        """A button by its words, or a locator."""
        if isinstance(target, str):
            target = self.page.get_by_role("button", name=target).first
        target.wait_for()
        self.page.wait_for_timeout(SLIP)
        target.tap() if self.by_touch else target.click()

    @property
    def asked(self):
        """The id of the question in hand, if there is one."""
        return self.page.evaluate("document.querySelector('[data-id]')?.dataset.id")

    @property
    def story(self):
        return self.page.get_by_role("log").text_content()

    @property
    def has_the_paper(self):
        return self.page.locator(".newspaper").count() > 0

    def moves_on_from(self, asked):
        self.page.locator(f"[data-id='{asked}']").wait_for(state="detached")

    def take_the_usual(self):
        self.page.locator("[data-id]").wait_for()
        asked = self.asked
        self.press(self.page.locator(USUAL))
        self.moves_on_from(asked)

    def sit_down(self):
        self.press("Take a chair")
        self.take_the_usual()

    def until_there_is_a_die_to_tell(self):
        while not self.page.get_by_role("radio").count():
            self.take_the_usual()

    def photograph(self, name):
        if folder := os.environ.get("EXPEDITION_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")
