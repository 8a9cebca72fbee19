"""Ties together what the end of a line should not part."""

import re

from colt_leaflet.document.inlines import Icons, Inline, Inlines, Styled

_COUNT = re.compile(r"(?<!\S)[+\u2212-]?\d{1,4} $")
_SIGNED_AMOUNT = re.compile(r"([+\u2212-][$€£¥]\d{1,4})")  # Pango would break after the sign
_CLOSING = re.compile(r"[.,;:!?)]{1,2}(?!\S)")
_LAST_TWO_WORDS = re.compile(r"(?<= )(?=.{1,16}$)(\S+) (\S+)$")


def with_no_lone_last_word(inlines: Inlines) -> Inlines:
    last = inlines[-1] if inlines else None
    if not isinstance(last, str):
        return inlines
    return (*inlines[:-1], _LAST_TWO_WORDS.sub("\\1\xa0\\2", last))


def tied(inlines: Inlines) -> Inlines:
    """Each icon with its count and the mark after it: a line may break beside any picture."""
    parts: list[Inline] = list(inlines)
    for at, icons in enumerate(inlines):
        if not isinstance(icons, Icons) or len(icons.entries) != 1:
            continue
        count = closing = ""
        if at and isinstance(before := parts[at - 1], str) and (found := _COUNT.search(before)):
            parts[at - 1], count = before[: found.start()], found[0]
        after = parts[at + 1] if at + 1 < len(parts) else None
        if isinstance(after, str) and (found := _CLOSING.match(after)):
            parts[at + 1], closing = after[found.end() :], found[0]
        if count or closing:
            parts[at] = Styled("unbroken", tuple(filter(None, (count, icons, closing))))
    return tuple(piece for part in parts for piece in _with_signs_tied(part) if piece)


def _with_signs_tied(inline: Inline) -> list[Inline]:
    pieces = _SIGNED_AMOUNT.split(inline) if isinstance(inline, str) else [inline]
    return [Styled("unbroken", (one,)) if at % 2 else one for at, one in enumerate(pieces)]
