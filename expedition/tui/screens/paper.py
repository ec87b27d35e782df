"""The morning paper, set in type."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from expedition.narration.paper import FrontPage
from expedition.tui.look import member_name
from expedition.tui.screens.reader import Reader
from expedition.tui.widgets.canvas import centred, fit, rule, side_by_side, wrapped

_LEVELS = "▁▂▃▄▅▆▇█"
GUTTER = 3


def paper_screen(page: FrontPage) -> Reader:
    return Reader([("The next morning", partial(set_in_type, page))])


def set_in_type(page: FrontPage, width: int) -> list[Content]:
    def across(text: str, style: str) -> list[Content]:
        return [centred(line, width) for line in wrapped(text, width, style)]

    column = (width - GUTTER) // 2
    left = _stories([f"{page.verdict} {page.lead}", page.turning_point, *page.press], column)
    right = [*_chart(page, column), Content()]
    for name, words in page.quotations:
        right += [
            *wrapped(Content.assemble((f'"{words}"', "italic"), (f"  {name}", "$quiet")), column),
            Content(),
        ]
    left += _stories(page.obituaries, column, "IN MEMORIAM")
    for heading, texts in (("IN BRIEF", page.in_brief), ("ADVERTISEMENT", [page.advertisement])):
        min(left, right, key=len).extend(_stories(texts, column, heading))
    right += [Content()] * (len(left) - len(right))
    return [
        *across(" ".join(page.masthead.upper()), "bold $primary"),
        rule(width, Content.styled(f"{page.dateline} · Late edition · One penny", "$quiet"), "═"),
        *(
            fit(line, width).stylize("bold $pip on $die")
            for line in across(page.headline.upper(), "")
        ),
        *across(page.subhead, "bold"),
        rule(width),
        *side_by_side(left, [Content.styled(" │ ", "$rule") + line for line in right], column),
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
