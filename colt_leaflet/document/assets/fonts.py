"""A game's fonts, ready to embed; and an error for any character that they lack."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from colt_leaflet.diagnostics import Report
from colt_leaflet.document.assets.characters import (
    LOOKALIKES,
    missing_glyph,
    needs_no_glyph,
    script_of,
    would_be_a_box,
)
from colt_leaflet.document.assets.faces import (
    BOLD_ITALIC,
    REGULAR,
    Borrowed,
    Face,
    Symbols,
    boldest,
)
from colt_leaflet.document.assets.packaged import built_in
from colt_leaflet.source.nodes import Text
from colt_leaflet.templating import data_url

SPARE = 1.03  # for kerning and rounding, in a measured width
_WHOLE = "Whole"  # ends the name of the uncut font that stands behind a family made for paper
_SYMBOL = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
_UNUSUAL = re.compile("[^\0-\xff]")


@dataclass(frozen=True)
class Fonts:
    """`text` starts with the regular face. `emphasis` is the bold and italic of the other fonts.

    A face that has to be made for paper is given only `letters`. `symbols` are drawn for this game,
    and serve every style. What is `borrowed` is only for paper: a phone has its own.
    """

    text: tuple[Face, ...]
    heading: Face
    title: Face
    fallbacks: tuple[Face, ...]
    emphasis: tuple[Face, ...] = ()
    letters: str = ""
    fixed: tuple[Face, ...] = ()
    symbols: Symbols | None = None
    borrowed: Borrowed = field(default_factory=Borrowed)

    @property
    def faces(self) -> list[Face]:
        faces = (*self.text, self.heading, self.title, *self.fallbacks, *self.fixed)
        return list(dict.fromkeys(faces))

    @property
    def has_signs(self) -> bool:
        """Does the game use any symbol, from whichever font?"""
        return bool(self.symbols or _SYMBOL.search(self.letters))

    @property
    def symbol_names(self) -> dict[str, str]:
        """The words that find each symbol in a search."""
        return self.symbols.names if self.symbols else {}

    @property
    def fixed_symbols(self) -> Face | None:
        """The same symbols, each as wide as one fixed-width letter or two."""
        return next(iter(self._symbol_faces[1:]), None)

    @property
    def emoji_families(self) -> list[str]:
        """Ours comes first: it has only what the rest lack, and the digit of a keycap."""
        faces = (*self._symbol_faces[:1], self.text[0], *self.fallbacks)
        return [face.family for face in faces] if self.has_signs else []

    def stack(self, first: Face) -> str:
        """A value for `font-family`."""
        families = []
        borrowed = () if first == self.text[0] else self.borrowed.display
        own = (first, self.text[0], *self.fallbacks, *self._symbol_faces[:1])
        for face in (*own, *borrowed, *self._in_turn):
            families.append(face.family)
            if face.family in self._made_families:
                families.append(face.family + _WHOLE)
        return ", ".join(dict.fromkeys(families))

    def for_icon(self, sign: str) -> list[Face]:
        """The faces to try, before the symbols, for an icon that is this one character."""
        borrowed = self.borrowed.display if sign[0].isalnum() else []
        return [boldest(self.text), *self.fallbacks, *borrowed]

    def lighter(self) -> "Fonts":
        """For low ink: the fattest of the built-in faces gives way to its slimmer cousin."""
        fat, slim = built_in("", "alfa-slab")[0].path, built_in("", "zilla-slab")[1].path

        def lightened(face: Face) -> Face:
            return replace(face, path=slim) if face.path == fat else face

        return replace(
            self,
            heading=lightened(self.heading),
            title=lightened(self.title),
            emphasis=tuple(map(lightened, self.emphasis)),
        )

    def as_files(self) -> list[tuple[Face, str]]:
        """For paper. A face that had to be made is embedded, so that any converter can use it.

        Its whole family is then cut down alike: fontconfig prefers a face that covers the language,
        or has a name that it knows, to one of the right weight. The regular file stands behind
        the family, for any other character.
        """
        found = []
        for face in (*self.faces, *self.emphasis):
            if face.family not in self._made_families:
                found.append((face, face.path.as_uri()))
                continue
            found.append((face, _made(face, self.letters)))
            if (face.weight, face.style) == REGULAR:
                found.append((replace(face, family=face.family + _WHOLE), face.path.as_uri()))
        found += [
            (face, _made(face, self.letters))
            for face in (*self.borrowed.faces, *self.borrowed.display)
        ]
        return found + [(face, data_url(face.data, "font/sfnt")) for face in self._symbol_faces]

    def already_read(self) -> dict[str, bytes]:
        """The game's own files, by their addresses in `as_files`."""
        return {face.path.as_uri(): face.data for face in self.faces if face.file}

    def embedded(self, text: str) -> list[tuple[Face, str]]:
        """Each face that a web page needs for `text`. Bold italic and fakes are the browser's."""
        text += text.upper()  # a style sheet may set any of it in capitals
        faces = [f for f in self.faces if (f.weight, f.style) != BOLD_ITALIC and not f.is_faked]
        # A browser would thicken or slant a symbol that had no bold or italic.
        faces += [
            replace(face, style=style, has_any_weight=True)
            for face in self._symbol_faces
            if any(ord(letter) in face.characters for letter in set(text) if not letter.isascii())
            for style in ("normal", "italic")
        ]
        return [(face, data_url(face.for_web(text), "font/woff")) for face in faces]

    def width(self, text: str, face: Face | None = None) -> float:
        """In ems, of the bold text face by default."""
        face = face or boldest(self.text)
        if not self.symbols:
            return face.width(text)
        parts, widths = self.symbols.split(text), self.symbols.widths
        return sum(widths[sign] for sign in parts[1::2]) + face.width("".join(parts[::2]))

    def printable(self, text: str) -> str:
        """With lookalikes, and without the invisible marks that these fonts would box."""
        if not self.symbols:
            return self._tidied(text)
        parts = self.symbols.split(text)
        parts[::2] = map(self._tidied, parts[::2])
        # Pango keeps a keycap in one font only if it is spelt in full.
        parts[1::2] = (sign.replace("\u20e3", "\ufe0f\u20e3") for sign in parts[1::2])
        return "".join(parts)

    def _tidied(self, text: str) -> str:
        for character in set(_UNUSUAL.findall(text)):
            is_dropped = ord(character) not in self._characters and would_be_a_box(character)
            text = text.replace(character, "" if is_dropped else character.translate(LOOKALIKES))
        return text

    def check(self, texts: Sequence[Text], report: Report) -> None:
        """Each character is reported once, and so is each script."""
        left = self.lacks(texts)
        for text in texts if left else ():
            if missing := [character for character in dict.fromkeys(text) if character in left]:
                report.extend([missing_glyph(text, missing, self.borrowed.refused).diagnostic])
                scripts = {script_of(character) for character in missing if character.isalpha()}
                left = {one for one in left - set(missing) if script_of(one) not in scripts}

    def lacks(self, texts: Iterable[str]) -> set[str]:
        return {
            character
            for character in set().union(*texts) - {"\n", "\t"}
            if not (ord(character) in self._characters or ord(character) in LOOKALIKES)
            and not needs_no_glyph(character)
        }

    @cached_property
    def _made_families(self) -> set[str]:
        faces = (*self.faces, *self.emphasis)
        return {
            face.family
            for face in faces
            if face.is_faked
            or face.shares_its_file
            or (face.file and (face.weight, face.style) != REGULAR)
        }

    @cached_property
    def _characters(self) -> frozenset[int]:
        return frozenset().union(*(face.characters for face in self._in_turn))

    @property
    def _symbol_faces(self) -> tuple[Face, ...]:
        return self.symbols.faces if self.symbols else ()

    @property
    def _in_turn(self) -> tuple[Face, ...]:
        """The regular faces, as they are tried for a character."""
        borrowed = (face for face in self.borrowed.faces if (face.weight, face.style) == REGULAR)
        return (self.text[0], *self.fallbacks, *self._symbol_faces[:1], *self.fixed, *borrowed)


@lru_cache(maxsize=32)
def _made(face: Face, letters: str) -> str:
    return data_url(face.for_paper(letters), "font/sfnt")


@cache
def standard_fonts() -> Fonts:
    """For the pages that belong to no game."""
    slab = replace(built_in("LeafletHeading", "zilla-slab")[1], weight=400)
    return Fonts(tuple(built_in("LeafletText", "fira-sans")[:2]), slab, slab, ())
