"""Reads a reading copy's glyphs as letters, in the order that its tags give.

The tags put each list number before its item, keep a cell whole when its row runs over a page, and
leave out footers and repeated headings. PDFium's text does none of that, and guesses at spaces.
"""

import io
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

import pikepdf
import uharfbuzz
from pikepdf import Array, Name

# As WeasyPrint writes them. Parsing every operator would take most of the proof's time.
_OPERATORS = re.compile(
    rb"/MCID (?P<opens>\d+)|E(?P<closes>MC)|/(?P<font>\w+) \S+ Tf|\[(?P<glyphs>[^\]]*)\] TJ"
)
_HEXADECIMAL = re.compile(rb"<(\w*)>")
_INLINE = {"/Span", "/Link", "/Code", "/Em", "/Strong", "/NonStruct"}


class Run(NamedTuple):
    """Text in one style on one line. `block` is the same throughout a paragraph or a cell."""

    page: int
    block: int
    text: str


class PrintedText(NamedTuple):
    """Each of `homographs` is a set of characters that some font draws with one glyph."""

    runs: list[Run]
    homographs: list[set[str]]


class _Font:
    """Reads a glyph as the font itself does, and failing that as the PDF's own table does.

    That table holds only what each glyph first stood for: where a letter was drawn as two glyphs,
    it gives the whole letter to one and nothing to the other.
    """

    def __init__(self, font: pikepdf.Object) -> None:
        pairs = re.findall(r"<(\w+)> <(\w*)>", font.ToUnicode.read_bytes().decode())
        self.texts: dict[int, str] = defaultdict(str)
        self.texts.update(
            (int(n, 16), bytes.fromhex(text).decode("utf-16-be")) for n, text in pairs
        )
        self.homographs: list[set[str]] = []
        self.is_bitmap = font.Subtype == Name.Type3
        if not self.is_bitmap:
            described = font.DescendantFonts[0].FontDescriptor
            file = described[Name.FontFile2 if Name.FontFile2 in described else Name.FontFile3]
            self._consult(uharfbuzz.Font(uharfbuzz.Face(file.read_bytes())))

    def _consult(self, font: Any) -> None:
        characters = defaultdict(set)
        for code in font.face.unicodes:
            characters[font.get_nominal_glyph(code)].add(chr(code))
        for glyph, text in self.texts.items():
            if glyph < font.face.glyph_count and not font.get_glyph_h_advance(glyph):
                self.texts[glyph] = ""  # an accent
            elif own := {one for one in characters[glyph] if not "\ue000" <= one <= "\uf8ff"}:
                self.texts[glyph] = min(own)
                self.homographs.append({text, *own})

    def read(self, shown: bytes) -> str:
        data = bytes.fromhex(b"".join(_HEXADECIMAL.findall(shown)).decode())
        glyphs = data if self.is_bitmap else struct.unpack(f">{len(data) // 2}H", data)
        return "".join(map(self.texts.__getitem__, glyphs))


class _Reader:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.fonts: dict[bytes, _Font] = {}  # WeasyPrint gives a font one name throughout
        self._pages = {
            page.obj.objgen: (number, self._marked(page.Contents, page.Resources))
            for number, page in enumerate(pdf.pages, 1)
        }
        self._translucent: dict[tuple[int, int], dict[int, str]] = {}
        self._blocks = count()

    def runs(self, tag: Any, block: int) -> Iterator[Run]:
        role = str(tag.get(Name.S))
        if role == "/Figure":
            return
        if role not in _INLINE:
            block = next(self._blocks)
        kids = tag.get(Name.K, Array())
        for kid in kids if isinstance(kids, Array) else [kids]:
            if isinstance(kid, int):
                page, texts = self._pages[tag.Pg.objgen]
                yield Run(page, block, texts.get(kid, ""))
            elif Name.S in kid:
                yield from self.runs(kid, block)
            elif Name.MCID in kid:
                page, texts = self._pages[kid.Pg.objgen]
                texts = self._apart(kid.Stm) if Name.Stm in kid else texts
                yield Run(page, block, texts.get(int(kid.MCID), ""))

    def _apart(self, stream: pikepdf.Object) -> dict[int, str]:
        """What is translucent is drawn in a stream of its own."""
        if stream.objgen not in self._translucent:
            self._translucent[stream.objgen] = self._marked(stream, stream.Resources)
        return self._translucent[stream.objgen]

    def _marked(self, stream: pikepdf.Object, resources: pikepdf.Object) -> dict[int, str]:
        """A stream's text, by the numbers that the tags know it by."""
        texts: dict[int, str] = {}
        mark, name = None, b""
        for opens, closes, font, glyphs in _OPERATORS.findall(stream.read_bytes()):
            if opens or closes:
                mark = int(opens) if opens else None
            elif font:
                name = font
            elif mark is not None:
                if name not in self.fonts:
                    self.fonts[name] = _Font(resources.Font[f"/{name.decode()}"])
                texts[mark] = texts.get(mark, "") + self.fonts[name].read(glyphs)
        return texts


def printed_text(reading_copy: bytes) -> PrintedText:
    with pikepdf.open(io.BytesIO(reading_copy)) as pdf:
        reader = _Reader(pdf)
        runs = list(reader.runs(pdf.Root.StructTreeRoot, 0))
    sets = (found for font in reader.fonts.values() for found in font.homographs)
    return PrintedText(runs, [found for found in sets if len(found) > 1])
