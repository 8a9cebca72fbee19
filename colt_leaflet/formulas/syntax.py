"""Parses a formula with Python's own parser. Nothing is ever executed."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterable

from colt_leaflet.diagnostics import Problem
from colt_leaflet.source.nodes import Text

_GRAMMAR = ("and", "or", "not", "if", "else")
_GRAMMAR_AFTER_A_VALUE = ("for", "in")  # anywhere else, each may be an id
ALLOWED = (
    "a formula has whole numbers, names, `+ - * // % **`, comparisons, `and or not in`, "
    "`a if c else b`, functions such as `sum`, `table[key]` and `[a for b in list if c]`"
)
_CURES = {
    "/": "write `//`, which divides and rounds down",
    "=": "write `==` to compare",
    "×": "write `*`",
    "^": "write `**` for a power",
    '"': "write the word without quotes",
    "'": "write the word without quotes",
    "$": "write the number alone, or name the fact",
    "{": "name a fact without the braces",
}
# Each has an `=` that is not meant as a comparison.
_HABITS = (
    (
        r", *(reverse *=)(?!=)",
        "`sorted` always puts the least first",
        "for the three greatest, write `sorted(list)[-3:]`",
    ),
    (
        r", *((?:key|default) *=)(?!=)",
        "a function takes no named values",
        "write the values alone, as in `max(list, 0)` or `max(card.value for card in hand)`",
    ),
    (r"=[<>]", "this comparison is back to front", "write `>=` or `<=`"),
)
_MISREADINGS = (
    (r"\b\d{1,3},0\d\d\b", "the comma splits this number in two", "write it without the comma"),
    (r"^\s*if\b", "a formula cannot start with `if`", "write the result first: `a if c else b`"),
    (r"[²³]", "a formula cannot read a raised digit", "write `** 2` or `** 3`"),
)
_NAME = rf"\b(?!(?:{'|'.join(_GRAMMAR + _GRAMMAR_AFTER_A_VALUE)})\b)[^\W\d]\w*+"
_WORDS_SIDE_BY_SIDE = re.compile(rf"{_NAME}(?: +{_NAME})+", re.IGNORECASE)

# Python cannot read a suit's sign, so each stands as a name of as many bytes.
CARD_OR_SUIT = re.compile("\\w*[♠♥♦♣][\ufe0e\ufe0f]?\\w*")


def parse(text: Text) -> ast.expr:
    _refuse(_HABITS, text)
    stray = re.search(
        r"[^\w♠♥♦♣\ufe0e\ufe0f \t\n+\-*/%<>=!().,:\[\]]|(?<!/)/(?!/)|(?<![<>=!])=(?!=)", text
    )
    if stray:
        message = f"`{stray[0]}` has no meaning in a formula"
        raise Problem(
            text.place_of(*stray.span()), "bad-formula", message, _CURES.get(stray[0], ALLOWED)
        )
    _refuse(_MISREADINGS, text)
    if (lone := _lone_bracket(text)) is not None:
        message, hint = f"this `{text[lone]}` stands alone", "give each bracket its partner"
        raise Problem(text.place_of(lone, lone + 1), "bad-formula", message, hint)
    line = CARD_OR_SUIT.sub(lambda card: "_" * len(card[0].encode()), text)
    line = _disguised(re.sub(r"\s", " ", line))
    try:
        with warnings.catch_warnings(action="ignore"):
            # The brackets let a formula start with a space.
            tree = ast.parse(f"({line})", mode="eval").body
    except (SyntaxError, RecursionError, MemoryError) as error:
        if words := _WORDS_SIDE_BY_SIDE.search(text):
            joined = "_".join(words[0].split())
            hint = f"write signs such as `+` or `*`; or if it is one name, rename it `{joined}`"
            message = "these words have no sign between them"
            raise Problem(text.place_of(*words.span()), "bad-formula", message, hint) from None
        column = min(max((getattr(error, "offset", None) or 2) - 2, 0), len(text.rstrip()) - 1)
        place = text.place_of(column, column + 1)
        raise Problem(place, "bad-formula", "this formula cannot be read", ALLOWED) from None
    return tree


def _refuse(slips: Iterable[tuple[str, str, str]], text: Text) -> None:
    """Each is a pattern, a message and a hint. A group in the pattern is what to point at."""
    for pattern, message, hint in slips:
        if match := re.search(pattern, text, re.IGNORECASE):
            place = text.place_of(*match.span(match.lastindex or 0))
            raise Problem(place, "bad-formula", message, hint)


def _disguised(line: str) -> str:
    """An id may be a word that Python keeps for itself, such as `pass`. Case does not matter."""
    follows_a_value = False

    def disguise(token: re.Match[str]) -> str:
        nonlocal follows_a_value
        word = token[0].lower() if token[0].isascii() else token[0]
        if word in _GRAMMAR or (follows_a_value and word in _GRAMMAR_AFTER_A_VALUE):
            follows_a_value = follows_a_value and word == "not"  # as in `a not in b`
            return word
        follows_a_value = bool(re.match(r"[\w)\]]", word))
        return word.upper() if keyword.iskeyword(word) else word

    return re.sub(r"\w+|\S", disguise, line)


def _lone_bracket(text: str) -> int | None:
    opened: list[int] = []
    for match in re.finditer(r"[][()]", text):
        if match[0] in "([":
            opened.append(match.start())
        elif not opened or text[opened.pop()] + match[0] not in ("()", "[]"):
            return match.start()
    return opened[-1] if opened else None
