"""Packs a laid-out page small. A card's boxes take a megabyte, and a deck may have a thousand."""

import gc
import io
import pickle
import zlib
from itertools import count
from types import BuiltinFunctionType, FunctionType
from typing import Any
from xml.etree.ElementTree import Element

from colt_leaflet.paper.weasy.boxes import Box, TypesetDocument, TypesetPage, page_box_of, page_of

_SELDOM, _looks = 10, count()


class _Packed:
    """Stands in for WeasyPrint's page. Each look at its boxes gives new ones."""

    def __init__(self, page: TypesetPage) -> None:
        from weasyprint.css import Style
        from weasyprint.formatting_structure import boxes
        from weasyprint.layout.absolute import AbsolutePlaceholder

        own = boxes.Box, Style, Element, tuple, list, dict, type, FunctionType, BuiltinFunctionType
        shared: list[object] = []  # such as fonts and pictures, which stay as they are

        class Packer(pickle.Pickler):
            def reducer_override(self, one: Any) -> Any:
                if isinstance(one, AbsolutePlaceholder):
                    return _itself, (one._box,)
                if isinstance(one, FunctionType) and "<locals>" in one.__qualname__:
                    return _itself, (list,)  # a column's way to its cells, which holds the table
                if isinstance(one, own):
                    return NotImplemented
                shared.append(one)
                return _shared, (len(shared) - 1,)

        Packer(out := io.BytesIO()).dump(page_box_of(page))
        vars(self).update((k, v) for k, v in vars(page.native).items() if k != "_page_box")
        self._data, self._shared = zlib.compress(out.getvalue(), 1), shared

    @property
    def _page_box(self) -> Box:
        if next(_looks) % _SELDOM == 0:
            gc.collect(1)  # earlier ones are full of cycles, which the command seldom looks for
        return _Unpacker(self._data, self._shared).load()


class _Unpacker(pickle.Unpickler):
    """It reads only what this process has packed."""

    def __init__(self, data: bytes, shared: list[object]) -> None:
        super().__init__(io.BytesIO(zlib.decompress(data)))
        self._shared = shared

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._shared.__getitem__ if found is _shared else found


def _itself(box: Box) -> Box:
    return box


def _shared(number: int) -> None:
    """Only a name, for `_Unpacker` to answer to."""


def is_packed(page: TypesetPage) -> bool:
    return isinstance(page.native, _Packed)


def packed(page: TypesetPage) -> TypesetPage:
    """One with links stays as it is, since they lead back to its boxes."""
    return page if is_packed(page) or page.native.links else TypesetPage(_Packed(page))


def all_packed(document: TypesetDocument) -> TypesetDocument:
    return TypesetDocument(document.native.copy([]), list(map(packed, document.pages)))


def unpacked(page: TypesetPage) -> TypesetPage:
    return page_of(page_box_of(page)) if is_packed(page) else page


def repeated(page: TypesetPage) -> TypesetPage:
    """With boxes and elements of its own, since each of a PDF's tags leads to one place."""
    return page_of(_Packed(page)._page_box) if page.native.links else packed(page)
