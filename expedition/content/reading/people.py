"""Reading rivals, ready-made members and suggested descriptors."""

from expedition.content.addresses import slug
from expedition.content.reading import values
from expedition.content.reading.entry import Cell, Entry
from expedition.content.reading.world import last_word
from expedition.content.sheets import Descriptor, Pact, Sheet, Temperament
from expedition.content.terms import Favour, Pool, Pronouns, Taste, Theme

# For a sheet that leaves a descriptor out.
_USUAL = {
    Pool.DARING: ("A Head for Trouble", (Theme.HEIGHTS, Theme.BEASTS, Theme.VILLAINS)),
    Pool.GENIUS: ("Widely Read", (Theme.LORE, Theme.MACHINES, Theme.TRAPS)),
    Pool.INSTINCT: ("A Feeling in the Bones", (Theme.WEATHER, Theme.DARKNESS, Theme.UNCANNY)),
    Pool.CHARISMA: ("Beautiful Manners", (Theme.OFFICIALDOM, Theme.CROWDS, Theme.VILLAINS)),
    Pool.GEAR: ("A Well-Packed Trunk", (Theme.WATER, Theme.HEIGHTS, Theme.DARKNESS)),
    Pool.ASSOCIATIONS: ("Letters of Introduction", (Theme.OFFICIALDOM, Theme.LORE, Theme.WATER)),
}


def read_sheet(cell: Cell) -> Sheet:
    with Entry(cell) as entry:
        name = entry.text("name")
        short = entry.text("short") or last_word(name)
        return Sheet(
            id=entry.reference("id") or slug(short),
            name=name,
            short=short,
            pronouns=entry["pronouns"].read(values.pronouns, Pronouns.THEY),
            blurb=entry.text("blurb"),
            habit=entry.text("habit"),
            desire=entry.text("desire"),
            drink=entry.text("drink"),
            taste=entry["taste"].read(values.taste, Taste.HEROICS),
            pacts=tuple(map(_pact, entry["pact"].items())),
            temperament=_temperament(entry["temperament"]),
            stats={stat: _whole(dice) for stat, dice in entry.pairs("stats", values.stat)},
            feelings={cause: _whole(by) for cause, by in entry.pairs("feelings", values.cause)},
            regard={rival: _whole(at) for rival, at in entry["regard"].pairs(values.identifier)},
            descriptors=_descriptors(dict(entry.pairs("descriptors", values.pool))),
        )


def read_suggestion(cell: Cell) -> Descriptor:
    with Entry(cell) as entry:
        if entry["pool"].value is None:
            cell.complain(f"needs a pool: one of {', '.join(Pool)}")
        return _descriptor(entry["pool"].read(values.pool, Pool.GEAR), entry)


def _descriptors(written: dict[Pool, Cell]) -> tuple[Descriptor, ...]:
    return tuple(_own_descriptor(pool, written.get(pool)) for pool in Pool)


def _own_descriptor(pool: Pool, cell: Cell | None) -> Descriptor:
    words, themes = _USUAL[pool]
    if cell is not None and isinstance(cell.value, dict):
        with Entry(cell) as entry:
            return _descriptor(pool, entry)
    return Descriptor(pool, words if cell is None else cell.read(values.text, words), themes)


def _descriptor(pool: Pool, entry: Entry) -> Descriptor:
    _, usual_themes = _USUAL[pool]
    return Descriptor(
        pool, entry.text("words"), entry["themes"].terms(values.theme) or usual_themes
    )


def _temperament(cell: Cell) -> Temperament:
    with Entry(cell) as entry:
        habits = {
            name: entry[name].read(values.number, None) for name in Temperament.__struct_fields__
        }
    return Temperament(**{name: level for name, level in habits.items() if level is not None})


def _whole(cell: Cell) -> int:
    return cell.read(values.whole, 0)


def _pact(cell: Cell) -> Pact:
    with Entry(cell) as entry:
        asks = entry.required("asks", values.favour, list(Favour))
        gives = entry.required("gives", values.favour, list(Favour))
        return Pact(
            id=entry.reference("id") or slug(f"{asks} for {gives}"),
            asks=asks,
            gives=gives,
            **{key: entry.text(key) for key in Pact.__struct_fields__[3:]},
        )
