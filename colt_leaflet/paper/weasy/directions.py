"""Keeps a phrase in order when it runs against its paragraph and has emphasis or a link in it.

WeasyPrint orders the words of each piece of text rightly, but lines the pieces up in the direction
of the element that holds them. So such a phrase is given an element of its own.
"""

import re
import unicodedata
from xml.etree.ElementTree import Element

_Part = str | Element  # a character, or a child
_IN_A_PHRASE = {"a", "b", "code", "em", "i", "kbd", "s", "span", "strong", "sub", "sup", "u"}
_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl"}
_OPPOSITE = {"ltr": "rtl", "rtl": "ltr"}
# Over the letters that `_kind` gives. As in a browser, numbers go with the phrase before them.
_PHRASE = re.compile(r"a(?:[an ()]*[an])?")
_BRACKETS = dict.fromkeys("([", "(") | dict.fromkeys(")]", ")")


def keep_phrases_in_order(element: Element, direction: str = "ltr") -> None:
    direction = element.get("dir", direction)
    if direction in _OPPOSITE and any(map(_is_wording, element)):
        _gather_phrases(element, direction)
    for child in element:
        keep_phrases_in_order(child, direction)


def _gather_phrases(element: Element, direction: str) -> None:
    parts: list[_Part] = list(element.text or "")
    for child in element:
        parts += [child, *(child.tail or "")]
    kinds = "".join(_kind(part, direction) for part in parts)
    for found in reversed(list(_PHRASE.finditer(kinds))):
        start, end = found.span()
        closing = re.match(r" *\)", kinds[end:])
        if closing and found[0].count("(") > found[0].count(")"):
            end += closing.end()
        phrase = parts[start:end]
        if phrase[1:] and any(isinstance(part, Element) for part in phrase):
            against = _OPPOSITE[direction]
            holder = Element("span", dir=against, style=f"direction: {against}")
            _fill(holder, phrase)
            parts[start:end] = [holder]
    _fill(element, parts)


def _kind(part: _Part, direction: str) -> str:
    """`a` runs against `direction`, `w` with it, and `n` is a number. A space is any other sign."""
    if isinstance(part, str) and part in _BRACKETS:
        return _BRACKETS[part]
    if isinstance(part, Element) and not _is_wording(part):
        return " " if part.tag == "img" else "w"
    text = part if isinstance(part, str) else "".join(part.itertext())
    classes = set(map(unicodedata.bidirectional, text))
    if directions := set(filter(None, map(_DIRECTIONS.get, classes))):
        return "w" if direction in directions else "a"
    # A mark or a sign such as % must not be parted from what it follows.
    return "n" if classes & {"EN", "AN", "ET", "NSM"} else " "


def _is_wording(element: Element) -> bool:
    """Rather than a list's marker, a badge or the like, which the style sheet places."""
    kind = element.get("class", "")
    return element.tag in _IN_A_PHRASE and (kind in ("", "coloured") or kind.startswith("sign-"))


def _fill(element: Element, parts: list[_Part]) -> None:
    element.text, element[:] = "", []
    for part in parts:
        if isinstance(part, Element):
            part.tail = ""
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + part
        else:
            element.text += part
