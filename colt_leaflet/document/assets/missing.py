"""What to tell an author about characters that no font has."""

import unicodedata
from collections.abc import Sequence

from colt_leaflet.diagnostics import Problem
from colt_leaflet.document.assets.characters import script_of
from colt_leaflet.source.nodes import Text

_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC", "FULLWIDTH"}
_OWN_FILE = "name a font file under `theme.fallback_fonts`"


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
