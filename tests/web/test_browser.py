"""`expedition serve` in headless Chromium."""

import os
import shutil
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.terminal import Display
from tests.web.serving import FIRST_SCREEN, PATIENCE

pytestmark = pytest.mark.slow

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OVERCOME = "Session"  # which the masthead names once the election tale is told


@pytest.fixture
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


class Visitor:
    """A browser window. Its terminal is a canvas, so the words are read from its socket."""

    def __init__(self, browser, url, width=1280, height=720):
        self.page = browser.new_page(viewport={"width": width, "height": height})
        self.display, self.requests, self.errors = Display(), [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.on("websocket", self._listen)
        self.page.goto(url)

    def _listen(self, socket):
        size = parse_qs(urlsplit(socket.url).query)
        self.display = Display(int(size["width"][0]), int(size["height"][0]))
        socket.on("framereceived", self.display.feed)

    def wait_until(self, condition, pressing=None):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, at:\n{self.display.text}"
            if pressing:
                self.page.keyboard.press(pressing)
            self.page.wait_for_timeout(400)

    def wait_for(self, words, pressing=None):
        self.wait_until(lambda: self.display.shows(words), pressing)

    def tell(self, words):
        self.wait_for("own words")
        self.page.keyboard.type(f"t{words}")
        self.wait_for(words)
        self.page.keyboard.press("Enter")


def test_two_visitors_play_a_first_hazard_each_and_their_games_stay_apart(browser, serve):
    server = serve()
    ada = Visitor(browser, f"{server.url}/?delay=1&ping={server.url}/unwanted")
    bea = Visitor(browser, f"http://localhost:{server.port}/", width=640, height=400)
    for visitor, member in ((ada, "1"), (bea, "2")):
        visitor.wait_for(FIRST_SCREEN)
        assert visitor.display.columns >= 80 and visitor.display.lines >= 24
        assert visitor.page.locator("#card").is_hidden()
        visitor.page.keyboard.press(member)  # with no click first
    assert len(server.games) == 2

    ada.tell("whistled for a yak")
    bea.tell("consulted a walrus")
    for visitor, own, other in ((ada, "yak", "walrus"), (bea, "walrus", "yak")):
        visitor.wait_until(lambda visitor=visitor: not visitor.display.shows("say it"))
        assert visitor.display.shows(own) and not visitor.display.shows(other)
    ada.wait_for(OVERCOME, pressing="Enter")
    assert not bea.display.shows(OVERCOME)

    ada.page.close()
    bea.wait_until(lambda: len(server.games) == 1)
    bea.wait_for(OVERCOME, pressing="Enter")
    for visitor in (ada, bea):
        paths = [urlsplit(url).path for url in visitor.requests]
        assert "/regular.ttf" in paths and "/unwanted" not in paths
        assert len({urlsplit(url).netloc for url in visitor.requests}) == 1
        assert visitor.errors == []


def test_a_visitor_who_is_turned_away_or_has_finished_can_come_in_again(browser, serve):
    server = serve("--max-visitors", "1")
    ada = Visitor(browser, server.url)
    ada.wait_for(FIRST_SCREEN)
    bea = Visitor(browser, server.url)
    bea.page.get_by_text("Every chair in the lounge is taken").wait_for()

    server.games[0].terminate()  # which ends it as walking off does
    ada.page.get_by_role("button", name="Play again").wait_for()
    bea.page.keyboard.press("Enter")
    bea.wait_for(FIRST_SCREEN)

    bea.page.close()
    ada.wait_until(lambda: not server.games)
    ada.page.get_by_role("button", name="Play again").click()
    ada.wait_until(lambda: server.games and ada.display.shows(FIRST_SCREEN))
