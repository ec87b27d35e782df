"""Reading hazards and set pieces."""

from msgspec.structs import replace

from expedition.content.addresses import slug
from expedition.content.model import ANYWHERE, Hazard, SetPiece, Version
from expedition.content.reading import values
from expedition.content.reading.entry import Cell, Entry
from expedition.content.reading.story import read_change, read_when
from expedition.content.terms import Timing


def read_hazard(cell: Cell) -> Hazard:
    with Entry(cell) as entry:
        dealing = {
            "where": entry["where"].terms(values.identifier) or (ANYWHERE,),
            "legend": entry.reference("legend"),
            "when": read_when(entry),
            "after": entry.reference("after") or "",
            **{key: entry.flag(key) for key in ("always", "first", "once", "spare")},
        }
        return replace(_hazard(entry), **dealing)


def read_set_piece(cell: Cell) -> SetPiece:
    with Entry(cell) as entry:
        title = entry.text("title")
        return SetPiece(
            id=entry.reference("id") or slug(title),
            title=title,
            legend=entry.reference("legend"),
            frame=entry.text("frame"),
            hook=entry.text("hook"),
            ending=entry.text("ending"),
            out_of_time=entry.text("out_of_time"),
            stymied=entry.text("stymied"),
            parts=tuple(_part(part) for part in entry["part"].items()),
            versions=tuple(_version(version) for version in entry["version"].items()),
        )


def _version(cell: Cell) -> Version:
    with Entry(cell) as entry:
        title = entry.text("title")
        return Version(
            id=entry.reference("id") or slug(title),
            when=read_when(entry),
            title=title,
            frame=entry.text("frame"),
            hook=entry.text("hook"),
            ending=entry.text("ending"),
            out_of_time=entry.text("out_of_time"),
            stymied=entry.text("stymied"),
            parts=tuple(_part(part) for part in entry["part"].items()),
        )


def _part(cell: Cell) -> Hazard:
    with Entry(cell) as entry:
        return _hazard(entry)


def _hazard(entry: Entry) -> Hazard:
    title = entry.text("title")
    return Hazard(
        id=entry.reference("id") or slug(title),
        title=title,
        themes=entry["themes"].terms(values.theme),
        apt=entry["apt"].terms(values.stat),
        absurd=entry["absurd"].terms(values.stat),
        dice=entry["dice"].read(values.dice, None),
        frame=entry["frame"].lines(),
        complications=entry["complications"].lines(),
        clincher=entry.text("clincher"),
        lacked=entry["lacked"].lines(),
        escape=entry.text("escape"),
        look=entry.text("look"),
        sign=entry.text("sign"),
        dark=entry.flag("dark"),
        foul=entry.flag("foul"),
        radiant=entry.flag("radiant"),
        grave=entry.flag("grave"),
        timing=entry["timing"].read(values.timing, Timing.WITHIN),
        cast=entry["cast"].terms(values.identifier),
        embellishments=entry["embellishments"].lines(),
        won=entry["won"].lines(),
        failed=entry["failed"].lines(),
        death=entry.text("death"),
        gain=read_change(entry["gain"]),
        cost=read_change(entry["cost"]),
        ways={stat: way.read(values.text, "") for stat, way in entry.pairs("ways", values.stat)},
        feats={stat: feats.lines() for stat, feats in entry.pairs("feats", values.stat)},
    )
