"""Finds the `[[links]]` and `{{ look-ups }}` in prose, each with its place."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from colt_leaflet.diagnostics import Place, Report, suggest
from colt_leaflet.model.address import Address
from colt_leaflet.source.nodes import Text, canonical
from colt_leaflet.source.readers.mermaid import without_chart_syntax

FILTERS = ("words", "capital", "plural", "icons", "min", "max", "sum", "count", "table")
PIN = re.compile(r"(?<![\\{])\{ *at *=[^{}]{0,80}\}", re.IGNORECASE)  # an item's place on a picture
REFERENCE = re.compile(r"\{\{[^{}]{0,300}\}\}|\[\[[^\[\]]{0,300}\]\]")
_OPENING = re.compile(r"\\(\{\{|\[\[)|\{\{|\[\[")
_REST = {
    "{{": re.compile(r"([^{}]{0,300})\}\}"),
    "[[": re.compile(r"([^\[\]]{0,300})\]\]"),
}
_FILTER = re.compile(r"\s*(\w+)\s*(?:\(([^()]*)\))?\s*")


@dataclass(frozen=True)
class Reference:
    """`start` and `end` span the name inside it; `whole` spans its brackets too."""

    text: Text
    whole: tuple[int, int]
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.text.place_of(self.start, self.end)


@dataclass(frozen=True)
class Link(Reference):
    target: str
    label: str

    @property
    def signature(self) -> str:
        return f"[[{self.target}]]"


class Filter(NamedTuple):
    name: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Lookup(Reference):
    path: tuple[str, ...]
    filters: tuple[Filter, ...]

    @property
    def signature(self) -> str:
        """What it says, whatever the grammar round it."""
        sums = [step.name for step in self.filters if step.name not in FILTERS[:3]]
        name = re.sub(r" ?([()]) ?", r"\1", ".".join(self.path))
        return "{{ " + " | ".join([name, *sums]) + " }}"


class Plain(NamedTuple):
    text: str
    start: int


class _IllFormed(Exception):
    """Its span, code, message and hint. Finding the place is slow, and may not be needed."""


def scan(text: Text, report: Report | None) -> list[Plain | Link | Lookup]:
    """With no `report`, whatever is ill formed is passed over."""
    parts: list[Plain | Link | Lookup] = []
    position, words = 0, without_chart_syntax(text)
    while opening := _OPENING.search(words, position):
        parts.append(Plain(text[position : opening.start()], position))
        position = opening.end()
        if opening[1]:
            parts.append(Plain(opening[1], opening.start(1)))
            continue
        rest = _REST[opening[0]].match(words, position)
        position = rest.end() if rest else position
        try:
            if rest is None:
                closing = "}}" if opening[0] == "{{" else "]]"
                hint = f"close it with `{closing}`, or write `\\{opening[0]}` to print it"
                message = f"this `{opening[0]}` is left open"
                raise _IllFormed(opening.span(), "open-reference", message, hint)
            parts.append((_lookup if opening[0] == "{{" else _link)(text, rest))
        except _IllFormed as slip:
            if report is not None and not report.is_full:
                span, *said = slip.args
                report.error(text.place_of(*span), *said)
    return [*parts, Plain(text[position:], position)]


def references(text: Text) -> list[Link | Lookup]:
    """The well-formed references alone."""
    parts = scan(text, None) if "{{" in text or "[[" in text else ()
    return [part for part in parts if not isinstance(part, Plain)]


def _whole(rest: re.Match[str]) -> tuple[int, int]:
    return rest.start() - 2, rest.end()


def _split(match: re.Match[str]) -> tuple[int, int, str, list[str]]:
    # In a Markdown table, authors are used to writing `\|`.
    first, *rest = re.split(r"\\?\|", match[1])
    start = match.start() + len(first) - len(first.lstrip())
    if not first.strip():
        raise _IllFormed(
            _whole(match), "bad-reference", "this names nothing", "put an id or a fact inside"
        )
    return start, start + len(first.strip()), " ".join(first.split()), rest


def _link(text: Text, match: re.Match[str]) -> Link:
    start, end, target, rest = _split(match)
    label = " ".join("|".join(rest).split(" ")).strip()
    if "{{" in label:
        hint = "put the `{{ … }}` before or after the link"
        raise _IllFormed(
            (start, end), "bad-reference", "a link's words cannot hold a look-up", hint
        )
    return Link(text, _whole(match), start, end, canonical(target).replace(" ", "-"), label)


def _lookup(text: Text, match: re.Match[str]) -> Lookup:
    start, end, path, rest = _split(match)
    if not all(names := Address.typed(path).names):
        hint = "write it as `gem.value`, with a name on each side of the dot"
        raise _IllFormed((start, end), "bad-reference", f"`{path}` is not complete", hint)
    filters = []
    for typed in rest:
        parsed = _FILTER.fullmatch(typed)
        name = parsed[1].lower() if parsed else typed.strip()
        arguments = tuple(map(str.strip, parsed[2].split(","))) if parsed and parsed[2] else ()
        if name not in FILTERS or (name == "plural") != bool(arguments):
            offset = text.find(typed, end)
            span = offset, offset + len(typed)
            hint = "write it as `plural(card, cards)`" if "plural" in name else ""
            message = f"`{typed.strip()}` is not a way to show a value"
            raise _IllFormed(span, "bad-reference", message, hint or suggest(name, FILTERS))
        filters.append(Filter(name, arguments))
    return Lookup(text, _whole(match), start, end, names, tuple(filters))
