"""Takes a format's code apart."""

import re
from functools import lru_cache

Parts = tuple[str, ...]

_PART = re.compile(
    r'(?is)"[^"]*"?|[\\_*].|\[[^\]]*\]|general|standard|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.'
)
# A colour or a condition; or a place, with no calendar or digits of its own.
_UNSEEN = re.compile(
    r"(?i)\[(?:black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+|[<>=][^\]]*)\]"
)
_CURRENCY = re.compile(r"(?i)\[\$([^\]-]*)(?:-(?:(?:0?[01]){0,2}[\da-f]{1,4}|[a-z]+-[\w-]+))?\]")


class UnknownFormat(Exception):
    """We cannot tell what this format shows."""


@lru_cache(maxsize=1024)
def sections_of(code: str) -> tuple[Parts, ...]:
    sections: list[list[str]] = [[]]
    for part in _PART.findall(code or "General"):
        if part == ";":
            sections.append([])
        else:
            sections[-1].append(part)
    return tuple(map(tuple, sections))


def literal(part: str) -> str:
    """What a part shows whatever the value. `_` and `*` only make room."""
    if currency := _CURRENCY.fullmatch(part):
        return currency[1]
    if _UNSEEN.fullmatch(part) or part[0] == "*":
        return ""
    if part[0] == "[" or part[0].lower() in "bdeghmsy@":
        raise UnknownFormat
    return " " if part[0] == "_" else part[1:] if part[0] == "\\" else part.strip('"')
