"""Writes a `Structure` into a PDF, as PDF/UA-1 asks. Whatever it leaves out is decoration."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pydyf  # type: ignore[import-untyped]

from colt_leaflet.paper.weasy.boxes import Box, TypesetPage, kind_of, page_box_of
from colt_leaflet.paper.weasy.drawings import Drawings
from colt_leaflet.paper.weasy.packing import is_packed, unpacked
from colt_leaflet.paper.weasy.structure import Clickable, Content, Structure, Tag

_POINTS_PER_PX = 0.75


@dataclass
class _Link:
    """Stands in for a box, on which WeasyPrint would leave the annotation that it makes."""

    box: Box
    link_annotation: Any = None


class MarkedPage:
    """A page for WeasyPrint's writer, which numbers each text and picture as it is painted."""

    def __init__(
        self, page: TypesetPage, number: int, structure: Structure, drawings: Drawings
    ) -> None:
        self._page, self._native, self._number = page, page.native, number
        self._structure, self._drawings = structure, drawings
        self.marks: dict[Box, dict[str, Any]] = {}
        # Emphasis inside a link is given a rectangle too, which would be announced twice.
        self.links = [
            (kind, target, rectangle, _Link(box))
            for kind, target, rectangle, box in page.native.links
            if box.link or kind_of(box) != "InlineBox"
        ]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._native, name)

    def paint(self, stream: Any, scale: float) -> None:
        stream._tags = self.marks
        # It would cut a background picture off at the page's edge, and leave none for the bleed.
        width, height = self._native.width, self._native.height
        stream.page_rectangle = -width, -height, 3 * width, 3 * height
        self._drawings.take_over(page := unpacked(self._page))
        page.native.paint(stream, scale)
        self._structure.add_page(self._number, page_box_of(page), set(self.marks))
        for box in self.marks if is_packed(self._page) else ():
            # Its tag needs only to tell it from the others, and to know where a picture is.
            box.style = None
            if kind_of(box) == "TextBox":
                box.__dict__.clear()


def add_tags(document: Any, pdf: Any, structure: Structure) -> None:
    """`document` is WeasyPrint's, of `MarkedPage`s, and `pdf` is what it has made of them."""
    for number, page in enumerate(document.pages):
        for _, target, _, link in page.links:
            if annotation := link.link_annotation:
                words = structure.add_link(link.box.element, Clickable(number, annotation))
                annotation["Contents"] = pydyf.String(words or target)
    pdf.catalog["StructTreeRoot"] = _TreeWriter(pdf, document.pages).write(structure.document())
    pdf.catalog["MarkInfo"] = pydyf.Dictionary({"Marked": "true"})
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"DisplayDocTitle": "true"})
    document.metadata.include_in_pdf(pdf, "ua", 1, conformance=None, compress=True)


class _TreeWriter:
    def __init__(self, pdf: Any, pages: Sequence[MarkedPage]) -> None:
        self.pdf, self.pages = pdf, pages
        self.page_objects = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        self.parents: list[Any] = []  # the way back, from content and links to their tags
        self.places: dict[Box, tuple[Any, int]] = {}  # each box's stream, and its number there
        self.owners: dict[int, Any] = {}  # by stream, the tag of each of those numbers

    def write(self, document: Tag) -> Any:
        kids = (kid for tag in document.walk() for kid in tag.kids)
        self._renumber({kid.box for kid in kids if isinstance(kid, Content)})
        root = self._added({"Type": "/StructTreeRoot"})
        root["K"] = pydyf.Array([self._element(document, root)])
        numbered = pydyf.Array([part for pair in enumerate(self.parents) for part in pair])
        root["ParentTree"] = self._added({"Nums": numbered}).reference
        root["ParentTreeNextKey"] = len(self.parents)
        return root.reference

    def _renumber(self, tagged: set[Box]) -> None:
        """Each stream counts from nought, and what has no tag becomes an artifact."""
        streams = defaultdict(list)  # a page has more than one if anything on it is translucent
        for stream in self.pdf.objects:
            streams[id(getattr(stream, "_tags", None))].append(stream)
        for page, page_object in zip(self.pages, self.page_objects, strict=True):
            page_object["Tabs"], boxes = "/S", list(page.marks)
            for stream in streams[id(page.marks)]:
                owners, operators = pydyf.Array(), stream.stream
                for at in _positions(b"BDC", operators):
                    box = boxes[operators[at - 1]["MCID"]]
                    if box in tagged:
                        operators[at - 1]["MCID"] = len(owners)
                        self.places[box] = stream, len(owners)
                        owners.append("null")
                    else:
                        operators[at - 2 : at + 1] = b"", b"/Artifact", b"BMC"
                is_page = stream.reference == page_object["Contents"]
                if is_page or owners:
                    self.owners[stream.number] = owners
                    (page_object if is_page else stream.extra)["StructParents"] = len(self.parents)
                    self.parents.append(owners)

    def _element(self, tag: Tag, parent: Any) -> Any:
        element = self._added({"Type": "/StructElem", "S": f"/{tag.role}", "P": parent.reference})
        element.update({key: pydyf.String(text) for key, text in tag.texts.items()})
        if attributes := self._attributes(tag):
            element["A"] = pydyf.Dictionary(attributes)
        element["K"] = pydyf.Array([self._kid(kid, element) for kid in tag.kids])
        return element.reference

    def _kid(self, kid: Tag | Content | Clickable, element: Any) -> Any:
        if isinstance(kid, Tag):
            return self._element(kid, element)
        page = self.page_objects[kid.page]
        is_first_page = element.setdefault("Pg", page.reference) == page.reference
        if isinstance(kid, Clickable):
            kid.annotation["StructParent"] = len(self.parents)
            self.parents.append(element.reference)
            link = {"Type": "/OBJR", "Obj": kid.annotation.reference, "Pg": page.reference}
            return pydyf.Dictionary(link)
        stream, number = self.places[kid.box]
        self.owners[stream.number][number] = element.reference
        place = pydyf.Dictionary({"Type": "/MCR", "Pg": page.reference, "MCID": number})
        if stream.reference != page["Contents"]:
            place["Stm"] = stream.reference
        return number if is_first_page and "Stm" not in place else place

    def _attributes(self, tag: Tag) -> dict[str, Any]:
        if tag.role == "Figure" and isinstance(content := tag.kids[0], Content):
            x, y, width, height = content.box.hit_area()
            top = self.pages[content.page].height - y
            corners = (round(n * _POINTS_PER_PX, 2) for n in (x, top - height, x + width, top))
            return {"O": "/Layout", "BBox": pydyf.Array(list(corners))}
        named = {key: f"/{v}" if isinstance(v, str) else v for key, v in tag.attributes.items()}
        return {"O": "/List" if tag.role == "L" else "/Table", **named} if named else {}

    def _added(self, values: dict[str, Any]) -> Any:
        self.pdf.add_object(added := pydyf.Dictionary(values))
        return added


def _positions(operator: bytes, operators: list[Any]) -> Iterator[int]:
    return (at for at, found in enumerate(operators) if found == operator)
