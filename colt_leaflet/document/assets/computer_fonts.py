"""Finds this computer's fonts for characters that ours and the game's lack."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from colt_leaflet.document.assets.characters import script_of
from colt_leaflet.document.assets.faces import (
    REGULAR,
    STYLES,
    Borrowed,
    Face,
    Style,
    in_style,
    nearest_in,
)
from colt_leaflet.document.assets.fontconfig import ask_fontconfig
from colt_leaflet.source.workspace import File

_FIELDS = "%{file}\t%{index}\t%{family[0]}\t%{weight}\t%{slant}\t%{width}\t%{lang}\n"
_MOST_FAILURES = 8  # and then the rest of that script is not worth asking after
_LIGHTEST_BOLD = 180  # on fontconfig's scale
# In a font's `fsType`: no embedding, none of a subset, or none of outlines.
_RESTRICTED, _PERMITTED, _WHOLE_OR_BITMAP = 0x2, 0xC, 0x300
# Each draws the same characters in its own way. A font for all of them says whose way it follows.
_HAN_LANGUAGES = {"ja": "JP", "ko": "KR", "zh-cn": "SC", "zh-tw": "TC"}
_TRADITIONAL = re.compile("zh.*-(hant|tw|hk|mo)")
_TELLTALES = {"ja": re.compile("[ぁ-ヺ]"), "ko": re.compile("[가-힣]")}


class _Listed(NamedTuple):
    path: str
    number: int  # in a collection; above that, which instance of a variable font
    family: str
    style: Style
    width: str
    languages: set[str]


def borrow(characters: Iterable[str], language: str, beside: Face) -> Borrowed:
    """Each font takes all that it can, and is given the line of `beside`."""
    # Letters choose the font, and punctuation follows them.
    left = sorted(filter(_is_meaningful, characters), key=lambda one: (not one.isalpha(), one))
    language, refused = _language(language, "".join(left)), set[str]()
    faces: list[Face] = []
    names: list[str] = []
    failures = Counter[str]()
    ranked = _ranked(language) if left else []
    while left:
        role = f"LeafletBorrowed{len(names)}"
        having = _having(left[0])
        if found := _first_usable([f for f in ranked if f[:2] in having], role, left[0], refused):
            name, given = found
            styled = filter(None, (in_style(given, style) for style in STYLES))
            faces += [replace(face, line_given=beside.line) for face in styled]
            names.append(name)
            left = [one for one in left if ord(one) not in given[0].characters]
        else:
            failures[script_of(left[0])] += 1
            left = [one for one in left[1:] if failures[script_of(one)] < _MOST_FAILURES]
    return Borrowed(tuple(faces), tuple(names), tuple(sorted(refused)))


def _is_meaningful(character: str) -> bool:
    """Not a private code, which each font draws differently, nor the mark of a damaged file."""
    kind = unicodedata.category(character)
    return kind not in ("Co", "Cn", "Cs", "Cc", "Zl", "Zp") and character != "\ufffd"


def _language(code: str, text: str) -> str:
    """As fontconfig knows it. Japanese words in an English game still want Japanese forms."""
    code = code.lower()
    if code.startswith("zh"):
        return "zh-tw" if _TRADITIONAL.match(code) and "hans" not in code else "zh-cn"
    main = code.partition("-")[0]
    told = (language for language, letters in _TELLTALES.items() if letters.search(text))
    return main if main in _HAN_LANGUAGES else next(told, main)


def _ranked(language: str) -> list[_Listed]:
    """Every font, in the computer's order of liking; but first those made for this language."""
    fonts = []
    for path, number, family, weight, slant, width, languages in _ask(
        "fc-match", "--all", f"sans-serif:lang={language}"
    ):
        is_bold = weight.isdigit() and int(weight) >= _LIGHTEST_BOLD
        style = (700 if is_bold else 400, "normal" if slant == "0" else "italic")
        if not family.startswith("."):  # macOS's own, one of which has a box for every character
            fonts.append(
                _Listed(path, int(number), family, style, width, set(languages.split("|")))
            )
    if language in _HAN_LANGUAGES:
        fonts.sort(key=lambda font: not _is_made_for(language, font))
    return fonts


def _is_made_for(language: str, font: _Listed) -> bool:
    is_only_for_it = font.languages.intersection(_HAN_LANGUAGES) == {language}
    return is_only_for_it or _HAN_LANGUAGES[language] in font.family.split()


def _having(character: str) -> set[tuple[str, int]]:
    listed = _ask("fc-list", f":charset={ord(character):x}")
    return {(path, int(number)) for path, number, *_ in listed}


def _ask(program: str, *arguments: str) -> list[list[str]]:
    rows = (line.split("\t") for line in ask_fontconfig(program, "--format", _FIELDS, *arguments))
    return [row for row in rows if len(row) == _FIELDS.count("%")]


def _first_usable(
    fonts: list[_Listed], role: str, character: str, refused: set[str]
) -> tuple[str, list[Face]] | None:
    """A family's name, and those of its faces that it has: regular first."""

    def opened(font: _Listed, style: Style) -> Face | None:
        try:
            face = nearest_in(role, _read(font.path), style, font.number & 0xFFFF)
            face.for_web(character)
        except Exception:  # it is damaged, gone, or of some kind older than TrueType
            return None
        if _forbids_embedding(face):
            refused.add(font.family)
            return None
        return face if face.has_outlines and ord(character) in face.characters else None

    for font in sorted(fonts, key=lambda font: font.style != REGULAR):
        if regular := opened(font, REGULAR):
            kin = [one for one in fonts if (one.family, one.width) == (font.family, font.width)]
            others = [
                next((opened(one, style) for one in kin if one.style == style), None)
                for style in STYLES[1:]
            ]
            return font.family, [regular, *filter(None, others)]
    return None


def _forbids_embedding(face: Face) -> bool:
    rights = int.from_bytes(face.font.face.reference_table("OS/2").data[8:10])
    return bool((rights & _RESTRICTED and not rights & _PERMITTED) or rights & _WHOLE_OR_BITMAP)


@lru_cache(maxsize=8)
def _read(path: str) -> File:
    data = Path(path).read_bytes()
    return File(Path(path), data, hashlib.sha256(data).hexdigest())
