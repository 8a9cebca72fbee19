"""Tells the line ends that an author meant from those that only wrap a paragraph.

CommonMark joins them all, but people write a glossary or a question and its answer a line each,
in editors that show it so.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from colt_leaflet.source.readers.markdown.fixed_lines import LIST_ITEM

_LABEL = re.compile(
    r"(?P<bold>\*\*|__)[^*_]{1,60}(?::(?P=bold)|(?P=bold) ?(?:[:=]|[-–—] ))"
    r"|\[[^\[\]^]{1,20}\]: |(?![a-z[])[^\s:=]{1,20}(?: [^\s:=]{1,20}){0,2}(?::| =) "
)
_BOLD_QUESTION = re.compile(r"(\*\*|__).+\?\1")
_STOP = re.compile(r"[.!?:][*_)\"”]{0,3}$")
_RUNS_ON = re.compile(r"[.!?,;][*_)\"”]{0,3}$")
_MARKUP = re.compile(r"^:::|!\[|<[A-Za-z/]")
_NARROWEST_WRAP = 40  # characters


def meant_ends(typed: Sequence[str]) -> set[int]:
    """The numbers of the lines, from 0, that a break follows."""
    lines = [line.lstrip(" \t>").rstrip() for line in typed]
    has_labels = sum(bool(_LABEL.match(line)) for line in lines) > 1
    found, brackets, ticks = set(), 0, 0
    for number, (line, below) in enumerate(pairwise(lines)):
        brackets += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        ticks += line.count("`")
        if brackets > 0 or ticks % 2 or _MARKUP.search(line) or not below or LIST_ITEM.match(below):
            continue
        is_labelled = _LABEL.match(below) and (has_labels or _STOP.search(line))
        if is_labelled or _BOLD_QUESTION.fullmatch(line) or _stops_short(line, below):
            found.add(number)
    return found


def _stops_short(line: str, below: str) -> bool:
    """With room for the next word, which starts afresh. Sentences may as well be joined."""
    word = below.split()[0].lstrip("*_")
    starts_afresh = word[:1].isupper() or re.match(r"[-+−]?[$€£]?\d|\\?[<>][=\d]", word)
    has_room = len(line) + 1 + len(word) < _NARROWEST_WRAP
    return bool(starts_afresh and has_room and not _RUNS_ON.search(line))
