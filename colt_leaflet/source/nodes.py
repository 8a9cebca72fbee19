"""A file's lines; and text, lists and mappings that remember where in them they were written."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple, Self, TypeAlias

from colt_leaflet.diagnostics import Place, Problem, Report


class _Typed(NamedTuple):
    """A line as it stands in the file, and where in it each column of the line as read falls."""

    line: str
    columns: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Source:
    """One file's lines. `variant` is the id of the variant that the file defines, if any."""

    name: str
    lines: tuple[str, ...]
    variant: str = ""
    folder: str = ""  # where it lies in the game's folder, if not at the top
    is_markdown: bool = False  # was its prose written for a Markdown file?
    spaced_ends: frozenset[int] = frozenset()  # the lines that ended in two spaces
    _typed: Mapping[int, _Typed] = field(default_factory=dict)

    def place(self, line: int, column: int, width: int | None = None) -> Place:
        """The place at a line and column counted from 0; by default, to the end of the line."""
        line = min(line, len(self.lines) - 1)
        excerpt = self.lines[line]
        end = min(column + width, len(excerpt)) if width else len(excerpt)
        if typed := self._typed.get(line):
            excerpt, column, end = typed.line, typed.columns[min(column, end)], typed.columns[end]
        return Place(self.name, line + 1, column + 1, max(1, end - column), excerpt)

    def replaced(self, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> "Source":
        """With each match in a line replaced. Places still count the columns of the file."""
        lines, typed = list(self.lines), dict(self._typed)
        for number, line in enumerate(self.lines):
            if not pattern.search(line):
                continue
            before = typed.get(number) or _Typed(line, tuple(range(len(line) + 1)))
            pieces, columns, done = [], list[int](), 0
            for match in pattern.finditer(line):
                new, start, end = by(match), match.start(), match.end()
                pieces += [line[done:start], new]
                columns += before.columns[done:start]
                columns += (before.columns[min(start + n, end - 1)] for n in range(len(new)))
                done = end
            lines[number] = "".join(pieces) + line[done:]
            typed[number] = _Typed(before.line, (*columns, *before.columns[done:]))
        return replace(self, lines=tuple(lines), _typed=typed)


@dataclass(frozen=True, slots=True)
class Span:
    """A node's origin, counted from 0. This one is for text that stands in its file as it reads.

    A reader whose syntax has habits of its own gives its nodes a subclass, and only these
    methods are asked about them.
    """

    source: Source
    line: int
    column: int
    last_line: int

    def place(self, length: int | None = None) -> Place:
        """Of a text of this length; by default, to the end of the line."""
        return self.source.place(self.line, self.column, length)

    def place_in(self, text: str, start: int, end: int) -> Place | None:
        """Of `text[start:end]`, whatever the reader did to the white space."""
        words = text[start:end].split()
        if not words:
            return None
        pattern = re.compile(r"\s+".join(map(re.escape, words)))
        earlier = sum(1 for match in pattern.finditer(text) if match.start() < start)
        raw = "\n".join(self.source.lines[self.line : self.last_line + 1])
        for match in islice(pattern.finditer(raw, self.column), earlier, earlier + 1):
            line = self.line + raw.count("\n", 0, match.start())
            column = match.start() - raw.rfind("\n", 0, match.start()) - 1
            return self.source.place(line, column, len(match[0]))
        return None

    def lines(self) -> Iterator[tuple[str, int]]:
        """The `file` and `line` of every place within it."""
        return ((self.source.name, line + 1) for line in range(self.line, self.last_line + 1))

    def spelling(self, key: str) -> str:
        typed = self.source.lines[self.line][self.column :][: len(key)]
        return typed.lower() if canonical(typed) == key else str(key)

    def as_prose(self, node: "Node", key: str, report: Report) -> "Text":
        """The node that came from here, now that it is known to be meant as prose."""
        if isinstance(node, Text):
            return node
        raise Problem(node.place, "wrong-type", f"`{key}` holds prose", "write one text")

    @property
    def reads_html(self) -> bool:
        """In its prose, do simple tags such as `<b>` mean what they do on GitHub?"""
        return self.source.is_markdown

    def check_for_keys(self, text: "Text", keys: Sequence[str], report: Report) -> None:
        """Warn of what the syntax did to the text, such as letting one of these keys slip in."""


def canonical(name: str) -> str:
    """Keys and ids are alike in any letter case, and with hyphens or underscores."""
    return name.strip().lower().replace("_", "-")


def id_from(words: str) -> str:
    """Their letters and digits, in any script, with hyphens between. It may be empty."""
    kept = [" "]
    for character in re.sub("['’]", "", words[:200]).lower():
        kind = unicodedata.category(character)
        is_accent = kind in ("Mn", "Mc") and kept[-1] != " " and character != "\ufe0f"
        kept.append(character if kind[0] == "L" or kind in ("Nd", "Nl") or is_accent else " ")
    return "-".join("".join(kept).split())


def title_from(stem: str) -> str:
    """`crazy_eights` is "Crazy eights"."""
    words = re.sub(r"[-_\s]+", " ", stem).strip() or stem
    return words[:1].upper() + words[1:]


class Text(str):
    """A scalar, exactly as typed. If it `is_explained`, it is blank for a reason already given."""

    span: Span
    is_explained: bool

    def __new__(cls, value: str, span: Span, is_explained: bool = False) -> Self:
        text = super().__new__(cls, value)
        text.span, text.is_explained = span, is_explained
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    @property
    def place(self) -> Place:
        return self.span.place(len(self))

    @property
    def spelling(self) -> str:
        """A key that was made `canonical`, with the underscores that its author typed."""
        return self.span.spelling(self)

    def rewritten(self, value: str) -> "Text":
        return Text(value, self.span, self.is_explained)

    def place_of(self, start: int, end: int) -> Place:
        """Where `self[start:end]` stands in the file."""
        return self.span.place_in(self, start, end) or self.place


class Items(list["Node"]):
    def __init__(self, span: Span, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.span = span

    @property
    def place(self) -> Place:
        return self.span.place()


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
        return self.span.place()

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


def is_explained(node: Node | None) -> bool:
    return isinstance(node, Text) and node.is_explained


def texts_in(node: Node) -> Iterator[Text]:
    """Keys as well as values, at any depth."""
    if isinstance(node, Text):
        yield node
    else:
        for child in (*node, *node.values()) if isinstance(node, Pairs) else node:
            yield from texts_in(child)


def scalars(node: Node) -> Iterator[Text]:
    """Only values, at any depth."""
    if isinstance(node, Text):
        yield node
    else:
        for child in node.values() if isinstance(node, Pairs) else node:
            yield from scalars(child)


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
