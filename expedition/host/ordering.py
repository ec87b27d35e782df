"""The order of a campaign's mappings, which JSON does not promise and a tool may have sorted."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, structs

from expedition.content.terms import Pool
from expedition.engine.state import State
from expedition.engine.terms import Supply


class Ordering(Struct):
    """Stored beside the campaign's own fields: the keys of each mapping that play fills."""

    order: dict[str, list[str]] = {}


def order_of(state: State) -> dict[str, list[str]]:
    return {name: list(map(str, mapping)) for name, mapping in _filled_in_play(state)}


def restore_order(state: State, order: dict[str, list[str]]) -> None:
    _arrange(state.supplies, Supply)
    for member in state.members:
        for by_pool in (member.pools, member.descriptors, member.uses, member.full_uses):
            _arrange(by_pool, Pool)
    for sheet in state.setup.sheets:
        _arrange(sheet.stats, Pool)
    for name, mapping in _filled_in_play(state):
        _arrange(mapping, order.get(name, ()))


def _filled_in_play(state: State) -> Iterator[tuple[str, dict[Any, Any]]]:
    for part in (state, state.story, state.story.dilemma):
        if part is not None:
            fields = structs.asdict(part).items()
            yield from ((name, value) for name, value in fields if isinstance(value, dict))


def _arrange(mapping: dict[Any, Any], keys: Iterable[str]) -> None:
    places = {str(key): place for place, key in enumerate(keys)}
    for key in sorted(mapping, key=lambda key: places.get(str(key), len(places))):
        mapping[key] = mapping.pop(key)
