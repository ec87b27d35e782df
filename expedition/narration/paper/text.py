"""The front page as sentences, without what its reader has only just sat through."""

from expedition.narration.paper.page import Course, FrontPage, Quotation


def as_paragraphs(page: FrontPage) -> list[str]:
    paragraphs = [
        f"From {page.masthead}: {page.headline}",
        page.subhead,
        f"{page.verdict} {page.lead}",
        " ".join(page.plot),
        *(f'{name} is quoted: "{words}"' for name, words in _from_the_tales(page)),
        *(f"Obituary. {obituary}" for obituary in page.obituaries),
        " ".join(("Corrections.", *page.corrections)) if page.corrections else "",
        page.advertisement and f"Advertisement. {page.advertisement}",
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def _from_the_tales(page: FrontPage) -> list[Quotation]:
    return [each for each in page.quotations if each.words not in page.statements]


def describe_course(course: Course) -> str:
    acclaim = course.acclaim
    halfway, peak = acclaim[len(acclaim) // 2], max(acclaim)
    fall = f", rose as high as {peak}," if peak > max(halfway, acclaim[-1]) else ""
    return f"{course.name} had {halfway} at halfway{fall} and ended on {acclaim[-1]}."
