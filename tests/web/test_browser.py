"""`expedition serve` in a browser with a keyboard."""

from urllib.parse import urlsplit

import pytest

from tests.web.browsing import DESK, Visitor
from tests.web.serving import FIRST_SCREEN, SECOND_SCREEN

pytestmark = pytest.mark.slow


def sit_down_and_write(visitor):
    keyboard = visitor.page.keyboard
    visitor.wait_for(FIRST_SCREEN)
    assert visitor.display.columns >= 80 and visitor.display.lines >= 24
    assert visitor.page.locator("#card").is_hidden()
    visitor.wait_for("own words", lambda: keyboard.press("Enter"))  # with no click first
    keyboard.press("t")
    visitor.settle()


def test_two_visitors_type_and_paste_and_their_games_stay_apart(browser, serve):
    server = serve()
    pasting = DESK | {"permissions": ["clipboard-read", "clipboard-write"]}
    ada = Visitor(browser, f"{server.url}/?delay=1&ping={server.url}/unwanted", pasting)
    small = {"viewport": {"width": 800, "height": 400}}
    bea = Visitor(browser, f"http://localhost:{server.port}/", small)
    sit_down_and_write(bea)
    bea.page.keyboard.type("consulted a walrus")
    bea.wait_for("consulted a walrus")
    sit_down_and_write(ada)
    ada.page.evaluate("navigator.clipboard.writeText('whistled for a yak')")
    ada.page.keyboard.press("Control+V")
    ada.wait_for("whistled for a yak")
    ada.photograph("desk")
    assert len(server.games) == 2
    assert not ada.display.shows("walrus") and not bea.display.shows("yak")

    for visitor in (ada, bea):
        paths = [urlsplit(url).path for url in visitor.requests]
        assert "/regular.ttf" in paths and "/unwanted" not in paths
        assert len({urlsplit(url).netloc for url in visitor.requests}) == 1
        assert visitor.errors == []


def test_a_dropped_connection_comes_back_to_the_half_typed_word(browser, serve):
    ada = Visitor(browser, serve().url)
    sit_down_and_write(ada)
    ada.page.keyboard.type("consulted a wal")
    ada.wait_for("consulted a wal")
    ada.context.set_offline(True)
    ada.page.get_by_text("Your seat is kept").wait_for()
    ada.context.set_offline(False)
    ada.wait_for("Welcome back")
    assert ada.page.locator("#card").is_hidden()
    ada.page.keyboard.press("Enter")
    ada.settle()
    ada.page.keyboard.type("rus")
    ada.wait_for("consulted a walrus")


def test_a_visitor_who_is_turned_away_or_cleared_is_told_and_can_come_in_again(browser, serve):
    server = serve("--max-visitors", "1", "--ask-after", "10", "--clear-after", "2")
    ada = Visitor(browser, server.url)
    ada.wait_for(FIRST_SCREEN)
    bea = Visitor(browser, server.url)
    ada.wait_for(SECOND_SCREEN, lambda: ada.page.keyboard.press("Enter"))
    bea.page.get_by_text("Every chair in the lounge is taken").wait_for()

    ada.page.get_by_text("Nobody had played for a while").wait_for()
    bea.page.keyboard.press("Enter")
    bea.wait_for(FIRST_SCREEN)

    bea.page.close()  # without having played, so the seat is not kept
    ada.wait_until(lambda: not server.games)
    ada.page.get_by_role("button", name="Play again").click()
    ada.wait_until(lambda: server.games and ada.display.shows(FIRST_SCREEN))
