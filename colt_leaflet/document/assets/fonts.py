"""A theme in, the font files to set it in out; and an error for any character that they lack."""

import io
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz

from colt_leaflet.diagnostics import Problem, Report, suggest
from colt_leaflet.model.game import Game
from colt_leaflet.source.nodes import Text, canonical
from colt_leaflet.templating import data_url

# Each family's package, then its files for regular, bold, italic and bold italic.
_BUILT_IN = {
    "fira-sans": ("fontpkg_fira_sans", "FiraSans-", "Regular SemiBold Italic SemiBoldItalic"),
    "zilla-slab": ("fontpkg_zilla_slab", "ZillaSlab-", "Regular Bold Italic BoldItalic"),
    "alfa-slab": ("fontpkg_alfa_slab_one", "AlfaSlabOne-", "Regular"),
}
_STYLES = ((400, "normal"), (700, "normal"), (400, "italic"), (700, "italic"))
# What the standard fonts lack, and what looks the same.
LOOKALIKES = str.maketrans({"\u202f": "\xa0", "\u2009": " ", "\u200a": " ", "\u2011": "-"})


@dataclass(frozen=True)
class Face:
    family: str
    path: Path
    weight: int = 400
    style: str = "normal"

    @property
    def font(self) -> Any:
        return _open(self.path, self.path.stat().st_mtime_ns)

    @cached_property
    def characters(self) -> frozenset[int]:
        return frozenset(self.font.face.unicodes)

    def subset(self, text: str) -> bytes:
        """As WOFF, with only what `text` needs."""
        from fontTools.ttLib import TTFont

        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(sorted(map(ord, set(text))))
        wanted.layout_feature_tag_set.update([int.from_bytes(b"lnum"), int.from_bytes(b"tnum")])
        wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
        data = uharfbuzz.subset(self.font.face, wanted).blob.data
        font, out = TTFont(io.BytesIO(data), recalcTimestamp=False, lazy=True), io.BytesIO()
        font.flavor = "woff"
        font.save(out)
        return out.getvalue()


@lru_cache(maxsize=32)
def _open(path: Path, _modified: int) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))


@dataclass(frozen=True)
class Fonts:
    text: tuple[Face, ...]
    heading: Face
    title: Face
    fallbacks: tuple[Face, ...]

    @property
    def faces(self) -> list[Face]:
        return list(dict.fromkeys((*self.text, self.heading, self.title, *self.fallbacks)))

    def stack(self, first: Face) -> str:
        """A value for `font-family`."""
        families = (face.family for face in (first, self.text[0], *self.fallbacks))
        return ", ".join(dict.fromkeys(families))

    def as_files(self) -> list[tuple[Face, str]]:
        return [(face, face.path.as_uri()) for face in self.faces]

    def embedded(self, text: str) -> list[tuple[Face, str]]:
        """Each face that a web page needs for `text`. Bold italic is left to the browser."""
        faces = [face for face in self.faces if (face.weight, face.style) != _STYLES[3]]
        return [(face, data_url(face.subset(text), "font/woff")) for face in faces]

    def width(self, text: str, face: Face | None = None) -> float:
        """In ems, of the bold text face by default. A character that it lacks counts as square."""
        font = (face or self.text[:2][-1]).font
        glyphs = (font.get_nominal_glyph(ord(character)) for character in text)
        return float(sum(font.get_glyph_h_advance(g) / font.face.upem if g else 1 for g in glyphs))

    def check(self, texts: Iterable[Text], report: Report) -> None:
        known = frozenset().union(*(face.characters for face in (self.text[0], *self.fallbacks)))
        seen = set(map(chr, known | set(LOOKALIKES))) | {"\n", "\t"}
        for text in texts:
            missing = [c for c in dict.fromkeys(text) if c not in seen and not _is_invisible(c)]
            seen.update(missing)
            if missing:
                start, others = text.index(missing[0]), len(missing) - 1
                name = f"U+{ord(missing[0]):04X} {unicodedata.name(missing[0], '')}".strip()
                message = f"no font in use can draw `{missing[0]}` ({name})"
                message += f", nor {others} more here" if others else ""
                hint = "use a word or an icon, or name a font file under `theme.fallback_fonts`"
                report.error(text.place_of(start, start + 1), "missing-glyph", message, hint)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def choose_fonts(game: Game, headings: str, report: Report) -> Fonts:
    theme = game.book.theme

    def family(role: str, names: Iterable[Text | None], default: str) -> list[Face]:
        with report.catching():
            paths = [path for name in names if name for path in _files(name, game)]
            if paths:
                return [
                    Face(role, path, *style) for path, style in zip(paths, _STYLES, strict=False)
                ]
        paths = _built_in(default)
        return [Face(role, path, *style) for path, style in zip(paths, _STYLES, strict=False)]

    def display(role: str, name: Text | None, default: str, words: str) -> Face:
        """Headings in a script that the display face lacks are all set in the text face."""
        face = Face(role, family(role, [name], default)[:2][-1].path)
        is_enough = all(ord(letter) in face.characters for letter in set(words) if letter.isalpha())
        return face if is_enough else Face(role, text[:2][-1].path)

    text = family("LeafletText", theme.text_font if theme else (), "fira-sans")
    heading = display(
        "LeafletHeading", theme.heading_font if theme else None, "zilla-slab", headings
    )
    title = display(
        "LeafletTitle", theme.title_font if theme else None, "alfa-slab", game.book.title
    )
    extra = enumerate(theme.fallback_fonts if theme else ())
    fallbacks = [family(f"LeafletExtra{number}", [name], "fira-sans")[0] for number, name in extra]
    if text[0].path != (standard := _built_in("fira-sans")[0]):
        fallbacks.append(Face("LeafletStandard", standard))
    return Fonts(
        tuple(text), heading, heading if title.path == heading.path else title, tuple(fallbacks)
    )


def standard_fonts() -> Fonts:
    """For the pages that belong to no game."""
    regular, bold, *_ = _built_in("fira-sans")
    slab = Face("LeafletHeading", _built_in("zilla-slab")[1])
    return Fonts((Face("LeafletText", regular), Face("LeafletText", bold, 700)), slab, slab, ())


def _built_in(name: str) -> list[Path]:
    package, stem, styles = _BUILT_IN[name]
    spec = find_spec(package)
    assert spec and spec.origin
    return [Path(spec.origin).parent / "files" / f"{stem}{style}.ttf" for style in styles.split()]


def _files(name: Text, game: Game) -> list[Path]:
    if (key := canonical(name).replace(" ", "-").removesuffix("-one")) in _BUILT_IN:
        return _built_in(key)
    if not name.lower().endswith((".ttf", ".otf")):
        hint = suggest(key, _BUILT_IN) + "; or name a .ttf or .otf file in the game's folder"
        raise Problem(name.place, "unknown-value", f"there is no font `{name}`", hint)
    path, data, _ = game.files.asset(name, name.place)
    if not uharfbuzz.Face(data).glyph_count:
        raise Problem(name.place, "bad-font", f"`{name}` is not a font", "use a .ttf or .otf file")
    return [path.resolve()]
