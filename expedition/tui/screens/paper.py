"""The morning paper, set in type."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from textual.content import Content

from expedition.host.affairs import Score
from expedition.narration.paper import FrontPage
from expedition.tui.look import member_name
from expedition.tui.screens.reader import Page, Reader
from expedition.tui.typesetting import apart, centred, fit, rule, side_by_side, spaced, wrapped

_LEVELS = "▁▂▃▄▅▆▇█"
GUTTER, TWO_COLUMNS, LEDGER_WIDTH = 3, 70, 60


def paper_screen(page: FrontPage, scores: Sequence[Score] = ()) -> Reader:
    pages: list[tuple[str, Page]] = [("The paper", partial(set_in_type, page))]
    if scores:
        pages.append(("Scores", partial(_by_source, scores)))
    return Reader(pages)


def _by_source(scores: Sequence[Score], width: int) -> list[Content]:
    lines, width = [], min(width, LEDGER_WIDTH)
    most = max((abs(n) for score in scores for n in score.sources.values()), default=1)
    scale = min(1, (width - 27) / most)
    for score in scores:
        total = Content.styled(f"{score.total} Acclaim", "bold")
        lines += [Content(), apart(member_name(score.seat, score.name), total, width)]
        for source, amount in score.sources.items():
            colour = "$success" if amount > 0 else "$error"
            bar = Content.styled(f"{amount:+4} {'■' * ceil(abs(amount) * scale)}", colour)
            lines.append(fit(f"  {source}", 22) + bar)
    return lines


def set_in_type(page: FrontPage, width: int) -> list[Content]:
    def across(text: str, style: str) -> list[Content]:
        return [centred(line, width) for line in wrapped(text, width, style)]

    column = (width - GUTTER) // 2 if width >= TWO_COLUMNS else width
    left = _stories(
        [f"{page.verdict} {page.lead}", " ".join(page.plot), page.turning_point, *page.press],
        column,
    )
    right = [*_chart(page, column), Content()]
    right += _stories([page.peril.described] if page.peril else [], column)
    for name, words in page.quotations:
        right += [
            *wrapped(Content.assemble((f'"{words}"', "italic"), (f"  {name}", "$quiet")), column),
            Content(),
        ]
    left += _stories(page.obituaries, column, "IN MEMORIAM")
    for heading, texts in (
        ("IN BRIEF", page.in_brief),
        ("CORRECTIONS", page.corrections),
        ("ADVERTISEMENT", [page.advertisement]),
    ):
        min(left, right, key=len).extend(_stories(texts, column, heading))
    body, dateline = left + right, page.dateline
    if column < width:
        dateline += " · Late edition · One penny"
        right += [Content()] * (len(left) - len(right))
        body = side_by_side(left, [Content.styled(" │ ", "$rule") + line for line in right], column)
    return [
        *across(spaced(page.masthead.upper(), width), "bold $primary"),
        rule(width, Content.styled(dateline, "$quiet"), "═"),
        *(
            fit(line, width).stylize("bold $pip on $die")
            for line in across(page.headline.upper(), "")
        ),
        *across(page.subhead, "bold"),
        rule(width),
        *body,
    ]


def _stories(texts: Sequence[str], width: int, heading: str = "") -> list[Content]:
    lines = [line for text in texts if text for line in (*wrapped(text, width), Content())]
    return [rule(width, Content.styled(heading, "$quiet")), *lines] if heading and lines else lines


def _chart(page: FrontPage, width: int) -> list[Content]:
    peak = max(1, *(max(course.acclaim) for course in page.courses))
    lines, room = [Content.styled("ACCLAIM, HAZARD BY HAZARD", "$quiet")], width - 17
    for seat, course in enumerate(page.courses):
        last = len(course.acclaim) - 1
        points = (course.acclaim[round(last * step / (room - 1))] for step in range(room))
        line = "".join(_LEVELS[round(point / peak * (len(_LEVELS) - 1))] for point in points)
        score = (f"{course.acclaim[-1]:4}", "bold")
        lines.append(
            Content.assemble(
                fit(member_name(seat, course.name), 12), " ", (line, f"$seat{seat}"), score
            )
        )
    return lines
