"""Characters that a font may lack and yet the text can be printed."""

import re
import unicodedata

# What the standard fonts lack, and what looks the same. The last three would turn a digit into a
# keycap or a sign into an emoji, taken from the computer's fonts and lost to the PDF's text.
LOOKALIKES = str.maketrans(
    {"\u202f": "\xa0", "\u2009": " ", "\u200a": " ", "\u2011": "-"}
    | dict.fromkeys("\ufe0e\ufe0f\u20e3", "")
)

# These say where lines break, letters join and text changes direction. They need no glyph.
_STEERING = re.compile("[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")
# Selectors and fillers that Unicode files as marks or letters, and a pasted picture's place.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U000e0100-\U000e01ef]"
)


def needs_no_glyph(character: str) -> bool:
    """Does the text read the same without one?"""
    return unicodedata.category(character) in ("Cf", "Zs") or bool(_BLANK.match(character))


def stand_in(character: str, in_any_font: bool, in_every_font: bool) -> str:
    """What to set for a character: itself, unless it would be a box and can be done without."""
    if unicodedata.category(character) == "Zs":
        # A space is always taken from the font of the word before it, never from a fallback.
        return character if in_every_font or character == "\xa0" else " "
    is_kept = in_any_font or _STEERING.match(character) or not needs_no_glyph(character)
    return character if is_kept else ""
