"""The shape of a stored format, and what in the present code would misread a file of that shape.

msgspec passes over a field that it does not know and fills a missing one with its default, so a
renamed field would lose its data in silence. Classes may be renamed freely: only what is stored
is compared.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as types

Schema = dict[str, Any]


def schema_of(roots: dict[str, Any]) -> Schema:
    shapes: dict[str, Any] = {}
    described = {name: _describe(types.type_info(kind), shapes) for name, kind in roots.items()}
    return {"roots": described, "shapes": shapes}


def _describe(kind: types.Type, shapes: dict[str, Any]) -> Any:
    """A plain type's name, the name of a shape, or a list that begins with a kind of container."""
    match kind:
        case types.Metadata():
            return _describe(kind.type, shapes)
        case types.StructType() | types.NamedTupleType() | types.EnumType():
            name = f"{kind.cls.__module__.removeprefix('expedition.')}.{kind.cls.__name__}"
            if name not in shapes:
                shapes[name] = {}
                shapes[name] = _shape(kind, shapes)
            return name
        case types.UnionType():
            return ["either", *(_describe(each, shapes) for each in kind.types)]
        case types.CollectionType():
            return ["list", _describe(kind.item_type, shapes)]
        case types.TupleType():
            return ["row", *(_describe(each, shapes) for each in kind.item_types)]
        case types.DictType():
            return ["map", _describe(kind.key_type, shapes), _describe(kind.value_type, shapes)]
        case types.LiteralType():
            return ["either", *(repr(value) for value in kind.values)]
    return type(kind).__name__.removesuffix("Type").lower()


def _shape(kind: Any, shapes: dict[str, Any]) -> dict[str, Any]:
    if isinstance(kind, types.EnumType):
        return {"values": {member.name: member.value for member in kind.cls}}
    fields = {}
    for field in kind.fields:
        fields[field.encode_name] = {"type": _describe(field.type, shapes)}
        if not field.required:
            made = field.default_factory
            default = field.default if made is msgspec.NODEFAULT else made()
            # A struct's own fields pin what it defaults to.
            plain = {} if isinstance(default, msgspec.Struct) else default
            fields[field.encode_name]["default"] = json.loads(msgspec.json.encode(plain))
    return {"by place" if getattr(kind, "array_like", True) else "by name": fields}


def losses(pinned: Schema, present: Schema) -> list[str]:
    """A sentence for each thing that the pinned format may hold and the code would not read."""
    comparison = _Comparison(pinned["shapes"], present["shapes"])
    return [
        loss
        for name, old in pinned["roots"].items()
        for loss in comparison.of(old, present["roots"].get(name), name)
    ]


class _Comparison:
    def __init__(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        self._old, self._new = old, new
        self._compared: set[tuple[str, str]] = set()

    def of(self, old: Any, new: Any, at: str) -> Iterator[str]:
        for was in _alternatives(old):
            sort = _sort(was, self._old)
            now = next(
                (each for each in _alternatives(new) if _sort(each, self._new) == sort), None
            )
            if now is None:
                yield f"{at} can no longer be {was}"
            elif isinstance(was, list):
                for old_part, new_part in zip(was[1:], now[1:], strict=True):
                    yield from self.of(old_part, new_part, at)
            elif was in self._old and (was, now) not in self._compared:
                self._compared.add((was, now))
                yield from self._of_shapes(sort, self._old[was][sort], self._new[now][sort], at)

    def _of_shapes(self, sort: str, old: Schema, new: Schema, at: str) -> Iterator[str]:
        if sort == "values":
            for name, value in old.items():
                if value not in new.values() or new.get(name, value) != value:
                    yield f"{at} no longer reads {value!r} as it did"
            return
        if sort == "by place" and list(new)[: len(old)] != list(old):
            yield f"{at} has its fields in another order"
        for name, field in old.items():
            if name not in new:
                yield f"{at}.{name} is gone"
                continue
            if "default" in field and field["default"] != new[name].get("default", ...):
                yield f"{at}.{name} has another default"
            yield from self.of(field["type"], new[name]["type"], f"{at}.{name}")
        for name, field in new.items():
            if name not in old and "default" not in field:
                yield f"{at}.{name} is new, and has no default"


def _alternatives(kind: Any) -> list[Any]:
    return kind[1:] if isinstance(kind, list) and kind[0] == "either" else [kind]


def _sort(kind: Any, shapes: dict[str, Any]) -> str:
    if isinstance(kind, list):
        return f"{kind[0]} of {len(kind) - 1}"
    return next(iter(shapes[kind])) if kind in shapes else str(kind)


def read(path: Path) -> Schema:
    return json.loads(path.read_text(encoding="utf-8"))


def write(path: Path, schema: Schema) -> None:
    """One field to a line, so that a change reads well in a diff."""
    shapes = []
    for name, shape in sorted(schema["shapes"].items()):
        ((sort, fields),) = shape.items()
        lines = ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in fields.items())
        shapes.append(f'"{name}": {{"{sort}": {{\n{lines}\n}}}}')
    roots, listed = json.dumps(schema["roots"]), ",\n".join(shapes)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'{{"roots": {roots}, "shapes": {{\n{listed}\n}}}}\n', encoding="utf-8")
