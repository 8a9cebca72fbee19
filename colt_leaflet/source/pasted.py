"""Cleans text that was pasted from a PDF, a word processor or a phone, to what its author saw."""

import re
import unicodedata
from functools import cache

from colt_leaflet.source.nodes import Source

_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_JOINERS = "\u200b-\u200d"
# With these go the two hyphens that Word and PDF readers show only at the end of a line.
_UNSEEN = "\x02\x1f\u2060-\u2064\ufeff\ufff9-\ufffc"
# Nothing in Latin, Greek, Cyrillic or punctuation is shaped or broken by a joiner.
_NEEDS_NO_JOINER = "\0-\u052f\u1e00-\u20cf\ufb00-\ufb06\ufeff\ufffc"
RIGHT_TO_LEFT_LETTER = (
    "[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_MARKS = (
    # A form feed in the indentation takes no room; a byte order mark may have been misread once.
    "(?P<indent>^ *[\v\f][ \v\f]*)"
    f"|(?P<unseen>^ï»¿|[{_UNSEEN}]"
    f"|(?<![^{_NEEDS_NO_JOINER}])[{_JOINERS}]++(?![^{_NEEDS_NO_JOINER}]))"
    f"|(?P<direction>[{_DIRECTION_MARKS}])"
    "|(?P<space>[\v\f\x85\u2028\u2029])"
    "|(?P<hyphen>\x1e|(?<=\\w)\u2010)"
    # Word's bullets. Icon fonts use the same codes, so the rarer ones need Word's tab after them.
    "|(?P<bullet>\uf0b7|\uf0a7(?=\\s)|[\uf02d\uf06e\uf071\uf076\uf0a8\uf0d8\uf0fc](?=\t))"
    "|(?P<ligature>[\ufb00-\ufb06])"
)
_ANY_MARK = re.compile(
    f"[{_DIRECTION_MARKS}{_JOINERS}{_UNSEEN}\v\f\x1e\x85\u2010\u2028\u2029\uf02d-\uf0fc\ufb00-\ufb06]"
    "|^ï»¿"
)
_TRAILING_SPACE = re.compile(r"(?<![ \t\xa0])[ \t\xa0]++$")
# Some web pages put a no-break space after every word, and then no line could wrap.
_TIED_SENTENCE = re.compile(r"(?<!\S)\S++(?:\xa0\S++){4,}")
_TIED_WORD = re.compile(r"(?<![\d«])\xa0(?=\w)")
_STAND_INS = {"unseen": "", "direction": "", "space": " ", "hyphen": "-", "bullet": "•"}


def as_it_looked(source: Source) -> Source:
    """Direction marks stay in a file that has any right-to-left letter."""
    text = "\n".join(source.lines)
    if "\xa0" in text:
        source = source.replaced(_TIED_SENTENCE, lambda run: _TIED_WORD.sub(" ", run[0]))
    if not _ANY_MARK.search(text):
        return source
    has_directions = re.search(RIGHT_TO_LEFT_LETTER, text) is not None

    def seen(match: re.Match[str]) -> str:
        return match[0] if has_directions and match["direction"] else _seen(match)

    return source.replaced(_marks(), seen).replaced(_TRAILING_SPACE, lambda _: "")


def bare(text: str) -> str:
    """For comparing two texts, either of which may have kept a mark that the other lost."""
    if not _ANY_MARK.search(text):
        return text
    return re.sub(f"[{_JOINERS}]", "", _marks().sub(_seen, text))


@cache
def _marks() -> re.Pattern[str]:
    return re.compile(_MARKS)


def _seen(match: re.Match[str]) -> str:
    if match["indent"]:
        return " " * match[0].count(" ")
    if match["ligature"]:
        return unicodedata.normalize("NFKC", match[0])
    return _STAND_INS[str(match.lastgroup)]
