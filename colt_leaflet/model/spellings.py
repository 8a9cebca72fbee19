"""JSON Schema for what the loader takes, which is more than the one spelling that it suggests."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

Schema: TypeAlias = dict[str, Any]

# To the loader these are all text, whatever an editor's YAML makes of `no`, `007` or `null`.
SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
BLANK: Schema = {"enum": [None, ""]}
NO_KEYS: Schema = {"enum": [None, "", []]}


def pattern(words: Iterable[str]) -> str:
    """Any of the words, in any letter case, and with hyphens or underscores."""
    spelt = ("".join(map(_letter, word)) for word in words)
    return f"^({'|'.join(spelt)})$"


def one_of(*words: str, also: Iterable[object] = ()) -> Schema:
    return {
        "anyOf": [{"enum": [*words, *also]}, {"type": "string", "pattern": pattern(words)}, BLANK]
    }


def with_keys(keys: Mapping[str, Schema], required: Iterable[str], pointer: str) -> Schema:
    """A mapping with only these keys. `pointer` is where in the whole schema it will stand."""
    schema: Schema = {
        "properties": dict(keys),
        "patternProperties": {
            pattern([key]): {"$ref": f"{pointer}/properties/{key}"} for key in keys
        },
        "additionalProperties": False,
    }
    needs = [{"anyOf": [{"required": [key]}, has_any([key])]} for key in required]
    return schema | ({"type": "object", "allOf": needs} if needs else or_no_keys())


def or_no_keys() -> Schema:
    """The type of a mapping that may be left blank."""
    return {"anyOf": [{"type": "object"}, NO_KEYS]}


def has_any(keys: Iterable[str]) -> Schema:
    return {"not": {"propertyNames": {"not": {"pattern": pattern(keys)}}}}


def _letter(letter: str) -> str:
    return "[-_]" if letter in "-_" else f"[{letter}{letter.upper()}]"
