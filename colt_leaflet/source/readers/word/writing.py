"""Writes stretches of words as Markdown that prints what Word showed, and is never more markup."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from colt_leaflet.source.readers.word.numbering import BOXES
from colt_leaflet.source.readers.word.runs import BREAK, Line, Stretch, escaped

_MARKS = {"s": "~~", "b": "**", "i": "*"}
_STARTS_A_BLOCK = re.compile(r"^(?=[#>:]|[-+]\s|[-=+\s]+$|!!!|\?\?\?|///|--)")
_STARTS_A_SCRIPT = re.compile(
    r"""^(?:import (?=.*\bfrom\b|["'])|export (?=default|const|let|var|function))"""
)
_ENDS_IN_AN_ID = re.compile(r"(?<!\S)(?=\^[\w-]+$)")
_MARKER = re.compile(r"\(?(0|[1-9]\d{0,8}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})([.)]?)")
_TYPED_BULLET = re.compile(r"[•◦▪‣·\uf0b7]\s+|[-–]\s+(?=\D)")


def markdown(stretches: list[Stretch]) -> str:
    """On one line. Each link must have its address already."""
    parts = [""]
    for link, group in groupby(stretches, key=lambda stretch: stretch.link):
        words = _styled(list(group))
        if link and words.strip():
            parts[-1] = re.sub("!$", r"\\!", parts[-1])
            words = words.replace(words.strip(), f"[{words.strip()}]({link})")
        parts.append(words)
    written = re.sub(r"(\[\^\d+\])([(:])", r"\1\\\2", "".join(parts))
    pieces = re.split(rf"((?:\s|{BREAK})+)", re.sub("  +", " ", written))
    whole = "".join(pieces[0 if pieces[0] else 2 : None if pieces[-1] else -2])
    return _ENDS_IN_AN_ID.sub(r"\\", whole)


def as_paragraph(text: str) -> str:
    lines = (_as_line(line.strip()) for line in text.replace("\t", " ").split(BREAK))
    first, *rest = [line for line in lines if line.strip("\\")] or [""]
    # After a line break, a number or a bullet would start a list and leave the backslash behind.
    return re.sub(r"^(\w{1,9})([.)]\s)", r"\1\\\2", first) + "".join(
        BREAK + line if re.match(r"\w{1,9}[.)] |[•◦▪‣]", line) else f"\\\n{line}" for line in rest
    )


def grid(rows: list[list[str]]) -> str:
    heading = [re.sub(r"^\*\*([^*]+)\*\*$", r"\1", cell) for cell in rows[0]]
    return "\n".join(
        f"| {' | '.join(row)} |" for row in [heading, ["---"] * len(heading), *rows[1:]]
    )


def _as_line(line: str) -> str:
    if _STARTS_A_SCRIPT.match(line):  # no backslash can stand before a letter
        return f"&#{ord(line[0])};{line[1:]}"
    return _STARTS_A_BLOCK.sub(r"\\", line)


def _look(stretch: Stretch) -> tuple[tuple[str, ...], bool]:
    """A link has an underline of its own."""
    return tuple(t for t in stretch.tags if t != "u" or not stretch.link), stretch.is_markup


def _styled(stretches: list[Stretch]) -> str:
    """Asterisks where they are sure to work, and tags in the middle of a word."""
    parts = []
    for (tags, is_markup), group in groupby(stretches, key=_look):
        words = "".join(stretch.words for stretch in group)
        parts.append((tags if words.strip() else (), words if is_markup else escaped(words)))

    def is_clear(neighbour: int, edge: str) -> bool:
        if not 0 <= neighbour < len(parts):
            return True
        return edge.isspace() or (not parts[neighbour][0] and edge in '.,;:!?()[<“”"')

    written = []
    for number, (tags, words) in enumerate(parts):
        inner = words.strip()
        before, after = words[: words.find(inner)], words[len(words.rstrip()) :] if inner else words
        stands_apart = bool(tags) and (
            bool(before or is_clear(number - 1, parts[number - 1][1][-1:]))
            and bool(after or is_clear(number + 1, parts[(number + 1) % len(parts)][1][:1]))
        )
        for tag in tags:
            if tag in _MARKS and (stands_apart or (tag == "s" and inner.isalnum())):
                inner = f"{_MARKS[tag]}{inner}{_MARKS[tag]}"
            else:
                inner = "<{0}>{1}</{0}>".format("del" if tag == "s" else tag, inner)
        written.append(before + inner + after)
    return "".join(written)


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
    """Each item prints the label that Word gave it."""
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
