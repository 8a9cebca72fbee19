"""Restates a part of a document in the few elements that mammoth reads rightly."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from colt_leaflet.source.readers.word import account as notes
from colt_leaflet.source.readers.word.account import Account
from colt_leaflet.source.readers.word.elements import (
    W,
    attribute,
    found,
    has,
    name_of,
    new,
    number,
    texts,
    value,
)
from colt_leaflet.source.readers.word.equations import on_one_line
from colt_leaflet.source.readers.word.formats import Marks, Picture
from colt_leaflet.source.readers.word.symbols import as_shown

_WRAPPERS = ("sdtContent", "customXml", "smartTag", "dir", "bdo", "moveTo", "rubyBase")
_PICTURE = "{urn:schemas-microsoft-com:vml}imagedata"
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_SHAPES = (
    "wsp",
    "rect",
    "roundrect",
    "oval",
    "line",
    "polyline",
    "curve",
    "arc",
    "textbox",
    "path",
)
_UNITS_IN_A_MILLIMETRE = 36_000
_POINTS_IN_A_MILLIMETRE = 72 / 25.4


class Simplifier:
    def __init__(self, marks: Marks, account: Account) -> None:
        self._marks, self._account = marks, account

    def simplify(self, parent: Element) -> Element:
        parent[:] = self._inside(parent)
        if parent.tag == W + "tbl":
            self._square(parent)
        elif parent.find(W + "p") is not None:
            _join_paragraphs(parent)
        return parent

    def _inside(self, *parents: Element) -> list[Element]:
        return [one for parent in parents for child in parent for one in self._in_place_of(child)]

    def _in_place_of(self, element: Element) -> Iterator[Element]:
        account = self._account
        match name := name_of(element):
            case "rPr" | "pPr" | "tcPr" | "trPr" | "t":
                yield element
            case "del":
                account.drop(notes.DELETED, element)
            case "tr" | "tc" if has(element, "trPr/del") or has(element, "tcPr/cellDel"):
                account.drop(notes.DELETED, element)
            case "moveFrom":
                account.drop(None, element)
            case "ins":
                account.say(notes.INSERTED, "".join(texts(element)))
                yield from self._inside(element)
            case _ if name in _WRAPPERS:
                yield from self._inside(element)
            case "sdt":
                yield from self._inside(*found([element], "sdtContent"))
            case "ruby":
                account.drop(notes.READINGS, *found([element], "rt"))
                for base in self._inside(*found([element], "rubyBase")):
                    yield from (piece for piece in base if piece.tag != W + "rPr")
            case "AlternateContent" if len(element):
                # The last is the plainest. A saver may leave it empty.
                kept = next((one for one in reversed(element) if len(one)), element[0])
                account.drop(None, *(one for one in element if one is not kept))
                yield from self._inside(kept)
            case "fldSimple":
                code = new("instrText", text=attribute(element, "instr"))
                yield new("r", new("fldChar", fldCharType="begin"), code)
                yield from self._inside(element)
                yield new("r", new("fldChar", fldCharType="end"))
            case "oMath" | "oMathPara":
                account.drop(None, element)
                account.say(notes.EQUATIONS, line := on_one_line(element))
                yield new("r", new("t", text=line))
            case "drawing" | "pict" | "object":
                yield from self._drawn(element)
            case "sym":
                yield _symbol(element)
            case "cr" | "ptab":
                yield new("br" if name == "cr" else "tab")
            case "altChunk" | "subDoc":
                account.say(notes.EMBEDDED)
            case _:
                yield self.simplify(element)

    def _drawn(self, drawing: Element) -> Iterator[Element]:
        """Its pictures stand in the line, and its words follow the paragraph."""
        pictures, boxes, names, waiting = [], [], set(), [drawing]
        while waiting:
            names.add(name := name_of(element := waiting.pop()))
            if name == "txbxContent":
                boxes += list(self.simplify(element))
            elif name == "textpath" and (words := element.get("string")):
                boxes.append(new("p", new("r", new("t", text=words))))
            elif name in ("blip", "imagedata"):
                pictures.append(element)
            elif name != "shapetype":
                waiting += reversed(element)
        if names & {"chart", "relIds"}:
            self._account.say(notes.CHARTS)
        elif boxes or names.intersection(_SHAPES) or not pictures:
            self._account.say(notes.SHAPES, "".join(texts(*boxes[:1])))
        described = _described(drawing) if len(pictures) == 1 and not boxes else Picture()
        if pictures and _is_altered(drawing):
            self._account.say(notes.CROPPED, described.description)
        for picture in pictures:
            yield self._marks.bookmark(described)
            key = (
                attribute(picture, "embed") or picture.get(_RELATION) or attribute(picture, "link")
            )
            shown = Element(_PICTURE, {_RELATION: key} if key else {})
            link = drawing.find("*/{*}docPr/{*}hlinkClick")
            if link is not None and (address := link.get(_RELATION)):
                shown, inside = Element(W + "hyperlink", {_RELATION: address}), shown
                shown.append(inside)
            yield shown
        yield new("pict", *boxes)

    def _square(self, table: Element) -> None:
        """mammoth merges no cells if a table holds anything else, and knows of no gaps."""
        table[:] = table.findall(W + "tr")
        for row in table:
            before, after = (number(value([row], f"trPr/grid{n}"), 0) for n in ("Before", "After"))
            cells = row.findall(W + "tc")
            for cell in cells:
                if _continues(cell, "vMerge") or _continues(cell, "hMerge"):
                    self._account.drop(notes.HIDDEN, cell)
                    cell[:] = cell.findall(W + "tcPr")
            row[:] = [*_gap(before), *_spanned(cells), *_gap(after)]


def _continues(cell: Element, merge: str) -> bool:
    return has(cell, f"tcPr/{merge}") and value([cell], f"tcPr/{merge}") != "restart"


def _spanned(cells: list[Element]) -> list[Element]:
    """Older files merge across by marking each cell that is swallowed."""
    kept: list[Element] = []
    for cell in cells:
        if kept and _continues(cell, "hMerge"):
            span = sum(number(value([one], "tcPr/gridSpan"), 1) for one in (kept[-1], cell))
            settings = [new("gridSpan", val=str(span)), *found(kept[-1:], "tcPr/vMerge")]
            kept[-1].insert(0, new("tcPr", *settings))
        else:
            kept.append(cell)
    return kept


def _gap(columns: int) -> list[Element]:
    return [new("tc", new("tcPr", new("gridSpan", val=str(columns))))] if columns > 0 else []


def _join_paragraphs(parent: Element) -> None:
    """One whose end was deleted runs on into the next, as does a dropped capital."""
    carried: list[Element] = []
    kept = []
    for one, below in pairwise([*parent, parent]):
        if one.tag == W + "p":
            is_cut = has(one, "pPr/rPr/del") or has(one, "pPr/rPr/moveFrom")
            is_capital = value([one], "pPr/framePr", "dropCap") in ("drop", "margin")
            if is_cut or is_capital:
                for run in one.iter(W + "r") if is_capital else ():
                    run[:] = run.findall(W + "t")
                one[:] = [child for child in one if child.tag != W + "pPr"]
                if below.tag == W + "p":
                    carried += one
                    continue
            one[:0], carried = carried, []
        kept.append(one)
    parent[:] = kept


def _symbol(symbol: Element) -> Element:
    """One from a font that we do not know is left for mammoth to report."""
    sign = as_shown(chr(int(attribute(symbol, "char"), 16)), attribute(symbol, "font"))
    return new("t", text=sign) if sign.isprintable() or sign.isspace() else symbol


def _described(drawing: Element) -> Picture:
    for frame in drawing.iterfind("*/{*}docPr/.."):
        about, extent = frame.find("{*}docPr"), frame.find("{*}extent")
        assert about is not None
        width = 0 if extent is None else number(extent.get("cx", ""), 0)
        description = about.get("descr", "").strip() or about.get("title", "")
        return Picture(round(width / _UNITS_IN_A_MILLIMETRE), description)
    for shape in drawing.iterfind("{*}shape"):
        points = re.search(r"(?<![\w-])width:([\d.]+)pt", shape.get("style", ""))
        width = number(points[1], 0) if points else 0
        return Picture(round(width / _POINTS_IN_A_MILLIMETRE), shape.get("alt", ""))
    return Picture()


def _is_altered(drawing: Element) -> bool:
    """A crop of less than a tenth only trims an edge."""
    crops = (
        number(side, 0) for e in drawing.iterfind(".//{*}srcRect") for side in e.attrib.values()
    )
    turns = (way for e in drawing.iterfind(".//{*}xfrm") for way in e.attrib.values())
    return max(crops, default=0) > 10_000 or any(way not in ("0", "false") for way in turns)
