"""Where a YAML node was written, and what its way of being written does to prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.source.nodes import Items, Node, Pairs, Span, Text
from colt_leaflet.source.readers.yaml.lines import indent
from colt_leaflet.source.readers.yaml.mistakes import needs_block

_LIST_MARKER = re.compile(r"\s*(?:[-*+•]|(?:\d+|[a-z])[.)]) ")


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
        if isinstance(node, Text):
            return self._unfolded(node, key, report, is_item=False)
        if not isinstance(node, Items) or not _LIST_MARKER.match(self.source.lines[self.line]):
            raise needs_block(node.place, key)
        items = []
        for item in node:
            lead, text = "- ", item
            if isinstance(item, Pairs) and len(item) == 1:  # as in `- Gain: two coins`
                [(label, text)] = item.items()
                lead = f"- {label}: "
            if not isinstance(text, Text) or not isinstance(text.span, YamlSpan):
                raise needs_block(node.place, key)
            items.append(lead + text.span._unfolded(text, key, report, True).replace("\n", "\n  "))
        return Text("\n".join(items), self)

    def _unfolded(self, text: Text, key: str, report: Report, is_item: bool) -> Text:
        """With the breaks that YAML joins up, though they set out a list, a table or paragraphs."""
        if self.style == "|" or self.line == self.last_line:
            return text
        first, *rest = self.source.lines[self.line : self.last_line + 1]
        first = "" if self.style == ">" else first[self.column + len(self.style) :]
        # A line that was a comment is not among the words.
        lines = [one for one in (first, *rest) if one.lstrip()[:1] != "#" or one.split()[0] in text]
        margin = min((indent(line) for line in rest if line), default=0)
        is_list = is_item or sum(bool(_LIST_MARKER.match(line)) for line in lines) > 1
        parts = re.split(r"(\s+)", text.strip())  # words, and the gaps between them
        at, above, is_after_blank = 0, "", False
        for line in lines:
            if not line.strip():
                is_after_blank = True
                continue
            if 0 < at < len(parts) and parts[at].startswith(line.split()[0].rstrip("'\"")):
                is_marked = _LIST_MARKER.match(line)
                is_row = line.lstrip().startswith("|") or above.lstrip().startswith("|")
                if is_after_blank or is_row or (is_marked and (is_list or above[-1] in ":.!?")):
                    parts[at - 1] = "\n" * (1 + is_after_blank) + " " * (indent(line) - margin)
                elif is_marked and "\n" not in parts[at - 1]:
                    message = "without `|`, a line that looks like a list's is joined to the last"
                    report.warning(text.place, "lines-run-together", message, f"write `{key}: |`")
            at, above, is_after_blank = at + 2 * len(line.split()), line, False
        return text.rewritten("".join(parts))

    def check_for_keys(self, text: Text, keys: Sequence[str], report: Report) -> None:
        if self.style == "|" and (key := re.search(rf"(?m)^ *+({'|'.join(keys)}):(?= |$)", text)):
            message = f"`{key[1]}` is indented as part of the text, so it will be printed"
            hint = "if it is a key, move it left, in line with the other keys"
            report.warning(text.place_of(key.start(1), key.end()), "key-in-text", message, hint)
