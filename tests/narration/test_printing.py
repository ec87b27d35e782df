"""An export as a browser lays it out."""

import pytest

from expedition.narration.paper.html import as_html
from expedition.narration.paper.memoir import memoir
from tests.web.conftest import browser  # noqa: F401

# The words of display type that stand on more than one line
BROKEN = """() => [...document.querySelectorAll('.display bdi')].flatMap(({firstChild: text}) =>
    [...text.data.matchAll(/\\w+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(word => word[0]))"""


@pytest.mark.slow
@pytest.mark.parametrize("edited", [False, True])
def test_on_a_telephone_no_title_breaks_and_the_contents_lead_somewhere(finished, browser, edited):  # noqa: F811
    told = memoir(finished.narrator, finished.campaign.story, edited=edited)
    page = browser.new_page(viewport={"width": 320, "height": 600})
    page.set_content(as_html(told._replace(title="The Incomprehensibilities")))
    assert page.evaluate(BROKEN) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.click("nav a >> nth=3")
    assert page.inner_text(":target").lower() == told.contents[3][1].text.lower()
