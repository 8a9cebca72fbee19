"""A procedure's inputs: how they are declared, and how an example gives them."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.formulas.operands import BOOLEAN, NUMBER, Kind
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.source.nodes import Node, Text, canonical

_EACH = " for each player"
_SIMPLE = {"number": NUMBER, "list of numbers": replace(NUMBER, is_list=True), "yes or no": BOOLEAN}


@dataclass(frozen=True)
class Input:
    """`given` is `once`, for `each` player, or as one `seat` that makes it yes for that player."""

    kind: Kind
    given: Literal["once", "each", "seat"]

    def read(self, node: Node, players: int, game: Game) -> list[Any]:
        """Its value for each seat."""
        if self.given == "seat":
            seat = values.as_number(node, 1, players)
            return [seat == number for number in range(1, players + 1)]
        if self.given == "once":
            return [self._one(node, game)] * players
        nodes = values.repeated(node)
        if len(nodes) != players:
            message = f"this has {len(nodes)} values, for {players} players"
            raise Problem(node.place, "player-counts", message, "give one for each, in seat order")
        return [self._one(item, game) for item in nodes]

    def _one(self, node: Node, game: Game) -> Any:
        if self.kind.is_list:
            return [self._item(item, game) for item in values.repeated(node)]
        return self._item(node, game)

    def _item(self, node: Node, game: Game) -> Any:
        if self.kind.base != "text":
            return (
                values.as_boolean(node) if self.kind.base == "boolean" else values.as_number(node)
            )
        name = canonical(values.as_text(node))
        if name not in self.kind.entries:
            message = f"`{node}` is not one of the choices here"
            raise game.unknown(name or "-", node.place, "unknown-id", message, self.kind.entries)
        return values.EntryId(name)


def declare(text: Text, game: Game) -> Input:
    words = " ".join(text.lower().split())
    if words == "one player":
        return Input(BOOLEAN, "seat")
    is_for_each, words = words.endswith(_EACH), words.removesuffix(_EACH)
    given: Literal["once", "each"] = "each" if is_for_each else "once"
    if words in _SIMPLE:
        return Input(_SIMPLE[words], given)
    match = re.fullmatch(r"(one|list) of ([\w-]+)", words)
    if match is None:
        kinds = [*_SIMPLE, "one of ID", "list of ID", "one player", f"number{_EACH}"]
        message = f"`{text}` is not a kind of input"
        raise Problem(text.place, "unknown-value", message, suggest(words, kinds))
    start = text.lower().rfind(match[2], 0, -len(_EACH) if is_for_each else None)
    place = text.place_of(start, start + len(match[2]))
    children = tuple(map(str, game.entry(canonical(match[2]), place).entries))
    if not children:
        message = f"`{match[2]}` has no children to choose from"
        raise Problem(place, "unknown-id", message, "put the choices under its `entries:`")
    return Input(Kind("text", match[1] == "list", entries=children), given)
