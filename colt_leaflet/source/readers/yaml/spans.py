"""Where a YAML node was written, and what its way of being written does to prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.source.nodes import Items, Node, Span, Text
from colt_leaflet.source.readers.yaml.mistakes import needs_block

_LIST_MARKER = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")


@dataclass(frozen=True, slots=True)
class YamlSpan(Span):
    """`style` is a scalar's: empty, a quote, `|` or `>`."""

    style: str = ""

    def place(self, length: int | None = None) -> Place:
        is_quoted = length is not None and self.style in ("'", '"')
        return Span.place(self, (length or 0) + 2 if is_quoted else length)

    def place_in(self, text: str, start: int, end: int) -> Place | None:
        if self.style in ("|", ">"):
            return Span(self.source, self.line + 1, 0, self.last_line).place_in(text, start, end)
        return Span.place_in(self, text, start, end)

    def as_prose(self, node: Node, key: str, report: Report) -> Text:
        lines = self.source.lines[self.line : self.last_line + 1]
        if isinstance(node, Text):
            typed = [lines[0][self.column :], *lines[1:]]
            if self.style == "|" or _list_items(typed) <= _list_items(node.split("\n")):
                return node
        elif (
            isinstance(node, Items)
            and _list_items(lines[:1])
            and all(isinstance(item, Text) for item in node)
        ):
            node = Text("\n".join(f"- {item}" for item in node), self)
        else:
            raise needs_block(node.place, key)
        message = "without `|`, these lines run together"
        report.warning(node.place, "lines-run-together", message, f"write `{key}: |`")
        return node

    def check_for_keys(self, text: Text, keys: Sequence[str], report: Report) -> None:
        if self.style == "|" and (key := re.search(rf"(?m)^ *+({'|'.join(keys)}):(?= |$)", text)):
            message = f"`{key[1]}` is indented as part of the text, so it will be printed"
            hint = "if it is a key, move it left, in line with the other keys"
            report.warning(text.place_of(key.start(1), key.end()), "key-in-text", message, hint)


def _list_items(lines: Sequence[str]) -> int:
    return sum(bool(_LIST_MARKER.match(line)) for line in lines)
