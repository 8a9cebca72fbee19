"""A theme in, the font files to set it in out; and an error for any character that they lack."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

from colt_leaflet.diagnostics import Problem, Report, suggest
from colt_leaflet.document.assets.characters import LOOKALIKES, needs_no_glyph, would_be_a_box
from colt_leaflet.document.assets.faces import (
    BOLD,
    BOLD_ITALIC,
    REGULAR,
    STYLES,
    Face,
    Style,
    in_style,
    nearest_in,
)
from colt_leaflet.model.checks import scalars
from colt_leaflet.model.game import Game
from colt_leaflet.source.nodes import Text, canonical
from colt_leaflet.templating import data_url

# Each family's package, then its files for regular, bold, italic and bold italic.
_BUILT_IN = {
    "fira-sans": ("fontpkg_fira_sans", "FiraSans-", "Regular SemiBold Italic SemiBoldItalic"),
    "zilla-slab": ("fontpkg_zilla_slab", "ZillaSlab-", "Regular Bold Italic BoldItalic"),
    "alfa-slab": ("fontpkg_alfa_slab_one", "AlfaSlabOne-", "Regular"),
}
_FIXED = ("fontpkg_ibm_plex_mono", "IBMPlexMono-", "Regular")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_KINDS = "a .ttf, .otf, .ttc, .woff or .woff2 file"
_WHOLE = "Whole"  # ends the name of the uncut font that stands behind a family made for paper
_UNUSUAL = re.compile("[^\0-\xff]")
_EMPHASIS_IN_A_HEADING = re.compile(r"^[ >]*#+ .*[*_`]|[*_`].{0,200}\n[ >]*[=-]+$", re.MULTILINE)
_EMPHASIS_IN_CSS = re.compile(r"bold|italic|oblique|\b[6-9]00\b", re.IGNORECASE)
# What the tool itself may print: Latin-1, common punctuation, and signs for sums.
_OUR_LETTERS = "".join(map(chr, (*range(0x20, 0x100), *range(0x2010, 0x2027)))) + "Œœ€−"


@dataclass(frozen=True)
class Fonts:
    """`text` starts with the regular face. `emphasis` is the bold and italic of the other fonts.

    A face that has to be made for paper is given only `letters`.
    """

    text: tuple[Face, ...]
    heading: Face
    title: Face
    fallbacks: tuple[Face, ...]
    emphasis: tuple[Face, ...] = ()
    letters: str = ""

    @property
    def faces(self) -> list[Face]:
        return list(dict.fromkeys((*self.text, self.heading, self.title, *self.fallbacks)))

    def stack(self, first: Face) -> str:
        """A value for `font-family`."""
        families = []
        for face in (first, self.text[0], *self.fallbacks):
            families.append(face.family)
            if face.family in self._made_families:
                families.append(face.family + _WHOLE)
        return ", ".join(dict.fromkeys(families))

    def lighter(self) -> "Fonts":
        """For low ink: the fattest of the built-in faces gives way to its slimmer cousin."""
        fat, slim = _built_in("", "alfa-slab")[0].path, _built_in("", "zilla-slab")[1].path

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
        return found

    def already_read(self) -> dict[str, bytes]:
        """The game's own files, by their addresses in `as_files`."""
        return {face.path.as_uri(): face.data for face in self.faces if face.file}

    def embedded(self, text: str) -> list[tuple[Face, str]]:
        """Each face that a web page needs for `text`. Bold italic and fakes are the browser's."""
        faces = [f for f in self.faces if (f.weight, f.style) != BOLD_ITALIC and not f.is_faked]
        return [(face, data_url(face.for_web(text), "font/woff")) for face in faces]

    def width(self, text: str, face: Face | None = None) -> float:
        """In ems, of the bold text face by default. A character that it lacks counts as square."""
        font = (face or _boldest(self.text)).font
        glyphs = (font.get_nominal_glyph(ord(character)) for character in text)
        return float(sum(font.get_glyph_h_advance(g) / font.face.upem if g else 1 for g in glyphs))

    def printable(self, text: str) -> str:
        """With lookalikes, and without the invisible marks that these fonts would box."""
        for character in set(_UNUSUAL.findall(text)):
            is_dropped = ord(character) not in self._characters and would_be_a_box(character)
            text = text.replace(character, "" if is_dropped else character.translate(LOOKALIKES))
        return text

    def check(self, texts: Iterable[Text], report: Report) -> None:
        seen = set(map(chr, self._characters | set(LOOKALIKES))) | {"\n", "\t"}
        for text in texts:
            missing = [c for c in dict.fromkeys(text) if c not in seen and not needs_no_glyph(c)]
            seen.update(missing)
            if missing:
                start, others = text.index(missing[0]), len(missing) - 1
                name = f"U+{ord(missing[0]):04X} {unicodedata.name(missing[0], '')}".strip()
                message = f"no font in use can draw `{missing[0]}` ({name})"
                message += f", nor {others} more here" if others else ""
                hint = "use a word or an icon, or name a font file under `theme.fallback_fonts`"
                report.error(text.place_of(start, start + 1), "missing-glyph", message, hint)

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
        return frozenset().union(*(face.characters for face in (self.text[0], *self.fallbacks)))


@lru_cache(maxsize=32)
def _made(face: Face, letters: str) -> str:
    return data_url(face.for_paper(letters), "font/sfnt")


def _boldest(faces: Sequence[Face]) -> Face:
    return next((face for face in faces if (face.weight, face.style) == BOLD), faces[0])


def choose_fonts(game: Game, headings: str, has_fixed_lines: bool, report: Report) -> Fonts:
    theme, used = game.book.theme, set(map(ord, set(headings).union(*_texts(game))))

    def family(role: str, names: Iterable[Text | None], default: str) -> list[Face]:
        with report.catching():
            if faces := _named(role, list(filter(None, names)), game):
                return faces
        return _built_in(role, default)

    def styled(given: list[Face], name: Text | None, shown: Iterable[int]) -> list[Face]:
        """In all four styles. `shown` is the characters that the font is there for."""
        faces = [in_style(given, style) for style in STYLES]
        if name and None in faces[:3] and any(chr(code).isalnum() for code in shown):
            _report_lost_emphasis(name, faces, report)
        return list(filter(None, faces))

    def display(role: str, name: Text | None, default: str, words: str) -> Face:
        """Headings in a script that the display face lacks are all set in the text face."""
        face = _boldest(family(role, [name], default))
        if not all(ord(letter) in face.characters for letter in set(words) if letter.isalpha()):
            face = _boldest([face for face in text if not face.is_faked])
        return replace(face, family=role, weight=400)

    names = theme.text_font if theme else ()
    heading_name, title_name = (theme.heading_font, theme.title_font) if theme else (None, None)
    text = styled(family("LeafletText", names, "fira-sans"), next(iter(names), None), used)
    heading = display("LeafletHeading", heading_name, "zilla-slab", headings)
    title = display("LeafletTitle", title_name, "alfa-slab", game.book.title)
    title = heading if title.path == heading.path else title
    extra: list[tuple[Text | None, list[Face]]] = [
        (name, family(f"LeafletExtra{number}", [name], "fira-sans"))
        for number, name in enumerate(theme.fallback_fonts if theme else ())
    ]
    if text[0].path != (standard := _built_in("LeafletStandard", "fira-sans"))[0].path:
        extra.append((None, standard))
    emphasis, left = [], used - text[0].characters
    for name, given in extra:
        if (shown := left & given[0].characters) or len(given) == len(STYLES):
            emphasis += styled(given, name, shown)[1:]
        left -= shown
    if _may_emphasise_headings(game):
        for face, name in {title: title_name, heading: heading_name}.items():
            emphasis += styled([face], name, used)[1:]
    fallbacks = tuple(given[0] for _, given in extra)
    if has_fixed_lines:
        fallbacks += (*_packaged("LeafletFixed", *_FIXED),)
    return Fonts(tuple(text), heading, title, fallbacks, tuple(emphasis), _letters(used))


def standard_fonts() -> Fonts:
    """For the pages that belong to no game."""
    slab = replace(_built_in("LeafletHeading", "zilla-slab")[1], weight=400)
    return Fonts(tuple(_built_in("LeafletText", "fira-sans")[:2]), slab, slab, ())


def _texts(game: Game) -> Iterator[Text]:
    yield from (passage.text for passage in game.passages)
    for holder in game.fact_holders:
        yield from (text for fact in holder.facts.values() for text in scalars(fact))


def _letters(used: set[int]) -> str:
    """With the rest of each alphabet, for capitals and for the tool's own words in translation."""
    alphabets = {code // 0x80 for code in used if 0x180 <= code < 0x1000}
    codes = used.union(*(range(block * 0x80, (block + 1) * 0x80) for block in alphabets))
    letters = "".join(map(chr, codes)) + _OUR_LETTERS
    return "".join(sorted(set(letters + letters.upper())))


def _may_emphasise_headings(game: Game) -> bool:
    """Most games cannot, and are spared the making of six more faces."""
    css, path, unheard = "", game.files.folder / "style.css", Report()
    with unheard.catching():  # its faults are reported where it is read as CSS
        if game.files.workspace.has_file(path):
            css = " ".join(game.files.read(path, unheard).lines)
    return bool(_EMPHASIS_IN_CSS.search(css)) or any(
        _EMPHASIS_IN_A_HEADING.search(passage.text) for passage in game.passages
    )


def _report_lost_emphasis(name: Text, faces: list[Face | None], report: Report) -> None:
    styles = zip(("bold", "italic"), faces[1:3], strict=True)
    lost = " and ".join(style for style, face in styles if not face)
    message = f"`{name}` is drawn in colour or in dots, so {lost} will not show on paper"
    hint = f"name a plain outline file of this font; or for `text_font`, list its {lost} files too"
    report.warning(name.place, "emphasis-lost", message, hint)


def _built_in(role: str, name: str) -> list[Face]:
    return _packaged(role, *_BUILT_IN[name])


def _packaged(role: str, package: str, stem: str, files: str) -> list[Face]:
    spec = find_spec(package)
    assert spec and spec.origin
    paths = [Path(spec.origin).parent / "files" / f"{stem}{file}.ttf" for file in files.split()]
    return [Face(role, path, *style) for path, style in zip(paths, STYLES, strict=False)]


def _named(role: str, names: list[Text], game: Game) -> list[Face]:
    """The names stand for regular, bold, italic and bold italic, in that order."""
    faces: list[Face] = []
    for name in names:
        style = STYLES[min(len(faces), len(STYLES) - 1)]
        key = canonical(name).replace(" ", "-").removesuffix("-one")
        faces += _built_in(role, key) if key in _BUILT_IN else [_from_file(role, name, style, game)]
    placed = [replace(f, weight=w, style=s) for f, (w, s) in zip(faces, STYLES, strict=False)]
    # A file named a second time, to hold a place in the list, has no more styles than it had.
    return [face for face in placed if face is placed[0] or face.path != placed[0].path]


def _from_file(role: str, name: Text, style: Style, game: Game) -> Face:
    if not name.lower().endswith(_SUFFIXES):
        hint = suggest(canonical(name).replace(" ", "-"), _BUILT_IN)
        hint += f"; or name {_KINDS} in the game's folder"
        raise Problem(name.place, "unknown-value", f"there is no font `{name}`", hint)
    file = game.files.asset(name, name.place)
    try:
        face = nearest_in(role, file, style)
        face.for_web("A")
    except Exception:  # fontTools has no one error for a damaged file
        message = f"`{name}` is not a font, or is damaged"
        raise Problem(name.place, "bad-font", message, f"use {_KINDS}") from None
    return face
