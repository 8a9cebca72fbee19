"""Prose in; its plain stretches, `[[links]]` and `{{ look-ups }}` out, each knowing its place."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from colt_leaflet.diagnostics import Place, Problem, Report, suggest
from colt_leaflet.source.nodes import Text, canonical

FILTERS = ("words", "capital", "plural", "icons", "min", "max", "sum", "count")
_OPENING = re.compile(r"\\(\{\{|\[\[)|\{\{|\[\[")
_REST = {
    "{{": re.compile(r"([^{}]{0,300})\}\}"),
    "[[": re.compile(r"([^\[\]]{0,300})\]\]"),
}
_FILTER = re.compile(r"\s*(\w+)\s*(?:\(([^()]*)\))?\s*")


@dataclass(frozen=True)
class Reference:
    text: Text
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
        return "{{ " + " | ".join([".".join(self.path), *sums]) + " }}"


class Plain(NamedTuple):
    text: str
    start: int


def scan(text: Text, report: Report) -> list[Plain | Link | Lookup]:
    parts: list[Plain | Link | Lookup] = []
    position = 0
    while opening := _OPENING.search(text, position):
        parts.append(Plain(text[position : opening.start()], position))
        position = opening.end()
        if opening[1]:
            parts.append(Plain(opening[1], opening.start(1)))
            continue
        rest = _REST[opening[0]].match(text, position)
        with report.catching():
            if rest is None:
                closing = "}}" if opening[0] == "{{" else "]]"
                hint = f"close it with `{closing}`, or write `\\{opening[0]}` to print it"
                place = text.place_of(*opening.span())
                raise Problem(place, "open-reference", f"this `{opening[0]}` is left open", hint)
            position = rest.end()
            parts.append((_lookup if opening[0] == "{{" else _link)(text, rest))
    return [*parts, Plain(text[position:], position)]


def references(text: Text) -> list[Link | Lookup]:
    """The well-formed references alone."""
    return [part for part in scan(text, Report()) if not isinstance(part, Plain)]


def _split(text: Text, match: re.Match[str]) -> tuple[int, int, str, list[str]]:
    # In a Markdown table, authors are used to writing `\|`.
    first, *rest = re.split(r"\\?\|", match[1])
    start = match.start() + len(first) - len(first.lstrip())
    if not first.strip():
        place = text.place_of(match.start() - 2, match.end())
        raise Problem(place, "bad-reference", "this names nothing", "put an id or a fact inside")
    return start, start + len(first.strip()), " ".join(first.split()), rest


def _link(text: Text, match: re.Match[str]) -> Link:
    start, end, target, rest = _split(text, match)
    label = " ".join("|".join(rest).split(" ")).strip()
    if "{{" in label:
        hint = "put the `{{ … }}` before or after the link"
        place = text.place_of(start, end)
        raise Problem(place, "bad-reference", "a link's words cannot hold a look-up", hint)
    return Link(text, start, end, canonical(target).replace(" ", "-"), label)


def _lookup(text: Text, match: re.Match[str]) -> Lookup:
    start, end, path, rest = _split(text, match)
    filters = []
    for typed in rest:
        parsed = _FILTER.fullmatch(typed)
        name = parsed[1].lower() if parsed else typed.strip()
        arguments = tuple(map(str.strip, parsed[2].split(","))) if parsed and parsed[2] else ()
        if name not in FILTERS or (name == "plural") != bool(arguments):
            offset = text.find(typed, end)
            place = text.place_of(offset, offset + len(typed))
            hint = "write it as `plural(card, cards)`" if "plural" in name else ""
            message = f"`{typed.strip()}` is not a way to show a value"
            raise Problem(place, "bad-reference", message, hint or suggest(name, FILTERS))
        filters.append(Filter(name, arguments))
    return Lookup(text, start, end, tuple(map(canonical, path.split("."))), tuple(filters))
