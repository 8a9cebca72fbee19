"""Characters that a font lacks: those that print all the same, and the error for the rest."""

import re
import unicodedata
from collections.abc import Sequence

from colt_leaflet.diagnostics import Problem
from colt_leaflet.source.nodes import Text

# What the standard fonts lack, and what looks the same. The last three only modify an emoji.
LOOKALIKES = str.maketrans(
    {"\u202f": "\xa0", "\u2009": " ", "\u200a": " ", "\u2011": "-"}
    | dict.fromkeys("\ufe0e\ufe0f\u20e3", "")
)

# Spaces, and marks that say where lines break, letters join and text changes direction. HarfBuzz
# gives each its width and its effect in any font.
_SELF_SUFFICIENT = re.compile(
    "[\xa0\xad\u061c\u2000-\u200f\u202a-\u202e\u205f\u2060\u2066-\u2069\u3000]"
)
# Selectors and fillers that Unicode files as marks or letters, and a pasted picture's place.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U000e0100-\U000e01ef]"
)
_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_MODIFIERS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
# A character past the alphabets, or a sequence that makes one emoji.
SIGN = re.compile(
    "[0-9#*]\ufe0f?\u20e3"  # a keycap
    "|[\U0001f1e6-\U0001f1ff]{2}"  # a flag
    f"|{_PICTOGRAPH}{_MODIFIERS}(?:\u200d{_PICTOGRAPH}{_MODIFIERS}){{0,5}}"
    "|[^\0-\u1fff]"
)
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC", "FULLWIDTH"}
_OWN_FILE = "name a font file under `theme.fallback_fonts`"


def would_be_a_box(character: str) -> bool:
    """Is it meant to be invisible, and yet drawn as something by a font that lacks it?"""
    is_invisible = unicodedata.category(character) == "Cf" or _BLANK.match(character)
    return bool(is_invisible) and not _SELF_SUFFICIENT.match(character)


def needs_no_glyph(character: str) -> bool:
    return bool(_SELF_SUFFICIENT.match(character)) or would_be_a_box(character)


def script_of(character: str) -> str:
    """Near enough: the first word of its name, such as `HEBREW` or `CJK`."""
    return unicodedata.name(character, "").partition(" ")[0]


def without_selectors(sign: str) -> str:
    return sign.replace("\ufe0e", "").replace("\ufe0f", "")


def missing_glyph(text: Text, missing: Sequence[str], refused: Sequence[str] = ()) -> Problem:
    """`refused` names the computer's fonts that forbid embedding."""
    first = next(filter(str.isalpha, missing), missing[0])
    start, others = text.index(first), len(missing) - 1
    name = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    message = f"no font on this computer can draw `{first}` ({name})"
    message += f", nor {others} more here" if others else ""
    if refused:
        message += f"; {', '.join(refused)} may not be put into a PDF, as its licence forbids that"
    return Problem(text.place_of(start, start + 1), "missing-glyph", message, _hint(first))


def _hint(character: str) -> str:
    script = script_of(character)
    if script in _EAST_ASIAN:
        debian = "fonts-noto-cjk"
        macos = "`brew install --cask font-noto-sans-cjk`"
    elif unicodedata.category(character)[0] in "LM":
        debian = "fonts-noto-core"
        macos = f"add a font with {script.title()} letters in Font Book"
    else:
        return f"use a word or an icon, or {_OWN_FILE}"
    windows = "add the language's fonts under Settings, Optional features"
    return (
        f"install one. Debian: `apt install {debian}`; macOS: {macos}; Windows: {windows}. "
        f"Or {_OWN_FILE}"
    )
