"""Reading hazards and set pieces."""

from expedition.content.addresses import slug
from expedition.content.model import ANYWHERE, Hazard, SetPiece
from expedition.content.reading import values
from expedition.content.reading.entry import Cell, Entry


def read_hazard(cell: Cell) -> Hazard:
    with Entry(cell) as entry:
        where = entry["where"].terms(values.identifier) or (ANYWHERE,)
        return _hazard(entry, where, entry.reference("legend"))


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
        )


def _part(cell: Cell) -> Hazard:
    with Entry(cell) as entry:
        return _hazard(entry, (ANYWHERE,), legend=None)


def _hazard(entry: Entry, where: tuple[str, ...], legend: str | None) -> Hazard:
    title = entry.text("title")
    return Hazard(
        id=entry.reference("id") or slug(title),
        title=title,
        where=where,
        legend=legend,
        themes=entry["themes"].terms(values.theme),
        apt=entry["apt"].terms(values.stat),
        absurd=entry["absurd"].terms(values.stat),
        dice=entry["dice"].read(values.dice, None),
        frame=entry["frame"].lines(),
        complications=entry["complications"].lines(),
        lacked=entry["lacked"].lines(),
        escape=entry.text("escape"),
        look=entry.text("look"),
        sign=entry.text("sign"),
        dark=entry.flag("dark"),
        foul=entry.flag("foul"),
        radiant=entry.flag("radiant"),
        ways={stat: way.read(values.text, "") for stat, way in entry.pairs("ways", values.stat)},
        feats={stat: feats.lines() for stat, feats in entry.pairs("feats", values.stat)},
    )
