"""The route, measured out as a map that reads from top to bottom, and so fits a telephone."""

from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from expedition.content.terms import StageKind
from expedition.engine.state import State
from expedition.narration.grammar import capital
from expedition.narration.memory import Memory

WIDTH, MARGIN, STEP, LINE = 420, 52, 84, 17
# How far across each stop stands, in turn. Its name goes on the roomier side.
_ACROSS = (120, 290, 140, 305, 105, 280)
_LETTERS_TO_A_LINE = 26


class Stop(NamedTuple):
    name: str
    kind: str  # a StageKind, or "home"
    notes: tuple[str, ...] = ()


class Pin(NamedTuple):
    kind: str
    x: int
    y: int
    on_left: bool
    lines: list[tuple[str, bool]]  # each with whether it is part of the name


class Map(NamedTuple):
    width: int
    height: int
    trail: str  # an SVG path
    pins: list[Pin]
    site: int | None  # how far down the site begins
    described: str


def stops(state: State, memory: Memory) -> list[Stop]:
    """As far as the party has come."""
    found = [Stop("The Committee's rooms", "home")]
    for at, stage in enumerate(state.stages[: state.at + 1]):
        titles = {plan.hazard.title for plan in stage.hazards}
        notes = [f"instead of {stage.not_taken}"] if stage.not_taken else []
        notes += [
            f"{state.members[deed.seat].short} fell here"
            for deed in memory.deeds
            if deed.kind == "death" and deed.title in titles
        ]
        if at == len(state.stages) - 1 and state.site:
            notes.append(f"in {state.site}")
        found.append(Stop(capital(stage.name), stage.kind, tuple(notes)))
    return found


def as_map(route: list[Stop]) -> Map:
    pins = []
    for at, stop in enumerate(route):
        x = _ACROSS[at % len(_ACROSS)]
        texts = [(stop.name, True), *((note, False) for note in stop.notes)]
        lines = [(line, bold) for text, bold in texts for line in wrap(text, _LETTERS_TO_A_LINE)]
        pins.append(Pin(stop.kind, x, MARGIN + at * STEP, x > WIDTH / 2, lines))
    bend = STEP  # the trail leaves each stop straight down, clear of its name
    curves = (f"C{a.x} {a.y + bend} {b.x} {b.y - bend} {b.x} {b.y}" for a, b in pairwise(pins))
    inside = (pin.y - STEP // 2 for pin in pins[1:] if pin.kind != StageKind.LEG)
    return Map(
        width=WIDTH,
        height=pins[-1].y + MARGIN + LINE,
        trail=" ".join((f"M{pins[0].x} {pins[0].y}", *curves)),
        pins=pins,
        site=next(inside, None),
        described=f"The route: {'; '.join(stop.name for stop in route)}.",
    )
