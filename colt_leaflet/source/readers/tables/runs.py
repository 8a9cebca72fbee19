"""Stretches of a cell that share a look, as plain text and as prose that prints just as it is."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from colt_leaflet.source.superscripts import ONE_LINE, shifted

# No cell holds these, so they can stand for tags while its own signs are escaped.
_MARKS = {"b": "\ufdd0\ufdd1", "i": "\ufdd2\ufdd3", "sup": "\ufdd4\ufdd5", "sub": "\ufdd6\ufdd7"}
_TAGS = {ord(mark): f"<{'/' * n}{tag}>" for tag in _MARKS for n, mark in enumerate(_MARKS[tag])}
_MARKUP = re.compile(r"[\\`*_{}\[\]<|~]|(?<=\])\(|&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(?:\d{1,9}|[a-zA-Z]|[ivxIVX]{2,6})(?=[.)](?: |$))|^(?=[-+=:>#])")
_OPENS_AN_INLINE = re.compile(r"->|:[\w-]+:")
_ONLY_A_SIGN = re.compile(r"\* |[*_ ]+$")
_BULLET = re.compile(r"^([•◦▪‣]) +")
_LINE_END = re.compile(r"(?i) *(?:\n|(?<!\\)\\n|(?<!\\)<br ?/?>\n?) *")
_ITEM = re.compile(r"(?:[-+*•◦▪‣]|\d{1,2}[.)]) |\|")  # of a list, or a row of a table


class Look(NamedTuple):
    is_bold: bool = False
    is_italic: bool = False
    shift: str = ""  # `sup` or `sub`
    is_struck: bool = False


PLAIN = Look()


class Run(NamedTuple):
    text: str
    look: Look = PLAIN


def unstruck(runs: Sequence[Run]) -> tuple[list[Run], list[str]]:
    """What is left, with no gap where the rest was; and the rest."""
    kept, struck = list[Run](), list[str]()
    for look, alike in groupby(runs, lambda run: run.look):
        text = "".join(run.text for run in alike)
        if look.is_struck:
            struck += filter(str.strip, [text])
            continue
        if struck and kept and (gap := kept[-1].text[-1:]).isspace():
            text = text.removeprefix(gap)
        if kept and kept[-1].look == look:
            text = kept.pop().text + text
        kept.append(Run(text, look))
    return kept, struck


def plain(runs: Sequence[Run]) -> str:
    groups = groupby(runs, lambda run: run.look.shift)
    return "".join(shifted("".join(run.text for run in alike), shift) for shift, alike in groups)


def marked(runs: Sequence[Run]) -> str:
    """For `as_literal_prose`. Each line closes its own marks."""
    pieces = []
    for text, look in runs:
        tags = filter(None, ("b" * look.is_bold, "i" * look.is_italic, look.shift))
        marks = [_MARKS[tag] for tag in tags]
        opening, closing = "".join(m[0] for m in marks), "".join(m[1] for m in marks[::-1])
        pieces.append(ONE_LINE.sub(rf"{opening}\g<0>{closing}", text))
    return "".join(pieces)


def as_literal_prose(text: str) -> str:
    paragraphs = re.split(r"\n{2,}", text)
    prose = "\n\n".join("\\\n".join(map(_line, lines.split("\n"))) for lines in paragraphs)
    return prose.translate(_TAGS)


def as_markup(text: str) -> str:
    """As it is typed, but that it keeps its line breaks, and one line alone is never a list."""
    lines = _LINE_END.sub("\n", text).strip("\n").split("\n")
    if not lines[1:]:
        return _marked_line(lines[0]).translate(_TAGS)
    runs = groupby(lines, lambda line: line and ("items" if _ITEM.match(line) else "words"))
    parts = (
        "\n".join(run) if kind == "items" else "\\\n".join(map(_marked_line, run))
        for kind, run in runs
        if kind
    )
    return "\n\n".join(parts).translate(_TAGS)


def _marked_line(line: str) -> str:
    if _ONLY_A_SIGN.match(line):
        return f"\\{line}"
    return line if _OPENS_AN_INLINE.match(line) else _as_words(line)


def _line(line: str) -> str:
    return _as_words(_MARKUP.sub(r"\\\g<0>", line))


def _as_words(line: str) -> str:
    """So that it opens no list, heading or quotation."""
    escaped = _OPENS_A_BLOCK.sub(r"\g<0>\\", line)
    return _BULLET.sub("\\1\xa0", escaped)  # no backslash escapes a bullet
