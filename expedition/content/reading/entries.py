"""Reading any entry by the fields of its class in the model.

A field's type says how it is read. The tables here hold only what its type can't say.
"""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache, partial
from typing import Any, TypeVar

from msgspec import Struct, inspect

from expedition.content.addresses import key_of, slug
from expedition.content.effects import from_format_2
from expedition.content.model import Curio, Hazard, Legend, Place, Row
from expedition.content.reading import values
from expedition.content.reading.cells import Cell, Entry, Reader
from expedition.content.sheets import Descriptor, Pact, Sheet
from expedition.content.story import Track
from expedition.content.terms import PLACE_KINDS, STATS, Ability, Pool, StageKind, Theme

S = TypeVar("S", bound=Struct)
Given = dict[str, Any]  # by field
ReadKey = Callable[[Entry, str], Any]  # None if the key is left out, or can't be read

_IDS = ("id", "legend", "after", "owner", "table", "hazard", "dilemma", "where", "cast")
_ID_SOURCES = ("title", "name", "label", "sign")  # the first of these that an entry has
_DEALING = ("where", "legend", "when", "after", "always", "first", "once", "spare")
_SCALARS: dict[type[inspect.Type], Reader[Any]] = {
    inspect.StrType: values.text,
    inspect.BoolType: values.flag,
    inspect.IntType: values.whole,
    inspect.FloatType: values.number,
}
_SPECIAL: dict[tuple[type[Struct], str], Reader[Any]] = {
    (Hazard, "dice"): values.dice,
    (Place, "kind"): values.Term("kind", PLACE_KINDS),
    (Descriptor, "pool"): values.Term("pool", list(Pool)),
    (Track, "id"): values.fact,
}
_USUAL_DESCRIPTORS = {
    Pool.DARING: ("A Head for Trouble", (Theme.HEIGHTS, Theme.BEASTS, Theme.VILLAINS)),
    Pool.GENIUS: ("Widely Read", (Theme.LORE, Theme.MACHINES, Theme.TRAPS)),
    Pool.INSTINCT: ("A Feeling in the Bones", (Theme.WEATHER, Theme.DARKNESS, Theme.UNCANNY)),
    Pool.CHARISMA: ("Beautiful Manners", (Theme.OFFICIALDOM, Theme.CROWDS, Theme.VILLAINS)),
    Pool.GEAR: ("A Well-Packed Trunk", (Theme.WATER, Theme.HEIGHTS, Theme.DARKNESS)),
    Pool.ASSOCIATIONS: ("Letters of Introduction", (Theme.OFFICIALDOM, Theme.LORE, Theme.WATER)),
}


def read_entry(cls: type[S], cell: Cell, *, without: tuple[str, ...] = (), **known: Any) -> S:
    """What can't be read is logged, and something stands in for it so that checking can go on."""
    given = dict(known)
    with Entry(cell) as entry:
        for name, key, read in _keys(cls):
            if (
                name not in without
                and name not in known
                and (value := read(entry, key)) is not None
            ):
                given[name] = value
        given = _defaults(cls, given, entry) | given
        for name, reader, blank in _required(cls):
            if name not in given:
                given[name] = entry.stand_in(name, reader) if blank is None else blank
    return cls(**given)


def _defaults(cls: type[Struct], given: Given, entry: Entry) -> Given:
    """For keys left out, what depends on the other keys or is not the model's own default."""
    name = next((given[key] for key in _ID_SOURCES if key in given), "")
    made: Given = {"id": slug(name)} if "id" in cls.__struct_fields__ else {}
    if cls is Legend:
        prize = re.sub(r"^(The|An?) ", lambda article: article[0].lower(), name)
        made |= {"prize": prize, "names": ("the Nameless Ruin",)}
    elif cls is Place:
        on_route = given.get("kind", StageKind.LEG) is StageKind.LEG
        made |= {"short": _last_word(name), "table": "overland" if on_route else "caves"}
        _warn_of_alternatives(entry["arrival"])
    elif cls is Curio:
        made |= {"row": Ability.STR}
    elif cls is Sheet:
        made |= {"short": _last_word(name), "id": slug(given.get("short", _last_word(name)))}
    elif cls is Descriptor:
        made |= {"themes": _USUAL_DESCRIPTORS[given.get("pool", Pool.GEAR)][1]}
    elif cls is Pact:
        made |= {"id": slug(f"{given.get('asks')} for {given.get('gives')}")}
    elif cls is Row and "ability" not in given:  # CON stands in, and takes no effects
        entry.excuse("effects")
    return made


def _last_word(name: str) -> str:
    word = name.rpartition(" ")[2]
    return word[:1].upper() + word[1:]


def _warn_of_alternatives(cell: Cell) -> None:
    """A list under `arrival` looks like a passage, of which every paragraph is told."""
    if cell.log.format >= 3 and len(cell.items()) > 1 and cell.spot.address[-1] == "arrival":
        message = "only one of these is told: call them `arrivals`, or join them into one"
        cell.log.warn(cell.spot, message)


@cache
def fields_of(cls: type[Struct]) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(cls)
    assert isinstance(info, inspect.StructType)
    return info.fields


@cache
def _keys(cls: type[Struct]) -> list[tuple[str, str, ReadKey]]:
    """Each field, its key and its reader. Tables come last, as `Entry.pairs` asks."""
    fields = sorted(fields_of(cls), key=lambda field: isinstance(field.type, inspect.DictType))
    keys = []
    for field in fields:
        name = field.name
        if name == "descriptors":
            continue
        match field.type:
            case inspect.VarTupleType(item_type=inspect.StructType()):
                key = key_of(name)
            case _:
                key = name
        keys.append((name, key, _key_reader(cls, name, field.type)))
    return keys + [("descriptors", "descriptors", _descriptors)] * (cls is Sheet)


@cache
def _required(cls: type[Struct]) -> list[tuple[str, Reader[Any], object]]:
    """Each with its reader, and its blank if it has one: the checks say what a blank lacks."""
    blanks = {inspect.StrType: "", inspect.VarTupleType: (), inspect.DictType: {}}
    return [
        (field.name, _value_reader(cls, field.name, field.type), blanks.get(type(field.type)))
        for field in fields_of(cls)
        if field.required
    ]


def _key_reader(cls: type[Struct], name: str, kind: inspect.Type) -> ReadKey:
    if isinstance(kind, inspect.DictType):
        by_id = isinstance(kind.key_type, inspect.StrType)
        read_key = values.identifier if by_id else _value_reader(cls, name, kind.key_type)
        read = _cell_reader(cls, name, kind.value_type)
        return lambda entry, key: {
            each: value
            for each, cell in entry.pairs(key, read_key)
            if (value := read(cell)) is not None
        }
    read = _cell_reader(cls, name, kind)

    def read_if_given(entry: Entry, key: str) -> Any:
        value = None if entry[key].value is None else read(entry[key])
        return None if value in ("", ()) else value

    return read_if_given


def _cell_reader(cls: type[Struct], name: str, kind: inspect.Type) -> Callable[[Cell], Any]:
    match kind:
        case _ if name == "when":  # a list of conditions will do as well as one string of them
            return lambda cell: ", ".join(filter(None, cell.lines()))
        case inspect.UnionType(types=(given, _)):  # or None, which is a key left out
            return _cell_reader(cls, name, given)
        case inspect.StructType(cls=inner):
            return partial(read_entry, inner)
        case inspect.VarTupleType(item_type=inspect.StructType(cls=inner)):
            read = partial(read_entry, inner, without=_DEALING if name == "parts" else ())
            return lambda cell: tuple(map(read, cell.items()))
        case inspect.VarTupleType(item_type=inspect.StrType()) if name not in _IDS:
            return _effects if name == "effects" else Cell.lines
        case inspect.VarTupleType(item_type=item):
            return partial(Cell.terms, reader=_value_reader(cls, name, item))
    return partial(Cell.read, reader=_value_reader(cls, name, kind), default=None)


def _value_reader(cls: type[Struct], name: str, kind: inspect.Type) -> Reader[Any]:
    if (cls, name) in _SPECIAL:
        return _SPECIAL[cls, name]
    if isinstance(kind, inspect.EnumType) and issubclass(kind.cls, StrEnum):
        return values.Term("stat", STATS) if kind.cls is Pool else values.Term.of(kind.cls)
    return values.identifier if name in _IDS else _SCALARS.get(type(kind), values.text)


def _effects(cell: Cell) -> tuple[str, ...]:
    return cell.lines() if cell.log.format >= 3 else tuple(map(from_format_2, cell.lines()))


def _descriptors(entry: Entry, key: str) -> tuple[Descriptor, ...]:
    """A sheet's are a table by pool, each of words alone or of words and themes."""
    written = dict(entry.pairs(key, _SPECIAL[Descriptor, "pool"]))

    def descriptor(pool: Pool, words: str, themes: tuple[Theme, ...]) -> Descriptor:
        if (cell := written.get(pool)) is None:
            return Descriptor(pool, words, themes)
        if isinstance(cell.value, dict):
            return read_entry(Descriptor, cell, pool=pool)
        return Descriptor(pool, cell.read(values.text, words), themes)

    return tuple(descriptor(pool, *usual) for pool, usual in _USUAL_DESCRIPTORS.items())
