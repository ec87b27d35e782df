"""Reading legends, places, passage tables and curios."""

import re

from expedition.content.addresses import slug
from expedition.content.model import Curio, Legend, Place, Row, Table
from expedition.content.reading import values
from expedition.content.reading.entry import Cell, Entry
from expedition.content.reading.story import read_ending, read_when
from expedition.content.terms import Ability, Reach, StageKind, Theme, Victim

_ROUTE_TABLE, _SITE_TABLE = "overland", "caves"
_SITE_NAME = "the Nameless Ruin"


def read_legend(cell: Cell) -> Legend:
    with Entry(cell) as entry:
        title = entry.text("title")
        return Legend(
            id=entry.reference("id") or slug(title),
            title=title,
            prize=entry.text("prize") or _mid_sentence(title),
            names=entry["names"].lines() or (_SITE_NAME,),
            rumour=entry.text("rumour"),
            found=entry.text("found"),
            headline=entry.text("headline"),
            endings=tuple(map(read_ending, entry["ending"].items())),
        )


def read_place(cell: Cell) -> Place:
    with Entry(cell) as entry:
        name = entry.text("name")
        kind = entry["kind"].read(values.place_kind, StageKind.LEG)
        usual_table = _ROUTE_TABLE if kind is StageKind.LEG else _SITE_TABLE
        return Place(
            id=entry.reference("id") or slug(name),
            name=name,
            short=entry.text("short") or last_word(name),
            kind=kind,
            table=entry.reference("table") or usual_table,
            reach=entry["reach"].read(values.reach, Reach.ANY),
            pitch=entry.text("pitch"),
            arrival=entry["arrival"].lines(),
            difficulty=entry["difficulty"].read(values.whole, None),
            encounters=entry.flag("encounters"),
            when=read_when(entry),
            effects=entry["effects"].lines(),
        )


def read_table(cell: Cell) -> Table:
    with Entry(cell) as entry:
        return Table(
            id=entry.reference("id") or "",
            clean=entry["clean"].lines(),
            rows=tuple(_row(row) for row in entry["row"].items()),
        )


def _row(cell: Cell) -> Row:
    with Entry(cell) as entry:
        ability = entry["ability"].read(values.ability, None)
        if entry["ability"].value is None:
            cell.complain(f"needs an ability: one of {', '.join(Ability)}")
        if ability is None:  # CON only stands in, and must not be blamed on the author
            cell.log.excuse(cell.spot.at("ability"))
            cell.log.excuse(cell.spot.at("effects"))
        return Row(
            ability=ability or Ability.CON,
            effects=entry["effects"].terms(values.effect),
            who=entry["who"].read(values.victim, Victim.LEADER),
            manners=entry["manners"].lines(),
            text=entry["text"].lines(),
        )


def read_curio(cell: Cell) -> Curio:
    with Entry(cell) as entry:
        name = entry.text("name")
        return Curio(
            id=entry.reference("id") or slug(name),
            name=name,
            row=entry["row"].read(values.ability, Ability.STR),
            legend=entry.reference("legend"),
            found=entry.text("found"),
            theme=entry["theme"].read(values.theme, Theme.LORE),
            produce=entry["produce"].lines(),
        )


def last_word(name: str) -> str:
    word = name.rpartition(" ")[2]
    return word[:1].upper() + word[1:]


def _mid_sentence(title: str) -> str:
    return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), title)
