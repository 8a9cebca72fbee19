"""Text, lists and mappings that remember where they were written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Self, TypeAlias

from colt_leaflet.diagnostics import Place, Problem


@dataclass(frozen=True, eq=False)
class Source:
    """One file's lines. `variant` is the id of the variant that the file defines, if any."""

    name: str
    lines: tuple[str, ...]
    variant: str = ""

    def place(self, line: int, column: int, width: int | None = None) -> Place:
        """The place at a line and column counted from 0; by default, to the end of the line."""
        line = min(line, len(self.lines) - 1)
        excerpt = self.lines[line]
        room = len(excerpt) - column
        return Place(self.name, line + 1, column + 1, max(1, min(width or room, room)), excerpt)


@dataclass(frozen=True, slots=True)
class Span:
    source: Source
    line: int
    column: int
    last_line: int


def canonical(name: str) -> str:
    """Keys and ids are alike in any letter case, and with hyphens or underscores."""
    return name.strip().lower().replace("_", "-")


class Text(str):
    """A scalar, exactly as typed. `style` is YAML's: empty, a quote, `|` or `>`."""

    span: Span
    style: str

    def __new__(cls, value: str, span: Span, style: str = "") -> Self:
        text = super().__new__(cls, value)
        text.span, text.style = span, style
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    @property
    def place(self) -> Place:
        span = self.span
        quotes = 2 if self.style in ("'", '"') else 0
        return span.source.place(span.line, span.column, len(self) + quotes)

    @property
    def spelling(self) -> str:
        """A key that was made `canonical`, with the underscores that its author typed."""
        typed = self.span.source.lines[self.span.line][self.span.column :][: len(self)]
        return typed.lower() if canonical(typed) == self else str(self)

    def rewritten(self, value: str) -> "Text":
        return Text(value, self.span, self.style)

    def place_of(self, start: int, end: int) -> Place:
        """Where `self[start:end]` stands in the file, whatever YAML did to the white space."""
        words = self[start:end].split()
        if not words:
            return self.place
        pattern = re.compile(r"\s+".join(map(re.escape, words)))
        earlier = sum(1 for match in pattern.finditer(self) if match.start() < start)
        span, block = self.span, self.style in ("|", ">")
        first, column = (span.line + 1, 0) if block else (span.line, span.column)
        raw = "\n".join(span.source.lines[first : span.last_line + 1])
        for match in islice(pattern.finditer(raw, column), earlier, earlier + 1):
            line = first + raw.count("\n", 0, match.start())
            column = match.start() - raw.rfind("\n", 0, match.start()) - 1
            return span.source.place(line, column, len(match[0]))
        return self.place


class Items(list["Node"]):
    def __init__(self, span: Span, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.span = span

    @property
    def place(self) -> Place:
        return self.span.source.place(self.span.line, self.span.column)


class Pairs(dict[Text, "Node"]):
    """A mapping with its keys as typed. `put` keeps the index that `key` and `find` use."""

    def __init__(self, span: Span, pairs: Iterable[tuple[Text, "Node"]] = ()) -> None:
        super().__init__()
        self.span = span
        self._keys: dict[str, Text] = {}
        for key, value in pairs:
            self.put(key, value)

    @property
    def place(self) -> Place:
        return self.span.source.place(self.span.line, self.span.column)

    def put(self, key: Text, value: "Node") -> None:
        self[self._keys.setdefault(canonical(key), key)] = value

    def key(self, name: str) -> Text | None:
        return self._keys.get(canonical(name))

    def find(self, name: str) -> "Node | None":
        key = self.key(name)
        return None if key is None else self[key]

    def pairs(self, name: str) -> "Pairs":
        """The mapping under a key; an empty one where there is none."""
        found = self.find(name)
        return found if isinstance(found, Pairs) else Pairs(self.span)


Node: TypeAlias = Text | Items | Pairs


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Text) and not node.strip())


def listed(node: Node | None) -> list[Node]:
    """One item is accepted wherever a list is."""
    if node is None or is_blank(node):
        return []
    return list(node) if isinstance(node, Items) else [node]


def duplicate(key: Text, first: Text) -> Problem:
    message = f"`{key}` is defined twice; the first is at {first.place}"
    hint = "rename one, or delete one"
    if canonical(key) in ("q", "a", "rule", "when"):
        hint = "start each item of the list with a dash, as in `- q:` or `- rule:`"
    return Problem(key.place, "duplicate", message, hint)
