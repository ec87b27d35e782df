"""Laying a thread out: a row for each beat, joined by lines as wide as they are travelled."""

from collections.abc import Iterator
from typing import NamedTuple

from expedition.authoring.survey import Survey
from expedition.authoring.traces import Key, beat_key
from expedition.content.story import Thread

WIDTH, MARGIN = 860, 110
BOX_HEIGHT, ROW_HEIGHT, GAP, WIDEST_BOX = 42, 84, 12, 250
WIDEST_LINE = 26
LETTER_WIDTH = 6.4


class Box(NamedTuple):
    x: float
    y: float
    width: float
    kind: str  # beat, option or outcome
    label: str
    full_label: str
    share: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2


class Link(NamedTuple):
    start: Box
    end: Box
    share: float

    @property
    def path(self) -> str:
        top, bottom = self.start.y + BOX_HEIGHT, self.end.y
        half, start, end = (top + bottom) / 2, self.start.middle, self.end.middle
        return f"M{start:.0f} {top} C{start:.0f} {half} {end:.0f} {half} {end:.0f} {bottom}"

    @property
    def width(self) -> float:
        return round(max(1, WIDEST_LINE * self.share), 1)


class Diagram(NamedTuple):
    title: str
    games: int
    height: int
    captions: list[tuple[int, str]]  # each row's, with its top
    boxes: list[Box]
    links: list[Link]


class _Row(NamedTuple):
    caption: str
    kind: str
    labels: dict[Key, str]


def diagram_of(thread: Thread, survey: Survey) -> Diagram:
    games = survey.usual["thread", thread.id]
    rows = list(_rows(thread, survey))
    boxes: dict[Key, Box] = {}
    for depth, row in enumerate(rows):
        pitch = (WIDTH - MARGIN) / len(row.labels)
        width = max(GAP, min(WIDEST_BOX, pitch - GAP))
        for place, (key, label) in enumerate(row.labels.items()):
            x = MARGIN + pitch * place + (pitch - width) / 2
            share = _times(key, survey) / max(1, games)
            short = _cut(label, int(width / LETTER_WIDTH) - 1)
            boxes[key] = Box(round(x), depth * ROW_HEIGHT + 1, width, row.kind, short, label, share)
    links = [
        Link(boxes[start], boxes[end], count / games)
        for (start, end), count in survey.turns.items()
        if start in boxes and end in boxes
    ]
    captions = [(depth * ROW_HEIGHT, row.caption) for depth, row in enumerate(rows)]
    height = (len(rows) - 1) * ROW_HEIGHT + BOX_HEIGHT + 2
    return Diagram(thread.title, games, height, captions, list(boxes.values()), links)


def _cut(label: str, letters: int) -> str:
    return label if len(label) <= letters else f"{label[: max(1, letters - 1)]}…"


def _times(key: Key, survey: Survey) -> int:
    """An option is counted within its beat, since another thread may put the same dilemma."""
    return survey.usual[key] or sum(n for (_, end), n in survey.turns.items() if end == key)


def _rows(thread: Thread, survey: Survey) -> Iterator[_Row]:
    dilemmas = {dilemma.id: dilemma for dilemma in survey.scenario.dilemmas}
    for number, beat in enumerate(thread.beats, 1):
        key = beat_key(thread.id, number, None)
        versions = {beat_key(thread.id, number, n): v.when for n, v in enumerate(beat.instead)}
        plain = "otherwise" if versions else beat.hazard or beat.dilemma or beat.unresolved
        yield _Row(f"{number}. {beat.act}", "beat", versions | {key: plain or "a scene"})
        put = [dilemmas[scene.dilemma] for scene in (*beat.instead, beat) if scene.dilemma]
        options = {(*key, "option", d.id, o.id): o.label for d in put for o in d.options}
        if options:
            yield _Row("the choice", "option", options)
    outcomes: dict[Key, str] = {("outcome", thread.id, o.id): o.id for o in thread.outcomes}
    yield _Row("outcome", "outcome", outcomes)
