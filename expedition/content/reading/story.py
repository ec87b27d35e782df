"""Reading things, the cast, omens, dilemmas, threads and endings."""

from typing import TypedDict

from expedition.content.addresses import slug
from expedition.content.model import ANYWHERE
from expedition.content.reading import values
from expedition.content.reading.entry import Cell, Entry
from expedition.content.story import (
    RULE_NUMBERS,
    Beat,
    Change,
    Character,
    Dilemma,
    Effects,
    Ending,
    Instead,
    Omen,
    Option,
    Passage,
    Rule,
    Thing,
    Thread,
    ThreadOutcome,
    Track,
)
from expedition.content.terms import Act, Motive, PutTo, Theme, Timing


class _SceneKeys(TypedDict):
    cast: tuple[str, ...]
    text: Passage
    effects: Effects
    hazard: str
    dilemma: str
    unresolved: str


def read_when(entry: Entry) -> str:
    """A list of conditions will do as well as one string of them."""
    return ", ".join(filter(None, entry["when"].lines()))


def read_change(cell: Cell) -> Change | None:
    if cell.value is None:
        return None
    with Entry(cell) as entry:
        return Change(
            text=entry["text"].lines(), effects=_effects(entry), because=entry.text("because")
        )


def read_thing(cell: Cell) -> Thing:
    with Entry(cell) as entry:
        name = entry.text("name")
        return Thing(
            id=entry.reference("id") or slug(name),
            name=name,
            theme=entry.required("theme", values.theme, list(Theme)),
            produce=entry["produce"].lines(),
            start=entry.flag("start"),
            owner=entry.reference("owner") or "",
            knack=entry.flag("knack"),
        )


def read_character(cell: Cell) -> Character:
    with Entry(cell) as entry:
        name = entry.text("name")
        return Character(
            id=entry.reference("id") or slug(name),
            name=name,
            about=entry.text("about"),
            introduction=entry["introduction"].lines(),
            enters=entry["enters"].read(values.act, None),
            travels=entry.flag("travels"),
            epilogue=entry["epilogue"].lines(),
            fates={
                fate: words.read(values.text, "")
                for fate, words in entry.pairs("fates", values.identifier)
            },
        )


def read_omen(cell: Cell) -> Omen:
    with Entry(cell) as entry:
        sign = entry.text("sign")
        return Omen(
            id=entry.reference("id") or slug(sign),
            sign=sign,
            strikes=entry.text("strikes"),
            passes=entry.text("passes"),
            legend=entry.reference("legend"),
        )


def read_dilemma(cell: Cell) -> Dilemma:
    with Entry(cell) as entry:
        title = entry.text("title")
        return Dilemma(
            id=entry.reference("id") or slug(title),
            title=title,
            where=entry["where"].terms(values.identifier) or (ANYWHERE,),
            timing=entry["timing"].read(values.timing, Timing.WITHIN),
            when=read_when(entry),
            grave=entry.flag("grave"),
            desire=entry.flag("desire"),
            fork=entry.flag("fork"),
            put_to=entry["put_to"].read(values.put_to, PutTo.VOTE),
            cast=entry["cast"].terms(values.identifier),
            text=entry["text"].lines(),
            question=entry.text("question"),
            options=tuple(map(_option, entry["option"].items())),
        )


def _option(cell: Cell) -> Option:
    with Entry(cell) as entry:
        label = entry.text("label")
        return Option(
            id=entry.reference("id") or slug(label),
            label=label,
            risk=entry.text("risk"),
            prize=entry.text("prize"),
            serves=entry.required("serves", values.motive, list(Motive)),
            when=read_when(entry),
            text=entry["text"].lines(),
            effects=_effects(entry),
            because=entry.text("because"),
            argument=entry.text("argument"),
        )


def read_thread(cell: Cell) -> Thread:
    with Entry(cell) as entry:
        title = entry.text("title")
        return Thread(
            id=entry.reference("id") or slug(title),
            title=title,
            plot=entry.flag("plot"),
            demo=entry.flag("demo"),
            legend=entry.reference("legend"),
            beats=tuple(map(_beat, entry["beat"].items())),
            outcomes=tuple(map(_outcome, entry["outcome"].items())),
        )


def _beat(cell: Cell) -> Beat:
    with Entry(cell) as entry:
        return Beat(
            act=entry.required("act", values.act, list(Act)),
            timing=entry["timing"].read(values.timing, Timing.WITHIN),
            instead=tuple(map(_instead, entry["instead"].items())),
            **_scene(entry),
        )


def _instead(cell: Cell) -> Instead:
    with Entry(cell) as entry:
        return Instead(when=read_when(entry), **_scene(entry))


def _scene(entry: Entry) -> _SceneKeys:
    return _SceneKeys(
        cast=entry["cast"].terms(values.identifier),
        text=entry["text"].lines(),
        effects=_effects(entry),
        hazard=entry.reference("hazard") or "",
        dilemma=entry.reference("dilemma") or "",
        unresolved=entry.text("unresolved"),
    )


def _outcome(cell: Cell) -> ThreadOutcome:
    with Entry(cell) as entry:
        return ThreadOutcome(
            id=entry.reference("id") or "",
            when=read_when(entry),
            text=entry["text"].lines(),
            effects=_effects(entry),
            summary=entry.text("summary"),
        )


def read_ending(cell: Cell) -> Ending:
    with Entry(cell) as entry:
        return Ending(
            id=entry.reference("id") or "",
            when=read_when(entry),
            text=entry["text"].lines(),
            headline=entry.text("headline"),
            lead=entry.text("lead"),
            failure=entry.flag("failure"),
            secret=entry.flag("secret"),
        )


def _effects(entry: Entry) -> Effects:
    return entry["effects"].lines()


def read_track(cell: Cell) -> Track:
    with Entry(cell) as entry:
        name = entry.text("name")
        return Track(
            id=entry.reference("id") or slug(name),
            name=name,
            start=entry["start"].read(values.whole, 0),
            limit=entry["limit"].read(values.whole, 0),
            about=entry["about"].lines(),
            spent=entry["spent"].lines(),
            moves={
                step: by.read(values.whole, 0) for step, by in entry.pairs("moves", values.step)
            },
            lines={step: told.lines() for step, told in entry.pairs("lines", values.step)},
        )


def read_rule(cell: Cell) -> Rule:
    with Entry(cell) as entry:
        return Rule(
            name=entry.text("name"),
            when=read_when(entry),
            says=entry.text("says"),
            bites=entry["bites"].lines(),
            **{number: entry[number].read(values.whole, 0) for number in RULE_NUMBERS},
        )
