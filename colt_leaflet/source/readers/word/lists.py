"""Writes a list in Markdown so that each item prints the label that Word gave it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from colt_leaflet.source.readers.word.numbering import BOXES
from colt_leaflet.source.readers.word.runs import Line
from colt_leaflet.source.readers.word.writing import as_paragraph, markdown

_MARKER = re.compile(r"\(?(0|[1-9]\d{0,8}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})([.)]?)")
_TYPED_BULLET = re.compile(r"[•◦▪‣·\uf0b7]\s+|[-–]\s+(?=\D)")


def marker_of(line: Line) -> tuple[str, str]:
    """Markdown's marker for an item, and its words. A label such as `1.2` has none."""
    label, text = line.format.label, markdown(line.stretches)
    if not label and (bullet := _TYPED_BULLET.match(text)):
        label, text = "-", text[bullet.end() :]
    elif not label and (typed := re.match(r"(\w{1,3}[.)])\t|(\d{1,3}[.)]) ", text)):
        label, text = typed[1] or typed[2], text[typed.end() :]
    if label in BOXES:
        label, text = "-", label + text
    if label == "-":
        # Before a number, a hyphen could be taken for its sign.
        return "*", re.sub(r"^([☐☒])\s*", lambda box: "[ ] " if box[1] == "☐" else "[x] ", text)
    count = _MARKER.fullmatch(label)
    return (count[1] + (count[2] or ".") if count else ""), text


def as_list(lines: Sequence[Line]) -> str:
    items, siblings = [], defaultdict[tuple[int, bool, bool], list[str]](list)
    above = [(-(10**10), "", -1)]  # each open item's indent, the margin inside it, and its number
    for number, line in enumerate(lines):
        marker, text = marker_of(line)
        # Typed letters stand under typed numbers, though both start at the margin.
        indent = line.format.indent + (marker[0].isalpha() and not line.format.label)
        while above[-1][0] >= indent:
            above.pop()
        _, margin, parent = above[-1]
        above.append((indent, margin + " " * len(f"{marker} "), number))
        key = parent, marker == "*", marker[0].isdigit()
        siblings[key].append(marker[:-1])
        items.append((margin, marker, as_paragraph(text).replace("\n", f"\n{above[-1][1]}"), key))
    needs_room = {key: _needs_room(counts, key[0] >= 0) for key, counts in siblings.items()}
    all_ones = {key for key, counts in siblings.items() if counts[1:] and set(counts) == {"1"}}
    written = []
    for margin, marker, text, key in items:
        if key in all_ones:  # which Markdown would count up
            marker, text = "*", f"1\\{marker[-1]} {text}"
        written.append("\n" * needs_room[key] + f"{margin}{marker} {text}")
    return "\n".join(written).lstrip("\n")


def _needs_room(counts: list[str], is_nested: bool) -> bool:
    """With no blank line above, one that does not start as lists do runs on from that line."""
    if not counts[0].isalpha():
        return is_nested and counts[0] not in ("", "1")
    letters = [chr(ord(counts[0][0]) + step) for step in range(len(counts))]
    is_roman = counts[0] in ("i", "I") and len(counts) < 30 and counts[0] not in counts[1:]
    return len(counts) < 2 or not (is_roman or (counts[0] in ("a", "A") and counts == letters))
