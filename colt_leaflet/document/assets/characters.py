"""Characters that a font may lack and yet the text can be printed."""

import re
import unicodedata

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
