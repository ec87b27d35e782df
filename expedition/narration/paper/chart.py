"""The chart of Acclaim: drawn in characters, or measured out for an SVG."""

from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from expedition.narration.paper.page import FrontPage, Peril

MARKS = "ABCDE"  # by seat
SHARED_MARK = "*"
TEXT_ROWS, TEXT_COLUMNS = 12, 66
GRID_LINES = 5
LABEL_HEIGHT, LETTER_WIDTH = 17, 7.5


def _step(page: FrontPage, most_steps: int) -> tuple[int, int]:
    """A round step, and the multiple of it that clears every course."""
    peak = max(1, *(max(course.acclaim) for course in page.courses))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5))
    step = next(step for step in steps if step * most_steps >= peak)
    return step, ceil(peak / step) * step


def in_characters(page: FrontPage) -> list[str]:
    step, top = _step(page, TEXT_ROWS)
    points = len(page.courses[0].acclaim)
    width = max(1, TEXT_COLUMNS // points)
    rows = []
    for level in range(top, -1, -step):
        cells = [_cell(page, point, level, step).ljust(width) for point in range(points)]
        rows.append(f"{level:>4} | {''.join(cells)}".rstrip())
    axis = ["-"] * (points * width)
    for number, milestone in enumerate(page.milestones, 1):
        axis[milestone.start * width] = str(number)[-1]
    return [*rows, f"     +-{''.join(axis)}"]


def _cell(page: FrontPage, point: int, level: int, step: int) -> str:
    here = [
        mark
        for mark, course in zip(MARKS, page.courses, strict=False)
        if (course.acclaim[point] + step // 2) // step * step == level
    ]
    return SHARED_MARK if len(here) > 1 else "".join(here)


class Frame(NamedTuple):
    width: int = 640
    height: int = 290
    left: int = 30
    right: int = 600
    top: int = 12
    bottom: int = 262


class Trace(NamedTuple):
    seat: int
    points: str
    end: tuple[float, float]
    label_y: float


class Band(NamedTuple):
    name: str
    left: float
    right: float


class Drawing(NamedTuple):
    frame: Frame
    levels: list[tuple[int, float]]  # Acclaim, and its height
    bands: list[Band]  # one a stage
    traces: list[Trace]


def as_drawing(page: FrontPage) -> Drawing:
    frame, last = Frame(), len(page.courses[0].acclaim) - 1
    step, top = _step(page, GRID_LINES)

    def x(point: int) -> float:
        return round(frame.left + (frame.right - frame.left) * point / last, 1)

    def y(acclaim: int) -> float:
        return round(frame.bottom - (frame.bottom - frame.top) * acclaim / top, 1)

    ends = [y(course.acclaim[-1]) for _, course in page.standings]
    traces = [
        Trace(
            seat,
            " ".join(f"{x(point)},{y(acclaim)}" for point, acclaim in enumerate(course.acclaim)),
            (x(last), end),
            label_y,
        )
        for (seat, course), end, label_y in zip(
            page.standings, ends, _spread(ends, frame.bottom), strict=True
        )
    ]
    edges = pairwise([*(x(milestone.start) for milestone in page.milestones), x(last)])
    bands = [
        Band(_fitted(milestone.short, right - left), left, right)
        for milestone, (left, right) in zip(page.milestones, edges, strict=True)
    ]
    return Drawing(frame, [(level, y(level)) for level in range(0, top + 1, step)], bands, traces)


class Gauge(NamedTuple):
    """The peril's course, sinking toward its limit, under the same stages as the Acclaim."""

    points: list[tuple[float, float, int]]  # each with its value
    floor: int = 84
    height: int = 108


def as_gauge(peril: Peril, drawing: Drawing) -> Gauge:
    start, top, floor = peril.values[0], 24, Gauge([]).floor
    edges = [drawing.frame.left, *(band.right for band in drawing.bands)]
    values = [*peril.values[: len(edges) - 1], peril.values[-1]]
    return Gauge(
        [
            (x, round(top + (floor - top) * (value - start) / (peril.limit - start), 1), value)
            for x, value in zip(edges, values, strict=False)
        ]
    )


def _fitted(name: str, width: float) -> str:
    room = int(width / LETTER_WIDTH)
    return name if len(name) <= room else f"{name[: room - 1]}." if room > 1 else ""


def _spread(heights: list[float], bottom: float) -> list[float]:
    """Labels, topmost first, moved just far enough apart to be read."""
    spread = list(heights)
    for index in range(1, len(spread)):
        spread[index] = max(spread[index], spread[index - 1] + LABEL_HEIGHT)
    return [min(at, bottom - LABEL_HEIGHT * below) for below, at in enumerate(spread[::-1])][::-1]
