"""An OpenDocument workbook's sheets. It holds each cell's text just as it is shown."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from colt_leaflet.source.readers.tables.grid import Grid, Merge

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_VALUES = ("string-value", "value", "date-value", "boolean-value")


class OpenBook:
    def __init__(self, content: bytes) -> None:
        root = fromstring(content)
        hidden = {
            style.get(f"{_STYLE}name")
            for style in root.iter(f"{_STYLE}style")
            if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
        }
        tables = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        self._tables = {table.get(f"{_TABLE}name", ""): table for table in tables}
        self.is_visible = {
            name: table.get(f"{_TABLE}style-name", "") not in hidden
            for name, table in self._tables.items()
        }

    def fill(self, grid: Grid) -> None:
        """Like rows and cells are stored once, with a count. Empty ones run to the sheet's end."""
        top = 0
        for row in self._tables[grid.sheet.tab].iter(f"{_TABLE}table-row"):
            height, left = _count(row, "rows-repeated"), 0
            for cell in row:
                width = _count(cell, "columns-repeated")
                if cell.tag == f"{_TABLE}table-cell" and (text := _shown(cell)):
                    for number in range(height * width):
                        grid.put(top + number // width, left + number % width, text)
                        if not grid.filled(top, left):
                            break
                    down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                    if down * across > 1:
                        grid.merges.append(
                            Merge(range(top, top + down), range(left, left + across))
                        )
                left += width
            top += height


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _shown(cell: Element) -> str:
    lines = ["".join(_words(paragraph)) for paragraph in cell.iterfind(f"{_TEXT}p")]
    stored = (cell.get(_OFFICE + name) for name in _VALUES)
    return "\n".join(lines) if lines else next(filter(None, stored), "")


def _words(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in (f"{_TEXT}s", f"{_TEXT}tab"):
            yield " "
        elif child.tag == f"{_TEXT}line-break":
            yield "\n"
        elif child.tag.startswith(_TEXT):
            yield from _words(child)
        yield child.tail or ""
