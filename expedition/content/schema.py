"""A JSON Schema of a scenario file, made from the model, for an editor's completion.

It knows the usual spellings and shapes. Only `expedition check` knows what ids and slots mean.
"""

from typing import Any

from msgspec import inspect

from expedition.content.addresses import key_of
from expedition.content.cues import CUES
from expedition.content.model import FORMAT, Scenario
from expedition.content.sheets import Descriptor
from expedition.content.terms import Pool

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_SCALARS: dict[type[inspect.Type], Schema] = {
    inspect.StrType: _TEXT,
    inspect.BoolType: {"type": "boolean"},
    inspect.IntType: {"type": "integer"},
    inspect.FloatType: {"type": "number"},
}


def scenario_schema() -> Schema:
    definitions: Schema = {}
    _of(inspect.type_info(Scenario), definitions)
    top = definitions.pop(Scenario.__name__)
    top["properties"] |= {
        "format": {"type": "integer", "minimum": 1, "maximum": FORMAT},
        "order": {"type": "integer"},
    }
    definitions["Lines"] = _table(
        {name: _one_or_more(_TEXT) | {"description": cue.about} for name, cue in CUES.items()}
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A scenario for Expedition",
        **top,
        "definitions": definitions,
    }


def _of(kind: inspect.Type, definitions: Schema) -> Schema:
    match kind:
        case inspect.StructType(cls=cls, fields=fields):
            if cls.__name__ not in definitions:
                definitions[cls.__name__] = _struct(cls.__name__, fields, definitions)
            return _reference(cls.__name__)
        case inspect.VarTupleType(item_type=item):
            return _one_or_more(_of(item, definitions))
        case inspect.DictType(key_type=inspect.EnumType(cls=terms), value_type=value):
            return _table({str(term): _of(value, definitions) for term in terms})
        case inspect.DictType(value_type=value):
            return {"type": "object", "additionalProperties": _of(value, definitions)}
        case inspect.EnumType(cls=terms):
            spellings = (str(term).replace("_", gap) for term in terms for gap in " _")
            return {"enum": list(dict.fromkeys(spellings))}
        case inspect.UnionType(types=(given, _)):  # or None, which is a key left out
            return _of(given, definitions)
    return _SCALARS[type(kind)]


def _struct(name: str, fields: tuple[inspect.Field, ...], definitions: Schema) -> Schema:
    keys: Schema = {}
    for field in fields:
        shape = _written_otherwise(name, field.name) or _of(field.type, definitions)
        keys |= {key_of(field.name): shape, field.name: shape}
    if name == "Place":
        keys["arrivals"] = keys["arrival"] | {"description": "One of these is told."}
    return _table(keys)


def _written_otherwise(struct: str, field: str) -> Schema | None:
    """Where a file's shape is not the model's."""
    match struct, field:
        case "Scenario", "lines":
            return _reference("Lines")
        case "Scenario", "voices":
            return {"type": "object", "additionalProperties": _reference("Lines")}
        case "Sheet", "descriptors":
            words_or_table = {"anyOf": [_TEXT, _reference(Descriptor.__name__)]}
            return _table({str(pool): words_or_table for pool in Pool})
        case ("Hazard", "dice") | ("Scenario", "version"):
            return {"type": ["number", "string"]}
        case _, "when":
            return _one_or_more(_TEXT)
    return None


def _table(keys: Schema) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
