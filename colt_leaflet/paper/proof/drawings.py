"""Reads what a finished PDF draws, and where. The fold proof sees through this alone.

Two drawings are the same if they set the same glyphs, lines and pictures at the same places, from
the same fonts and images. Nothing is read as text, so every script is compared alike.
"""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import pikepdf
import pypdfium2
from pikepdf import Array, Dictionary, Matrix, Name, Rectangle, Stream
from PIL import Image

MM = 25.4 / 72
_PAINTS = re.compile(rb"(?:^|[\s\])>])(?:T[Jj]|Do|sh|EI|[fBb]\*?|[Ss])(?:\s|$)")
_MARKS = {"w", "d", "G", "m", "l", "S"}  # the operators of thin lines
_EVERYWHERE = Rectangle(-1e4, -1e4, 1e4, 1e4)
_STORAGE = {"/Length", "/Filter", "/DecodeParms"}


class ProofFailed(Exception):
    pass


class Drawing(NamedTuple):
    """One page of a leaflet. `box` is its own edges, in points."""

    content: bytes
    resources: pikepdf.Object
    box: Rectangle

    @property
    def is_blank(self) -> bool:
        return not _PAINTS.search(self.content)


class Impression(NamedTuple):
    """A drawing on a side. `matrix` takes its points to millimetres from the bottom left."""

    drawing: Drawing
    matrix: Matrix
    window: Rectangle  # the part of its side where it shows, before any handling

    @property
    def box(self) -> Rectangle:
        return self.matrix.transform(self.drawing.box)

    @property
    def scale(self) -> tuple[float, float, float, float]:
        """(1, 0, 0, 1) when it is upright and at its true size."""
        a, b, c, d = (round(number / MM, 4) for number in self.matrix.shorthand[:4])
        return a, b, c, d


class PrintedSide(NamedTuple):
    impressions: list[Impression]
    has_marks: bool

    @property
    def is_empty(self) -> bool:
        return not self.has_marks and all(one.drawing.is_blank for one in self.impressions)


def pages_of(reading_copy: pikepdf.Pdf) -> list[Drawing]:
    pages = []
    for page in reading_copy.pages:
        page.contents_coalesce()
        content = page.Contents.read_bytes().strip()
        pages.append(Drawing(content, page.Resources, Rectangle(page.trimbox)))
    return pages


def text_boxes(reading_copy: bytes) -> Iterator[Rectangle | None]:
    with closing(pypdfium2.PdfDocument(reading_copy)) as document:
        for page in document:
            with closing(page):
                yield text_box(page)


def text_box(page: pypdfium2.PdfPage) -> Rectangle | None:
    """The box round all of its text, in points."""
    with closing(page.get_textpage()) as text:
        lines = [text.get_rect(number) for number in range(text.count_rects())]
    edges = zip((min, min, max, max), zip(*lines, strict=True), strict=True)
    return Rectangle(*(outermost(each) for outermost, each in edges)) if lines else None


def rendered(page: pypdfium2.PdfPage, width: int, height: int) -> Image.Image:
    with closing(pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)) as to:
        to.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(to, page, 0, 0, width, height, 0, 0)
        picture: Image.Image = to.to_pil()
        return picture


def side_of(side: pikepdf.Page, paper: tuple[float, float], bleed: float | None) -> PrintedSide:
    """With a `bleed` it is a shop's, which must be that much larger and say where to trim it."""
    extra, (width, height) = bleed or 0, paper
    whole = 0, 0, width + 2 * extra, height + 2 * extra
    if side.get(Name.Rotate) or not all(_is(box, whole) for box in (side.mediabox, side.cropbox)):
        raise ProofFailed("a side is not the shape of the paper")
    trim = extra, extra, extra + width, extra + height
    for name, edges in ((Name.TrimBox, trim), (Name.BleedBox, whole)):
        if bleed is not None and not (name in side.obj and _is(side.obj[name], edges)):
            raise ProofFailed(f"a side's {str(name)[1:]} is wrong")
    from_trim = Matrix(MM, 0, 0, MM, -extra, -extra)
    has_marks = bool(pikepdf.parse_content_stream(side, "S"))
    return PrintedSide(list(_impressions(side, from_trim)), has_marks)


def _is(box: pikepdf.Object, millimetres: tuple[float, ...]) -> bool:
    edges = zip(box.as_list(), millimetres, strict=True)
    return all(abs(float(points) * MM - wanted) <= 0.01 for points, wanted in edges)


def _impressions(side: pikepdf.Page, start: Matrix) -> Iterator[Impression]:
    states = [(start, _EVERYWHERE)]
    for instruction in pikepdf.parse_content_stream(side):
        operands: Any = instruction.operands
        matrix, clip = states[-1]
        match str(instruction.operator):
            case "q":
                states.append(states[-1])
            case "Q":
                states.pop()
            case "cm":
                states[-1] = Matrix(*map(float, operands)) @ matrix, clip
            case "re":  # only ever to clip by, as nothing here may be filled
                x, y, width, height = map(float, operands)
                states[-1] = matrix, clip & matrix.transform(Rectangle(x, y, x + width, y + height))
            case "Do":
                page = side.Resources.XObject[operands[0]]
                own = (Matrix(Array(page.Matrix)) if Name.Matrix in page else Matrix()) @ matrix
                box = Rectangle(Array(page.TrimBox))
                drawing = Drawing(page.read_bytes().strip(), page.Resources, box)
                yield Impression(drawing, own, own.transform(Rectangle(Array(page.BBox))) & clip)
            case other if other not in (*_MARKS, "W", "n"):
                raise ProofFailed("a side holds something besides pages and marks")


class Likeness:
    """Compares one print file's drawings with one reading copy's.

    The fonts and pictures that pages share are gone through only once.
    """

    def __init__(self) -> None:
        self._verdicts: dict[tuple[bytes, bytes], bool] = {}

    def same(self, printed: Drawing, page: Drawing) -> bool:
        return (
            printed.content == page.content
            and printed.box == page.box
            and self._same_object(printed.resources, page.resources)
        )

    def _same_object(self, ours: Any, theirs: Any) -> bool:
        if not all(isinstance(one, Array | Dictionary | Stream) for one in (ours, theirs)):
            return bool(ours == theirs)
        pair = ours.unparse(), theirs.unparse()
        if pair not in self._verdicts:
            self._verdicts[pair] = True  # for now, as an object may lead back to itself
            self._verdicts[pair] = self._same_parts(ours, theirs)
        return self._verdicts[pair]

    def _same_parts(self, ours: Any, theirs: Any) -> bool:
        if isinstance(ours, Array):
            return len(ours) == len(theirs) and all(map(self._same_object, ours, theirs))
        keys = set(ours.keys()) - _STORAGE
        return (
            keys == set(theirs.keys()) - _STORAGE
            and all(self._same_object(ours[key], theirs[key]) for key in keys)
            and (not isinstance(ours, Stream) or _same_data(ours, theirs))
        )


def _same_data(ours: Stream, theirs: Stream) -> bool:
    """Saving compresses a stream that was not, and leaves the others as they were."""
    if ours.get(Name.Filter) == theirs.get(Name.Filter):
        return ours.read_raw_bytes() == theirs.read_raw_bytes()
    return ours.read_bytes() == theirs.read_bytes()
