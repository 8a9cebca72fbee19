"""A procedure's inputs: how they are declared, and how an example gives them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from colt_leaflet.diagnostics import Problem, counted, suggest
from colt_leaflet.formulas import cards_and_dice
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.evaluate import Scope, evaluate
from colt_leaflet.formulas.operands import BOOLEAN, NUMBER, Facts, Kind, Typed
from colt_leaflet.formulas.tree import Op, names_in, walk
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Node, Text, canonical

_SIMPLE = {"number": NUMBER, "list of numbers": replace(NUMBER, is_list=True), "yes or no": BOOLEAN}
_EACH = re.compile(r"\s+for\s+each\s+(player|team)\s*$", re.IGNORECASE)
_BOUNDED = re.compile(r"\s*number\s+from\s+(.+?)(?:\s+to\s+(.+))?", re.IGNORECASE)
_SUMMED = re.compile(r"\s*sum\s+of\s+(.+)", re.IGNORECASE)
_KINDS = (
    *_SIMPLE,
    "one of ID",
    "list of ID",
    "one player",
    "number for each player",
    "number from 0 to 10",
    "sum of FACT",
    "one team",
    *cards_and_dice.INPUT_KINDS,
    "number for each team",
)


@dataclass(frozen=True)
class Input:
    """`given` is `once`, for `each` seat, or as one `seat` that makes it yes for that seat."""

    kind: Kind
    given: Literal["once", "each", "seat"]
    seat_word: str = "player"  # or `team`
    least: Op | None = None
    most: Op | None = None
    parts: tuple[int, ...] = ()  # the values that a sum is made of

    @property
    def bounds(self) -> list[Op]:
        return [op for op in (self.least, self.most) if op]

    @property
    def nothing(self) -> Any:
        """Its value for a seat when nobody gives one. A single choice has none."""
        return [] if self.kind.is_list else {"number": 0, "boolean": False}.get(self.kind.base)

    def read(self, node: Node, seats: list[dict[str, Any]], game: Game) -> list[Any]:
        """Its value for each of the seats, which hold the names that its bounds may read."""
        if self.given == "seat":
            seat = values.as_number(node, 1, len(seats))
            return [seat == number for number in range(1, len(seats) + 1)]
        scope = Scope(seats)
        if self.given == "once":
            return [self._one(node, scope, game)] * len(seats)
        nodes = values.repeated(node)
        if len(nodes) != len(seats):
            message = f"this has {len(nodes)} values, for {counted(len(seats), self.seat_word)}"
            raise Problem(node.place, "player-counts", message, "give one for each, in seat order")
        return [self._one(item, scope, game) for item in nodes]

    def _one(self, node: Node, scope: Scope, game: Game) -> Any:
        if self.kind.is_list:
            return [self._item(item, game) for item in values.repeated(node)]
        if self.parts:
            least = 0 if self.parts[0] >= 0 else -limits.NUMBER
            return sum(values.as_number(item, least) for item in values.repeated(node))
        if self.least:
            most = evaluate(self.most, scope) if self.most else limits.NUMBER
            return values.as_number(node, evaluate(self.least, scope), most)
        return self._item(node, game)

    def _item(self, node: Node, game: Game) -> Any:
        if self.kind.face:
            return cards_and_dice.read_face(node, self.kind)
        if self.kind.base != "text":
            return (
                values.as_boolean(node) if self.kind.base == "boolean" else values.as_number(node)
            )
        name = canonical(values.as_text(node))
        if name not in self.kind.entries:
            message = f"`{node}` is not one of the choices here"
            raise game.unknown(name or "-", node.place, "unknown-id", message, self.kind.entries)
        return values.EntryId(name)


def declare(text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> Input:
    """Its bounds may read facts, `players` and these names."""
    if match := re.fullmatch(r"\s*one\s+(player|team)\s*", text, re.IGNORECASE):
        return Input(BOOLEAN, "seat", match[1].lower())
    if each := _EACH.search(text):
        once = _given_once(text.rewritten(text[: each.start()]), facts, names)
        return replace(once, given="each", seat_word=each[1].lower())
    return _given_once(text, facts, names)


def part_of(text: Text, start: int, end: int) -> Text:
    """A formula within a longer text, padded so that its columns stay true."""
    return text.rewritten(" " * start + text[start:end])


def known_number(text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> Typed:
    """A formula that needs nothing from whoever keeps the score."""
    typed = compile_formula(text, facts, names)
    place = text.place_of(0, len(text))
    if typed.kind.is_list or typed.kind.base != "number":
        raise Problem(place, "formula-type", f"this is {typed.kind}, not a number", "use a number")
    _refuse_unknowns(typed.op, text)
    return typed


def _refuse_unknowns(op: Op, text: Text) -> None:
    for inner in walk(op):
        if inner.name == "unknown":
            message = f"`{inner.arguments[0]}` is `unknown`, and is needed before anyone is asked"
            raise Problem(text.place_of(0, len(text)), "needs-value", message, "give it a value")


def _given_once(text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> Input:
    words = " ".join(text.lower().split())
    if words in _SIMPLE:
        return Input(_SIMPLE[words], "once")
    if kind := cards_and_dice.input_kind(words, facts.game):
        return Input(kind, "once")
    if match := _BOUNDED.fullmatch(text):
        return _bounded(text, match, facts, names)
    if match := _SUMMED.fullmatch(text):
        return _summed(part_of(text, *match.span(1)), facts)
    match = re.fullmatch(r"(one|list) of ([\w-]+)", words)
    if match is None:
        message = f"`{text}` is not a kind of input"
        raise Problem(text.place, "unknown-value", message, suggest(words, _KINDS))
    start = text.lower().rfind(match[2])
    place = text.place_of(start, start + len(match[2]))
    children = tuple(map(str, facts.game.entry(canonical(match[2]), place).entries))
    if not children:
        message = f"`{match[2]}` has no children to choose from"
        raise Problem(place, "unknown-id", message, "put the choices under its `entries:`")
    return Input(Kind("text", match[1] == "list", entries=children), "once")


def _bounded(
    text: Text, match: re.Match[str], facts: Facts, names: Mapping[str, Kind | None]
) -> Input:
    least, *most = (
        known_number(part_of(text, *match.span(end)), facts, names).op
        for end in (1, 2)
        if match[end]
    )
    if most and not names_in(least) | names_in(most[0]):
        low, high = (evaluate(op, Scope([{}])) for op in (least, *most))
        if low > high:
            message = f"no number is from {low} to {high}"
            place = text.place_of(match.start(1), match.end(2))
            raise Problem(place, "out-of-range", message, "put the smaller first")
    return Input(NUMBER, "once", least=least, most=most[0] if most else None)


def _summed(formula: Text, facts: Facts) -> Input:
    typed = compile_formula(formula, facts, {})
    _refuse_unknowns(typed.op, formula)
    is_fixed = typed.kind.is_list and typed.kind.base == "number" and not names_in(typed.op)
    parts = tuple(sorted(set(evaluate(typed.op, Scope([{}]))))) if is_fixed else ()
    if not parts or typed.kind.currencies[1:]:
        message = "this is not a fixed list of numbers, in one currency"
        hint = "name a fact that lists what one piece can be worth, as in `sum of coin.values`"
        raise Problem(formula.place_of(0, len(formula)), "formula-type", message, hint)
    return Input(Kind("number", currencies=typed.kind.currencies), "once", parts=parts)
