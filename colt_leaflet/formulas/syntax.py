"""A formula's text in, Python's syntax tree of it out. Nothing is ever executed."""

import ast
import keyword
import re
import warnings

from colt_leaflet.diagnostics import Problem
from colt_leaflet.source.nodes import Text

_GRAMMAR = ("and", "or", "not", "if", "else")
ALLOWED = (
    "a formula has whole numbers, names, `+ - * // %`, comparisons, `and or not`, "
    "`a if c else b`, `sum min max abs count` and `table[key]`"
)
_CURES = {
    "/": "write `//`, which divides and rounds down",
    "=": "write `==` to compare",
    "×": "write `*`",
    "$": "write the number alone, or name the fact",
    "{": "name a fact without the braces",
}
_MISREADINGS = (
    (r"\b\d{1,3},0\d\d\b", "the comma splits this number in two", "write it without the comma"),
    (r"^\s*if\b", "a formula cannot start with `if`", "write the result first: `a if c else b`"),
)


def parse(text: Text) -> ast.expr:
    stray = re.search(r"[^\w \t\n+\-*/%<>=!().,\[\]]|(?<!/)/(?!/)|(?<![<>=!])=(?!=)", text)
    if stray:
        message = f"`{stray[0]}` has no meaning in a formula"
        raise Problem(
            text.place_of(*stray.span()), "bad-formula", message, _CURES.get(stray[0], ALLOWED)
        )
    for pattern, message, hint in _MISREADINGS:
        if match := re.search(pattern, text, re.IGNORECASE):
            raise Problem(text.place_of(*match.span()), "bad-formula", message, hint)
    if (lone := _lone_bracket(text)) is not None:
        message, hint = f"this `{text[lone]}` stands alone", "give each bracket its partner"
        raise Problem(text.place_of(lone, lone + 1), "bad-formula", message, hint)

    def disguise(word: re.Match[str]) -> str:
        # An id may be a word that Python keeps for itself, such as `pass`. Case does not matter.
        name = word[0].lower() if word[0].isascii() else word[0]
        return name.upper() if keyword.iskeyword(name) and name not in _GRAMMAR else name

    line = re.sub(r"\w+", disguise, re.sub(r"\s", " ", text))
    try:
        with warnings.catch_warnings(action="ignore"):
            # The brackets let a formula start with a space.
            tree = ast.parse(f"({line})", mode="eval").body
    except (SyntaxError, RecursionError, MemoryError) as error:
        column = min(max((getattr(error, "offset", None) or 2) - 2, 0), len(text.rstrip()) - 1)
        place = text.place_of(column, column + 1)
        raise Problem(place, "bad-formula", "this formula cannot be read", ALLOWED) from None
    return tree


def _lone_bracket(text: str) -> int | None:
    opened: list[int] = []
    for match in re.finditer(r"[][()]", text):
        if match[0] in "([":
            opened.append(match.start())
        elif not opened or text[opened.pop()] + match[0] not in ("()", "[]"):
            return match.start()
    return opened[-1] if opened else None
