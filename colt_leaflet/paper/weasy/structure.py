"""Builds the tags that a screen reader follows.

WeasyPrint tags boxes, so a paragraph, list or table ends wherever a page does, and a style sheet
can make a tree that PDF/UA forbids. This tags the HTML's elements, whatever boxes they became.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element

from colt_leaflet.paper.weasy.boxes import Box, children_of, kind_of

_HEADINGS = {f"h{level}": f"H{level}" for level in range(1, 7)}
_ROLES = {
    **_HEADINGS,
    **dict.fromkeys(("div", "header", "footer", "nav", "aside", "figure", "dl"), "Div"),
    **dict.fromkeys(("p", "pre", "dt", "dd", "figcaption"), "P"),
    **dict.fromkeys(("ul", "ol"), "L"),
    "section": "Sect",
    "blockquote": "BlockQuote",
    "li": "LI",
    "table": "Table",
    "caption": "Caption",
    "tr": "TR",
    "th": "TH",
    "td": "TD",
    "a": "Link",
    "code": "Code",
    **dict.fromkeys(("del", "ins"), "Span"),
}
_GROUPS = ("Document", "Sect", "Div", "BlockQuote")  # these hold paragraphs, never bare text
_INLINE = ("Link", "Code", "Span", "Figure")
_FRAMES = ("L", "Table", "TR")  # these hold items, rows and cells, and nothing else
_NUMBERING = {
    "disc": "Disc",
    "circle": "Circle",
    "square": "Square",
    "decimal": "Decimal",
    "lower-alpha": "LowerAlpha",
    "upper-alpha": "UpperAlpha",
    "lower-roman": "LowerRoman",
    "upper-roman": "UpperRoman",
}


@dataclass(eq=False)
class Content:
    """A line's worth of text, or a picture."""

    page: int
    box: Box


@dataclass(eq=False)
class Clickable:
    """A rectangle of a link. One that wraps has several."""

    page: int
    annotation: Any


@dataclass(eq=False)
class Tag:
    role: str
    kids: list["Tag | Content | Clickable"] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)  # Alt, ActualText and Lang
    attributes: dict[str, str | int] = field(default_factory=dict)

    def add(self, role: str) -> "Tag":
        self.kids.append(tag := Tag(role))
        return tag

    @property
    def tags(self) -> list["Tag"]:
        return [kid for kid in self.kids if isinstance(kid, Tag)]

    def walk(self) -> Iterator["Tag"]:
        yield self
        for tag in self.tags:
            yield from tag.walk()


class Structure:
    """Give it each page in order, and then ask for the `document`."""

    def __init__(self) -> None:
        self._root = Tag("Document")
        self._parents: dict[Element, Element] = {}
        self._holders: dict[Element, Tag] = {}  # where each element's content goes
        self._labels: dict[Element, Tag] = {}
        self._repeated: set[Element] = set()

    def add_page(self, number: int, page_box: Box, drawn: set[Box]) -> None:
        for box in children_of(page_box):
            if box.element is None or kind_of(box) == "MarginBox":
                continue
            if box.element not in self._holders and box.element.tag == "html":
                self._holders[box.element] = self._root
                self._parents |= {kid: parent for parent in box.element.iter() for kid in parent}
            self._add_box(number, box, drawn)

    def add_link(self, element: Element, clickable: Clickable) -> str:
        """Gives the link's words."""
        link = next((found for found in self._lineage(element) if found.tag == "a"), element)
        tag = self._holder(link)
        (tag if tag.role == "Link" else self._root.add("Link")).kids.append(clickable)
        words = "".join(link.itertext()).split() or [_alt(part) for part in link.iter()]
        return " ".join(filter(None, words))

    def document(self) -> Tag:
        _tidy(self._root)
        _number_headings(self._root)
        return self._root

    def _add_box(self, page: int, box: Box, drawn: set[Box]) -> None:
        element, kind = box.element, kind_of(box)
        if element is None or element.get("aria-hidden") == "true":
            return
        if kind == "TableRowGroupBox" and (box.is_header or box.is_footer):
            if element in self._repeated:  # on each page that the table runs over
                return
            self._repeated.add(element)
        holder = self._holder(element)
        if box.element_tag == "li::marker":
            holder = self._labels.get(element, holder)
        elif holder.role == "L" and box.style["list_style_type"] in _NUMBERING:
            holder.attributes["ListNumbering"] = _NUMBERING[box.style["list_style_type"]]
        if box in drawn and holder.role not in _FRAMES:
            _add_content(holder, Content(page, box))
        for child in children_of(box):
            self._add_box(page, child, drawn)

    def _lineage(self, element: Element) -> Iterator[Element]:
        yield element
        if element in self._parents:
            yield from self._lineage(self._parents[element])

    def _holder(self, element: Element) -> Tag:
        if element not in self._holders:
            parent = self._parents.get(element)
            self._open(element, self._root if parent is None else self._holder(parent))
        return self._holders[element]

    def _open(self, element: Element, outer: Tag) -> None:
        if element in self._holders:  # a cell, opened with its row
            return
        role = _ROLES.get(element.tag, "Span" if "lang" in element.attrib else "")
        if element.get("role") == "presentation":
            role = ""
        elif outer.role == "L":
            item = outer.add("LI")
            self._labels[element], outer = item.add("Lbl"), item.add("LBody")
            role = "" if role == "LI" else role
        elif role == "LI":
            role = "Div"
        elif element.get("class") == "marker":
            outer = next(
                (self._labels[e] for e in self._lineage(element) if e in self._labels), outer
            )
        tag = self._holders[element] = outer.add(role) if role else outer
        if language := element.get("lang"):
            tag.texts["Lang"] = language
        if said := element.get("data-said"):
            tag.texts["Alt"] = said
        if role == "TR":
            self._open_cells(element, tag)

    def _open_cells(self, row: Element, tag: Tag) -> None:
        """All at once, so that one which is hidden still keeps its column."""
        cells = [cell for cell in row if cell.tag in ("th", "td")]
        heads_columns = self._parents[row].tag == "thead" or all(c.tag == "th" for c in cells)
        for cell in cells:
            self._open(cell, tag)
            attributes = self._holders[cell].attributes
            if (span := int(cell.get("colspan", 1))) > 1:
                attributes["ColSpan"] = span
            if cell.tag == "th":
                scope = cell.get("scope", "col" if heads_columns else "row")
                attributes["Scope"] = "Column" if scope.startswith("col") else "Row"


def _alt(element: Element) -> str:
    return element.get("alt", element.get("aria-label", "")).strip()


def _add_content(holder: Tag, content: Content) -> None:
    """A picture with no description is decoration, and is left out."""
    box = content.box
    if kind_of(box) != "TextBox":
        if alt := _alt(box.element):
            holder.kids.append(Tag("Figure", [content], {"Alt": alt}))
    elif box.text.strip():
        holder.kids.append(content)
    elif box.text and holder.kids:
        # A space that stands alone, as between two bold words, is not drawn at all.
        holder.kids.append(Tag("Span", [content], {"ActualText": " "}))


def _tidy(tag: Tag) -> None:
    """Drops what is empty or only there for layout, and puts loose text into paragraphs."""
    kids: list[Tag | Content | Clickable] = []
    for kid in tag.kids:
        if isinstance(kid, Tag):
            _tidy(kid)
            if not kid.kids and kid.role not in ("TH", "TD", "LBody"):
                continue
        kids.append(kid)
    tag.kids = _in_paragraphs(kids) if tag.role in _GROUPS else kids
    tag.kids = [inner for kid in tag.kids for inner in _unwrapped(kid)]
    if tag.role == "TH" and not tag.kids:
        tag.role = "TD"
        del tag.attributes["Scope"]
    if tag.role == "Table":
        _square([row for row in tag.tags if row.role == "TR"])


def _unwrapped(kid: Tag | Content | Clickable) -> list[Tag | Content | Clickable]:
    return kid.kids if isinstance(kid, Tag) and kid.role == "Div" and not kid.texts else [kid]


def _in_paragraphs(kids: list[Tag | Content | Clickable]) -> list[Tag | Content | Clickable]:
    found: list[Tag | Content | Clickable] = []
    for is_inline, group in groupby(kids, lambda k: not isinstance(k, Tag) or k.role in _INLINE):
        run = list(group)
        if not is_inline:
            found += run
        elif not all(isinstance(kid, Tag) and "ActualText" in kid.texts for kid in run):
            found.append(Tag("P", run))
    return found


def _square(rows: list[Tag]) -> None:
    widths = [sum(int(cell.attributes.get("ColSpan", 1)) for cell in row.tags) for row in rows]
    widest = max(widths, default=0)
    for row, width in zip(rows, widths, strict=True):
        row.kids += [Tag("TD") for _ in range(widest - width)]


def _number_headings(root: Tag) -> None:
    """By how deep each one lies, so that no level is skipped."""
    above: list[str] = []
    for tag in root.walk():
        if tag.role in _HEADINGS.values():
            above = [*(role for role in above if role < tag.role), tag.role]
            tag.role = f"H{len(above)}"
