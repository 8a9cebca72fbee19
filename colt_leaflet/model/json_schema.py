"""Writes the game format as the JSON Schema that editors check a file against."""

import ast
import inspect
from itertools import pairwise

from colt_leaflet.model import spellings
from colt_leaflet.model.overlay import PLACING_KEYS, VARIANT_KEYS
from colt_leaflet.model.records import Record
from colt_leaflet.model.schema import Example, Rulebook
from colt_leaflet.source.origins import CHAPTERS, FROM_KEYS

# No record has this key: its file is read, and takes its place, before any is made.
_FROM = {
    "description": "A spreadsheet with a row for each child, or a Markdown file.",
    "anyOf": [{"type": ["string", "null"]}, {"$ref": "#/$defs/From"}],
}


def json_schema() -> spellings.Schema:
    """One schema for every YAML file of a game. A variant's is known by its keys."""
    game = Rulebook.model_json_schema()
    for kind in Record.__subclasses__():
        if record := game if kind is Rulebook else game["$defs"].get(kind.__name__):
            _describe(record["properties"], kind)
    for name, record in game["$defs"].items():
        keys = record["properties"]
        required = [key for key in record.pop("required", []) if key in keys]
        keys |= {"color": keys["colour"]} if "colour" in keys else {}
        keys |= {"from": _FROM} if name == "Entry" else {}
        for key, says in PLACING_KEYS.items() if name in ("Entry", "Example") else ():
            keys[key] = spellings.SCALAR | {"description": says}
        del record["type"]
        record |= spellings.with_keys(keys, required, f"#/$defs/{name}")
    example = game["$defs"]["Example"]
    excused = spellings.has_any(Example.needs_nothing_with)
    example["anyOf"] = [excused, {"allOf": example.pop("allOf")}]
    game["$defs"]["From"] = _from_schema()
    children = game["$defs"]["Entry"]["properties"]["entries"]
    for entries in (children, *(game["properties"][key] for key in CHAPTERS)):
        # Among entries, it may also be one's id.
        either = {"anyOf": [*_FROM["anyOf"], {"$ref": "#/$defs/Entry"}]}
        entries["patternProperties"] = {spellings.pattern(["from"]): either}
    # No key is required, since the title is in only one of a folder's files.
    top = spellings.with_keys(game["properties"], [], "#")
    only_these = {"patternProperties": dict.fromkeys(top["patternProperties"], True)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "colt-leaflet game",
        "description": game["description"],
        "$defs": game["$defs"],
        **top,
        "additionalProperties": True,
        "if": spellings.has_any(key for key in VARIANT_KEYS if key not in game["properties"]),
        "then": _variant_schema(),
        "else": only_these | {"additionalProperties": False},
    }


def _describe(keys: spellings.Schema, kind: type[Record]) -> None:
    """From the docstring under each. Pydantic would read those at the start of every command."""
    for key, below in pairwise(ast.walk(ast.parse(inspect.getsource(kind)))):
        match key, below:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(says))):
                described = keys[name] | {"description": inspect.cleandoc(says)}
                keys[name] = dict(sorted(described.items()))


def _from_schema() -> spellings.Schema:
    keys = {key: spellings.SCALAR | {"description": says} for key, says in FROM_KEYS.items()}
    keys["color"] = keys["colour"]
    return spellings.with_keys(keys, ["file"], "#/$defs/From")


def _variant_schema() -> spellings.Schema:
    def section(name: str) -> spellings.Schema:
        return {"$ref": f"#/properties/{name}"}

    sections = ("examples", "procedures", "boards")
    parents = {spellings.pattern([name]): section(name) for name in sections}
    parents[rf"\.{spellings.pattern(['can'])[1:]}"] = {"$ref": "#/$defs/Entry/properties/can"}
    parents[spellings.pattern(["facts"]).replace("^", r"(^|\.)")] = section("facts")
    values = {
        "name": section("title"),
        "summary": spellings.SCALAR,
        "icon": spellings.SCALAR,
        "colour": spellings.SCALAR,
        "players": section("players"),
        "open_to": section("players"),
        "needs": section("phone"),
        "excludes": section("phone"),
        "about": section("phone"),
        "change": section("facts"),
        "append": section("facts"),
        "add": spellings.or_no_keys()
        | {"patternProperties": parents, "additionalProperties": section("rules")},
        "remove": section("phone"),
    }
    keys = {key: values[key] | {"description": says} for key, says in VARIANT_KEYS.items()}
    keys["color"] = keys["colour"]
    return {"title": "colt-leaflet variant", **spellings.with_keys(keys, ["name"], "#/then")}
