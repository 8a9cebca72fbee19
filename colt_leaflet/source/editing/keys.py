"""Sets or removes one key in YAML, by the places of its nodes."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, takewhile
from textwrap import indent
from typing import TypeAlias

from colt_leaflet.source.nodes import Node, Pairs, Text, canonical

# Nothing, in place of a value, removes its key.
Value: TypeAlias = str | Sequence["Value"] | Mapping[str, "Value"]

_QUOTED = r""""(?:\\.|[^"\\])*"|'(?:''|[^'])*'"""
_IN_BRACKETS = re.compile(rf"(?s)(?<![\w.])(?:{_QUOTED})|(?<=\s)#[^\n]*|[][{{}}]")
_COMMENTED = re.compile(rf"(?P<margin> *+)(?:(?:{_QUOTED}|[^#])*+(?<= ))?(?P<comment># .*)")
_PLAIN = re.compile(r"\w(?:[\w ./*+-]|:(?=\w))*(?<! )")


def key_in(table: Pairs, name: str) -> Text | None:
    return table.key(name) or table.key(name.replace("colour", "color"))


def in_yaml(value: Value, *, is_inline: bool = True) -> str:
    """What follows its key's colon. Its later lines are not yet indented."""
    if isinstance(value, str):
        if "\n" in value and not is_inline and not value[0].isspace():
            return f"|\n{value}"
        return value if _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)
    if not isinstance(value, Mapping):
        return f"[{', '.join(map(in_yaml, value))}]"
    pairs = [_pair(key, one, is_inline) for key, one in value.items()]
    return f"{{{', '.join(pairs)}}}" if is_inline else "\n" + "\n".join(pairs)


def nested(path: Sequence[str], value: Value) -> Value:
    return {path[0]: nested(path[1:], value)} if path else value


def _pair(key: str, value: Value, is_inline: bool) -> str:
    return f"{in_yaml(key)}:{_after_colon(value, is_inline)}"


def _after_colon(value: Value, is_inline: bool) -> str:
    first, end, rest = in_yaml(value, is_inline=is_inline).partition("\n")
    return f"{' ' * bool(first)}{first}{end}{indent(rest, '  ')}"


class YamlText:
    """A text, in which the nodes that were read from it can be found."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def with_key(
        self, table: Pairs, path: Sequence[str], value: Value | None, is_inline: bool = False
    ) -> str:
        is_inline = is_inline or self._text[self._start(table) :].startswith("{")
        key = key_in(table, path[0])
        if key is None:
            return self._text if value is None else self._added(table, path, value, is_inline)
        held = table[key]
        if path[1:] and isinstance(held, Pairs):
            changed = self.with_key(held, path[1:], value, is_inline)
            if value is not None or not _holds_only(held, path[1:]):
                return changed
        if value is None and path[1:] and not isinstance(held, Pairs):
            return self._text
        if value is None:
            return self._without(key, held, is_inline)
        if path[1:] and held and canonical(key) == "from":  # which was only a file's name
            return self._replaced(key, held, {"file": str(held), path[1]: value}, is_inline)
        return self._replaced(key, held, nested(path[1:], value), is_inline)

    def _replaced(self, key: Text, held: Node, value: Value, is_inline: bool) -> str:
        text, colon, end = self._text, self._colon(key), self._pair_end(key, held)
        first, *below = _after_colon(value, is_inline).split("\n")
        if first and (gap := re.match(r" +(?=[^ #\n])", text[colon:end])):  # it may be lined up
            first = gap[0] + first.lstrip()
        more = indent("".join(f"\n{line}" for line in below), self._margin(key))
        line_end = self._line_end(end)  # a comment stays on its key's line
        return text[:colon] + first + text[end:line_end] + more + text[line_end:]

    def _added(self, table: Pairs, path: Sequence[str], value: Value, is_inline: bool) -> str:
        """After the short keys that it begins with, and so before its prose and its children."""
        pair, text = _pair(path[0], nested(path[1:], value), is_inline), self._text
        if not table:
            at = self._start(table) + 1
            return text[:at] + pair + text[at:]
        ends = {key: self._pair_end(key, held) for key, held in table.items()}
        if is_inline:
            at = max(ends.values())
            return f"{text[:at]}, {pair}{text[at:]}"
        short = list(takewhile(lambda key: "\n" not in text[self._start(key) : ends[key]], table))
        at = self._line_end(max(ends[key] for key in short or table))
        return f"{text[:at]}\n{indent(pair, self._margin(next(iter(table))))}{text[at:]}"

    def _without(self, key: Text, held: Node, is_inline: bool) -> str:
        """Its comments stay."""
        text, start, end = self._text, self._start(key), self._pair_end(key, held)
        if is_inline:
            if comma := re.match(r"\s*,\s*", text[end:]):
                return text[:start] + text[end + comma.end() :]
            return re.sub(r", *\Z", "", text[:start]) + text[end:]
        end = self._line_end(end)
        lines = text[start - len(self._margin(key)) : end].split("\n")
        comments = filter(None, map(_COMMENTED.fullmatch, lines))
        kept = "".join(f"{found['margin']}{found['comment']}\n" for found in comments)
        return text[: start - len(self._margin(key))] + kept + text[end + 1 :]

    def _start(self, node: Node) -> int:
        place = node.span.source.place(node.span.line, node.span.column)
        return self._starts[place.line - 1] + place.column - 1

    def _colon(self, key: Text) -> int:
        colon = re.compile(rf"(?:{_QUOTED})?.*?[:=]").match(self._text, self._start(key))
        return colon.end() if colon else self._end(key)

    def _pair_end(self, key: Text, held: Node) -> int:
        """An alias has the place of what it repeats, so it is found from its key."""
        colon = self._colon(key)
        if alias := re.match(r" +\*[^\s,}]+", self._text[colon:]):
            return colon + alias.end()
        return colon if held == "" and self._start(held) <= colon else self._end(held)

    def _end(self, node: Node) -> int:
        text, start = self._text, self._start(node)
        if isinstance(node, Text):
            if quoted := re.compile(_QUOTED, re.DOTALL).match(text, start):
                return quoted.end()
            if text.startswith(node, start):
                return start + len(node)
            return len(text[: self._starts[node.span.last_line + 1]].rstrip())
        if text[start] not in "[{":
            if isinstance(node, Pairs):
                return max(self._pair_end(key, held) for key, held in node.items())
            return self._end(node[-1])
        depth = 0
        for sign in _IN_BRACKETS.finditer(text, start):
            if not (depth := depth + (sign[0] in ("[", "{")) - (sign[0] in ("]", "}"))):
                return sign.end()
        return len(text)

    def _line_end(self, at: int) -> int:
        with suppress(ValueError):
            return self._text.index("\n", at)
        return len(self._text)

    def _margin(self, key: Text) -> str:
        return " " * (self._start(key) - self._starts[key.span.line])


def _holds_only(node: Node, path: Sequence[str]) -> bool:
    if not path:
        return True
    key = key_in(node, path[0]) if isinstance(node, Pairs) and len(node) == 1 else None
    return isinstance(node, Pairs) and key is not None and _holds_only(node[key], path[1:])
