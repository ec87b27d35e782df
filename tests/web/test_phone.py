"""A whole demo by touch alone. Set EXPEDITION_SCREENSHOTS to a folder to see it."""

import html
import re
from datetime import date

import pytest

from expedition.storage.roll import Roll
from expedition.storage.settings import Settings, save_settings
from expedition.tui.kiosk import afterwards
from tests.web.browsing import PHONE, Visitor
from tests.web.serving import FIRST_SCREEN, SECOND_SCREEN

pytestmark = pytest.mark.slow

OWN_WORDS = "words"  # on whatever opens the editor
BOAST = "rode a <b>yak</b> to Köln"
WHOLE_DEMO = 600  # seconds


def assert_fits(visitor, columns, rows):
    box, window = visitor.box, visitor.page.viewport_size
    assert visitor.font_pixels >= 14
    drawn = visitor.page.locator("canvas").last.evaluate("it => it.width / devicePixelRatio")
    assert drawn == pytest.approx(box["width"], abs=1)
    assert visitor.display.columns >= columns and visitor.display.lines >= rows
    assert box["x"] >= 0 and box["x"] + box["width"] <= window["width"]
    assert box["y"] >= 0 and box["y"] + box["height"] <= window["height"]


def turn(visitor, width, height):
    before = visitor.box["height"]
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.wait_until(lambda: visitor.box["height"] != before)
    visitor.settle()


def write(visitor, words):
    """As a phone does: all at once, wrongly, and then corrected."""
    field = visitor.page.get_by_label("Your words")
    field.tap()
    field.fill("x")
    visitor.settle()
    field.fill(words)
    visitor.wait_for(words)


def test_a_whole_demo_by_touch_with_a_reload_in_the_middle(browser, serve, tmp_path):
    save_settings(tmp_path, Settings(text_speed="instant", clock="turns"))
    server = serve()
    visitor = Visitor(browser, server.url, PHONE)
    page, field = visitor.page, visitor.page.get_by_label("Your words")

    visitor.wait_for(FIRST_SCREEN)
    visitor.photograph("01-welcome")
    assert_fits(visitor, 40, 30)
    assert visitor.box["height"] / visitor.display.lines >= 24
    visitor.tap(FIRST_SCREEN)
    visitor.wait_for(SECOND_SCREEN)
    visitor.photograph("02-members")
    column, row = visitor.find(r"(?<=^   3 )\S")
    member = visitor.display.display[row][column:].strip()
    visitor.tap_cell(column, row)

    # The keyboard comes for words, and only then.
    visitor.wait_for(OWN_WORDS, visitor.go_on)
    visitor.photograph("03-telling")
    assert field.is_hidden()
    assert page.locator("#terminal textarea").get_attribute("inputmode") == "none"
    visitor.tap(OWN_WORDS)
    write(visitor, BOAST)
    visitor.photograph("04-writing")
    visitor.tap_button("Enter")
    field.wait_for(state="hidden")

    for _ in range(10):
        visitor.go_on()
    before, games = visitor.display.text, server.games
    visitor.photograph("05-midway")
    page.reload()
    visitor.wait_for("Welcome back")
    visitor.photograph("06-reloaded")
    visitor.tap("Welcome back")
    assert visitor.display.text == before and server.games == games

    for rows in ((4, 12), (4, 0)):  # each begins on the story, however little room that has
        before = visitor.display.text
        visitor.swipe(*rows)
        assert visitor.display.text != before
    visitor.photograph("07-swiped")

    turn(visitor, 844, 390)
    visitor.photograph("08-on-its-side")
    assert_fits(visitor, 80, 24)
    turn(visitor, 390, 664)  # what the browser's own bars leave
    visitor.photograph("09-with-bars")
    assert_fits(visitor, 40, 30)
    turn(visitor, 390, 844)

    visitor.wait_for(afterwards.THANKS, visitor.go_on, WHOLE_DEMO)
    visitor.photograph("10-thanks")
    assert visitor.display.shows(member)
    visitor.tap(afterwards.READ.text)
    visitor.photograph("11-paper")
    assert not visitor.display.shows(afterwards.THANKS)
    visitor.tap_button("Esc")
    with page.expect_download() as download:
        visitor.tap(afterwards.TAKE.text)
    paper = download.value.path().read_text(encoding="utf-8")
    assert html.escape(BOAST) in paper and not re.search("<b>yak|<script", paper)

    visitor.tap(afterwards.SIGN.text)
    write(visitor, "é.ø.")
    visitor.photograph("12-initials")
    field.press("Enter")
    visitor.wait_for("É Ø")
    visitor.photograph("13-roll")
    [honour] = Roll(tmp_path / "kiosk", pytest.fail).of(date.today())
    assert honour.initials == "ÉØ"
    visitor.tap_button("Enter")
    visitor.tap(afterwards.AGAIN.text)
    visitor.wait_for(SECOND_SCREEN)
    assert visitor.errors == [] and not (tmp_path / "kiosk/kiosk.log").exists()
