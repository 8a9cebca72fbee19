"""Numbers as a game's language writes them: `1,250` is not a whole number in German."""

import re
from functools import cache
from typing import NamedTuple, Self

from colt_leaflet.source.nodes import Items, Node, Pairs, Span, Text

SYMBOLS = "$£€¥₽₹₴"
# `$1,000` and `£1,000` are English, in whichever game they stand.
_TWO_WAYS = re.compile(
    rf"(?![-+−]?[$£]\d+,)([-+−]?)[{SYMBOLS}]?\s?([1-9]\d{{0,2}}(?:,\d{{3}}|(?:\.\d{{3}}){{1,5}}))"
    rf"\s?[{SYMBOLS}]?"
)


class Notation(NamedTuple):
    language: str = "en"  # as Babel names it
    point: str = "."
    thousands: str = ","


ENGLISH = Notation()


class Figure(Text):
    """A number whose text alone does not give its value. A fraction has no `whole`."""

    whole: int | None

    def __new__(cls, shown: str, span: Span, whole: int | None) -> Self:
        figure = super().__new__(cls, shown, span)
        figure.whole = whole
        return figure


def notation_in(tree: Pairs) -> Notation:
    language = tree.find("language")
    return notation_of(language.strip()[:40] if isinstance(language, Text) else "")


@cache
def notation_of(language: str) -> Notation:
    if language in ("", "en"):
        return ENGLISH
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return ENGLISH  # it is reported with the rest of the game
    # The standard fonts have no narrow no-break space.
    thousands = get_group_symbol(locale).replace("\u202f", "\xa0")
    return Notation(str(locale), get_decimal_symbol(locale), thousands)


def with_figures(tree: Pairs, notation: Notation) -> Pairs:
    """The tree, in which each number that English would read another way knows its value."""

    def mapping(pairs: Pairs) -> Pairs:
        new = [(as_written_in(notation, key), read(value)) for key, value in pairs.items()]
        is_same = all(a is c and b is d for (a, b), (c, d) in zip(new, pairs.items(), strict=True))
        return pairs if is_same else Pairs(pairs.span, new)

    def read(node: Node) -> Node:
        if isinstance(node, Items):
            new = Items(node.span, map(read, node))
            return node if all(a is b for a, b in zip(new, node, strict=True)) else new
        return mapping(node) if isinstance(node, Pairs) else as_written_in(notation, node)

    return mapping(tree) if notation.point == "," else tree


def as_written_in(notation: Notation, text: Text) -> Text:
    is_open = notation.point == "," and type(text) is Text
    match = _TWO_WAYS.fullmatch(text) if is_open else None
    if match is None or ("." in text and notation.thousands != "."):
        return text
    size = int(re.sub(r"\D", "", text)) * (-1 if match[1] in ("-", "−") else 1)
    return Figure(text, text.span, None if "," in text else size)
