"""The page in Chromium: by touch, by keyboard, on a bad line, and at a party."""

import re

import pytest

from tests.web.browsing import LAPTOP, PHONE, SIDEWAYS, SLIP, TABLET, USUAL, Visitor
from tests.web.wire import Wire

pytestmark = pytest.mark.slow
AWKWARD = "<i>we</i> 👨‍👩‍👧 می\u200cخواهم"
TOO_SMALL = """[...document.querySelectorAll('button, summary, input, textarea')]
    .filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML)"""
CUT_OFF = """document.documentElement.scrollWidth > innerWidth
    || [...document.querySelectorAll('.detail')].some(e => e.scrollWidth > e.clientWidth)"""


@pytest.fixture(autouse=True)
def close_the_pages(browser):
    yield
    for context in browser.contexts:
        context.close()


def inspect(visitor, name, devices=(PHONE,)):
    """It must be fit to use on each device, by day and by night."""
    from axe_playwright_python.sync_playwright import Axe

    page, before = visitor.page, visitor.page.viewport_size
    for device in devices:
        page.set_viewport_size(size := device["viewport"])
        assert page.evaluate(TOO_SMALL) == [] and not page.evaluate(CUT_OFF)
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            visitor.photograph(f"{name}-{size['width']}-{scheme}")
            if device is devices[0]:
                found = Axe().run(page).response["violations"]
                assert [each for each in found if each["impact"] in ("serious", "critical")] == []
    page.set_viewport_size(before)


def test_a_demo_by_touch(browser, serve):
    server = serve()
    visitor = Visitor(browser, server.url)
    page = visitor.page
    visitor.sees("Take a chair")
    inspect(visitor, "door")
    visitor.sit_down()
    visitor.until_there_is_a_die_to_tell()
    die = page.get_by_role("radio").last
    face = die.get_attribute("value")
    visitor.press(die)
    page.locator(f"[data-face='{face}'] button").first.scroll_into_view_if_needed()
    inspect(visitor, "telling", (PHONE, SIDEWAYS, TABLET, LAPTOP))
    visitor.press(page.locator(f"[data-face='{face}'] button").first)
    page.get_by_role("log").locator(".seat-0").get_by_label(f"die {face}").first.wait_for()
    visitor.press("Notes")
    visitor.sees("Going away")
    inspect(visitor, "notes")
    visitor.press("Close")

    story = visitor.story
    page.close()
    visitor.open()
    page = visitor.page
    page.locator(USUAL).wait_for()
    assert visitor.story == story
    while not visitor.has_the_paper:
        visitor.take_the_usual()
    with page.expect_download() as download:
        visitor.press("Take the paper home")
    assert "<!doctype html>" in download.value.path().read_text("utf-8").lower()
    page.get_by_label("Sign the roll").fill("abc")
    visitor.press("Sign")
    visitor.sees("Today’s roll of honour")
    inspect(visitor, "paper", (PHONE, LAPTOP))
    visitor.press("Play again")
    visitor.sees("Who are you?")
    assert not visitor.story and not visitor.has_the_paper
    assert not visitor.errors and all(url.startswith(server.url) for url in visitor.requests)


def test_a_demo_by_keyboard_alone(browser, serve):
    visitor = Visitor(browser, serve().url, LAPTOP)
    page, keys, has_written = visitor.page, visitor.page.keyboard, False
    for _ in range(200):
        page.locator(f"{USUAL}:focus").wait_for()
        if visitor.has_the_paper:
            break
        page.wait_for_timeout(SLIP)
        if page.locator("[data-face] [data-default]").count() and not has_written:
            keys.press("Shift+Tab")
            keys.press("ArrowRight")
            face = page.locator("[name=die]:focus:checked").get_attribute("value")
            keys.press("Tab")
            keys.press("Tab")
            keys.press("Enter")
            keys.type("we tabbed")
            keys.press("Enter")
            page.locator(".speech", has_text="we tabbed").get_by_label(f"die {face}").wait_for()
            has_written = True
        else:
            keys.press("Enter")
            page.wait_for_timeout(100)
    assert has_written and visitor.has_the_paper and not visitor.errors


def test_words_outlast_a_line_that_is_cut_or_stalls_and_a_reload(browser, serve):
    with Wire(serve().port) as wire:
        visitor = Visitor(browser, wire.url)
        page, words = visitor.page, visitor.page.get_by_role("textbox")
        visitor.sit_down()
        visitor.until_there_is_a_die_to_tell()
        visitor.press("In your own words")
        words.fill("")
        page.keyboard.type("Unaccount")
        wire.cut()
        visitor.sees("The line is down")
        page.keyboard.type("ably")
        wire.mend()
        page.get_by_text("The line is down").wait_for(state="hidden")
        page.keyboard.insert_text(f" {AWKWARD}")
        page.reload()
        assert words.input_value() == f"Unaccountably {AWKWARD}"
        inspect(visitor, "writing")

        wire.stall()
        visitor.press("Say it")
        visitor.sees("The line is down")
        wire.mend()
        page.get_by_text("The line is down").wait_for(state="hidden")
        assert words.input_value() == f"Unaccountably {AWKWARD}"
        visitor.press("Say it")
        words.wait_for(state="hidden")
        assert visitor.story.count(f"Unaccountably {AWKWARD}") == 1
        assert "Unaccountably" not in page.evaluate("JSON.stringify(localStorage)")


def test_typing_is_not_idleness_and_idleness_leaves_no_words(browser, serve):
    visitor = Visitor(browser, serve("--ask-after", "4", "--clear-after", "2").url)
    page = visitor.page
    visitor.sit_down()
    visitor.until_there_is_a_die_to_tell()
    visitor.press("In your own words")
    page.keyboard.type("unhurriedly", delay=600)
    assert page.get_by_role("textbox").input_value().endswith("unhurriedly")
    visitor.sees("Are you still there?")
    visitor.sees("cleared away")
    assert "unhurriedly" not in page.evaluate("JSON.stringify(localStorage) + words.value")


def test_a_friend_follows_an_invitation_through_a_proxy_on_a_subpath(browser, serve):
    with Wire() as wire:
        url = f"{wire.url}club/games/"
        wire.port = serve("--public-url", url).port
        first = Visitor(browser, url)
        first.press("Bring friends")
        first.take_the_usual()
        first.sees(url)
        inspect(first, "invitation", (PHONE, LAPTOP))
        friend = Visitor(browser, url)
        friend.page.get_by_label("by their code").fill(first.page.locator(".code").inner_text())
        friend.press("Join")
        friend.take_the_usual()
        first.press("We are all here")
        friend.page.locator("#story p").first.wait_for()
        assert all(each.startswith(url) for each in first.requests)


def test_a_party_of_three_to_the_end_with_a_reload_and_a_restart(browser, serve):
    server = serve("--party", "--length", "short", "--clock", "turns", command=["play"])
    phones = []
    for _ in range(3):
        phones.append(phone := Visitor(browser, server.url))
        phone.page.get_by_label("The code").fill(server.code)
        phone.press("Join")
        phone.take_the_usual()
    phones[0].press("We are all here")

    rounds = 0
    while not all(phone.has_the_paper for phone in phones):
        phones[0].page.wait_for_timeout(SLIP)
        for phone in phones:
            # In one step, since another's answer may take the question away.
            phone.page.evaluate("document.querySelector('.question [data-default]')?.click()")
        rounds += 1
        if rounds == 8:
            phones[1].page.reload()
            phones[1].page.locator("#story p").first.wait_for()
        if rounds == 16:
            assert re.search("To go on: expedition resume .* --party", server.stop())
            story = phones[2].story
            phones[2].sees("closed for now")
            server = serve("--party", command=["resume"], port=server.port)
            for phone in phones:
                phone.page.get_by_text("Trying again").wait_for(state="hidden")
            assert phones[2].story.startswith(story)
            inspect(phones[2], "party")
        assert rounds < 500
    assert rounds > 16 and len({phone.page.locator(".you").inner_text() for phone in phones}) == 3
    server.prints("Take the paper home")
    assert not any(phone.errors for phone in phones)
