"""Restates a label as prose."""

import re
from collections.abc import Iterator
from html.entities import html5

from colt_leaflet.source.readers.mermaid.flowchart import Stretch

_ENTITY = re.compile(r"(?<!&)#(\w+);")
_BREAK = re.compile(r"(?i)(?:\s*+(?:\\n|</?br ?/?>|<hr ?/?>|</(?:div|p|li)>)|[ \t]*+\n[ \t>]*)+\s*")
_ONLY_STYLE = re.compile(
    r"(?i)</?(?:a|big|center|div|font|h\d|li|mark|ol|p|small|ul)(?:\s[^<>]*)?>"
)
_PICTURE = re.compile(r"(?i)\bfa[bklrs]?:fa-[\w-]+|<img\b[^<>]*>|!\[[^\[\]]*\]\([^()]*\)")


def with_entities(label: str) -> str:
    """Mermaid's `#9829;` and `#quot;`, as HTML spells them."""
    return _ENTITY.sub(
        lambda m: f"&{m[0]}" if m[1].isdigit() else f"&{m[1]};" if f"{m[1]};" in html5 else m[0],
        label,
    )


def as_prose(label: str) -> str:
    label = _ONLY_STYLE.sub("", _BREAK.sub("<br>", _PICTURE.sub("", label.strip())))
    return re.sub(r"[ \t]+", " ", with_entities(label)).strip()


def left_out(text: str, start: int, end: int) -> Iterator[Stretch]:
    return (picture.span() for picture in _PICTURE.finditer(text, start, end))
