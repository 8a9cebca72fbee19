"""A scalar is text until something needs it as a number, an amount, yes or no, or a list."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias
from urllib.parse import urlsplit

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical, listed
from colt_leaflet.source.numerals import SYMBOLS as SYMBOLS
from colt_leaflet.source.numerals import Figure

DIGITS = r"(?!0)\d{1,3}(?:[,\xa0\u202f]\d{3})+(?!\d)|\d+"
_NUMBER = re.compile(rf"([-+−]?)([{SYMBOLS}]?)\s?({DIGITS})\s?([{SYMBOLS}]?)")
_FRACTION = re.compile(rf"[-+−]?[{SYMBOLS}]?\s?\d*[.,]\d+\s?[{SYMBOLS}%]?")
_PLAYERS = re.compile(r"(\d{1,3})(?:\s*(?:[-–]|to)\s*(\d{1,3})|(\+))?(\s*players?)?", re.IGNORECASE)
_BEST_WITH = re.compile(r"(?:, | ?\()best(?: with| at| for|:)? ")
_COUNTED = "one two three four five six seven eight nine ten eleven twelve"
_IN_DIGITS = {word: str(number) for number, word in enumerate(_COUNTED.split(), 1)}
_REPEAT = re.compile(r"(\d{1,9}) +(\S+)")
WHOLE_NUMBERS = "count in a smaller unit, such as halves; write thousands with no mark, as `1250`"
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True)
class Amount:
    """The last two are how its author typed it: `$1,250` and `+$5`."""

    number: int
    symbol: str
    is_grouped: bool = field(default=False, compare=False)
    has_plus: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        return f"{'-' * (self.number < 0)}{self.symbol}{abs(self.number)}"


@dataclass(frozen=True)
class Phrase:
    """Some of the tool's own words, to be said in the reader's language.

    `notation` is how an author writes the same thing under `expect`.
    """

    key: str
    parts: Mapping[str, "Value"] = field(default_factory=dict)
    notation: str = ""


class EntryId(str):
    """A reference to an entry, which is shown as its name. Any other string is just its words."""


Value: TypeAlias = bool | int | str | EntryId | Amount | Phrase | tuple["Value", ...]


def is_unknown(node: object) -> bool:
    return isinstance(node, str) and node.strip().lower() == "unknown"


def parse_number(text: str) -> int | Amount | None:
    if isinstance(text, Figure):
        sign = re.search(f"[{SYMBOLS}]", text)
        if text.whole is None or sign is None:
            return text.whole
        return Amount(text.whole, sign[0], bool(re.search(r"\d\D\d{3}", text)), text[0] == "+")
    match = _NUMBER.fullmatch(text.strip()) if len(text) < 40 else None
    if match is None or (match[2] and match[4]):
        return None
    number = int(re.sub(r"\D", "", match[3])) * (-1 if match[1] in ("-", "−") else 1)
    symbol = match[2] or match[4]
    return Amount(number, symbol, not match[3].isdigit(), match[1] == "+") if symbol else number


def parse_amount(text: str) -> Amount | None:
    """Only one that says no more than its number and symbol, unlike a workbook's `$5.00`."""
    number = parse_number(text)
    if not isinstance(number, Amount):
        return None
    bare = re.sub(rf"[\s,.+{SYMBOLS}]", "", text).replace("−", "-")
    return None if isinstance(text, Figure) and bare != str(number.number) else number


def is_fraction(text: str) -> bool:
    if isinstance(text, Figure):
        return text.whole is None
    return parse_number(text) is None and _FRACTION.fullmatch(text.strip()) is not None


def parse_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(text.strip().lower())


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and len(url) < 1000


def magnitude(value: int | Amount) -> int:
    return value.number if isinstance(value, Amount) else value


def expected(node: Node, what: str, hint: str) -> Problem:
    found = "keys and values" if isinstance(node, Pairs) else "a list"
    if isinstance(node, Text):
        found = f"`{node.strip().splitlines()[0][:40]}`" if node.strip() else "nothing"
    return Problem(node.place, "wrong-type", f"expected {what}, but found {found}", hint)


def as_text(node: Node) -> Text:
    if isinstance(node, Text):
        return node
    raise expected(node, "one value", "write it on one line, in quotes if it has `:` or `[`")


def as_pairs(node: Node, hint: str = "") -> Pairs:
    if isinstance(node, Pairs):
        return node
    if not node:
        return Pairs(node.span)
    hint = hint or "write one `key: value` per line, indented, with no `-`"
    raise expected(node, "keys and values", hint)


def as_number(node: Node, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    value = parse_number(node) if isinstance(node, Text) else None
    if value is None:
        is_near = isinstance(node, Text) and is_fraction(node)
        hint = WHOLE_NUMBERS if is_near else "write digits, such as `3` or `$500`"
        raise expected(node, "a whole number", hint)
    if not least <= magnitude(value) <= most:
        bound = f"at least {least:,}" if magnitude(value) < least else f"at most {most:,}"
        raise Problem(node.place, "out-of-range", f"`{node}` makes no sense here", f"use {bound}")
    return magnitude(value)


def as_boolean(node: Node) -> bool:
    value = parse_boolean(node) if isinstance(node, Text) else None
    if value is None:
        raise expected(node, "`yes` or `no`", "write `yes` or `no`")
    return value


def as_choice(node: Node, choices: tuple[str, ...], what: str) -> str:
    name = canonical(as_text(node))
    if name not in choices:
        raise Problem(
            node.place, "unknown-value", f"`{node}` is not {what}", suggest(name, choices)
        )
    return name


class PlayerCounts(tuple[int, ...]):
    """In rising order, perhaps with gaps."""

    best: tuple[int, ...] = ()  # those that the author recommends

    @property
    def gaps(self) -> list[int]:
        return [count for count in range(self[0], self[-1]) if count not in self]


def as_players(node: Node) -> PlayerCounts:
    words = (_IN_DIGITS.get(word, word) for word in re.split(r"(\W+)", as_text(node).lower()))
    stated, *advice = _BEST_WITH.split(" ".join("".join(words).split()), maxsplit=1)
    counts = PlayerCounts(_counts(stated))
    counts.best = _counts(advice[0].removesuffix(")")) if advice else ()
    if not counts or (advice and not counts.best) or not set(counts.best) <= set(counts):
        hint = f"write `4`, `2-6`, `2+`, `4 or 6` or `2-4 (best with 3)`, up to {limits.PLAYERS}"
        raise expected(node, "a number of players", hint)
    return counts


def _counts(typed: str) -> tuple[int, ...]:
    """None, if any part of it is not a count or a range of them."""
    found = set[int]()
    for part in re.split(",? or |,", typed.replace(" or more", "+").replace("—", "-")):
        if not (match := _PLAYERS.fullmatch(part.strip())):
            return ()
        least, most = int(match[1]), int(match[2] or (limits.PLAYERS if match[3] else match[1]))
        if not 1 <= least <= most <= limits.PLAYERS:
            return ()
        found.update(range(least, most + 1))
    return tuple(sorted(found))


def names_players(key: str) -> bool:
    return bool((match := _PLAYERS.fullmatch(key.strip())) and match[4])


def by_players(node: Node) -> dict[range, Node] | None:
    """The cases of a fact that depends on the player count."""
    if isinstance(node, Pairs) and node and all(map(names_players, node)):
        cases = ((as_players(key), value) for key, value in node.items())
        return {range(counts[0], counts[-1] + 1): value for counts, value in cases}
    return None


def for_players(node: Node, players: int) -> Node:
    for counts, value in (by_players(node) or {}).items():
        if players in counts:
            return value
    if by_players(node):
        raise no_case_for(players, node)
    return node


def no_case_for(players: int, fact: Node) -> Problem:
    message = f"nothing is given for {players} players"
    return Problem(fact.place, "player-counts", message, f"add `{players} players:`")


def repeated(node: Node | None) -> list[Node]:
    """A list's items, with `2 grain` written out as `grain, grain`."""
    items: list[Node] = []
    for item in listed(node):
        match = _REPEAT.fullmatch(item) if isinstance(item, Text) else None
        if match and (parse_number(match[0]) is not None or match[2].isdigit()):
            match = None
        count = int(match[1]) if match else 1
        if len(items) + count > limits.LIST_ITEMS:
            raise limits.exceeded(item.place, "items in a list", limits.LIST_ITEMS, "use fewer")
        items += [as_text(item).rewritten(match[2]) if match else item] * count
    return items
