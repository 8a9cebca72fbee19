"""The fold proof: finished PDFs in, the pages as a reader would meet them out.

It shares nothing with the code that places pages. It sees only the text on each side and which
way up that is, and then does with the paper what a printer and a person would.
"""

import ctypes
import re
import unicodedata
from collections.abc import Sequence
from contextlib import closing
from math import ceil, cos
from typing import Any, NamedTuple, TypeAlias

import pypdfium2
from pypdfium2 import raw

from colt_leaflet.paper.job import PrintJob

# Other scripts are shaped or reordered, so their text cannot be read back letter for letter.
_CHECKED = re.compile("[0-9a-z\u00df-\u058f\u1e00-\u1fff\u3040-\u9fff\uac00-\ud7af]+")


class ProofFailed(Exception):
    pass


class Panel(NamedTuple):
    text: str
    upright: bool


_Grid: TypeAlias = list[list[Panel]]  # rows from the top, each from the left


def prove(job: PrintJob, files: Sequence[bytes], leaflets: Sequence[bytes]) -> list[list[str]]:
    """The text of each folded leaflet's pages, once they are shown to be the reading copy's.

    For manual duplex, `files` is the fronts and then the backs.
    """
    read = {pdf: page_texts(pdf) for pdf in dict.fromkeys(leaflets)}
    expected = [read[pdf] for pdf in leaflets]
    strips = _cut(_printed(job, files), [len(pages) for pages in expected])
    folded = []
    for number, pages in enumerate(expected, 1):
        nest, strips = strips[: len(pages) // 4], strips[len(pages) // 4 :]
        panels = _fold(nest)
        if len(panels) != len(pages):
            raise ProofFailed(f"leaflet {number} has {len(panels)} pages, not {len(pages)}")
        for position, (panel, page) in enumerate(zip(panels, pages, strict=True), 1):
            if _fingerprint(panel.text) != _fingerprint(page):
                raise ProofFailed(f"in leaflet {number}, the wrong page lies at page {position}")
            if not panel.upright:
                raise ProofFailed(f"in leaflet {number}, page {position} is upside down")
        folded.append([panel.text for panel in panels])
    if strips:
        raise ProofFailed("there is paper left over")
    return folded


def page_texts(pdf: bytes) -> list[str]:
    return [grid[0][0].text for grid in _read(pdf, rows=1, columns=1)]


def squeezed(text: str) -> str:
    """Letters and digits alone: line ends and hyphens come and go with the layout."""
    return "".join(_CHECKED.findall(unicodedata.normalize("NFKC", text).casefold()))


def first_missing(words: str, paper: str) -> str | None:
    """The first of these words that does not come in its turn in the `squeezed` text."""
    position = 0
    for word in _CHECKED.findall(unicodedata.normalize("NFKC", words).casefold()):
        found = paper.find(word, position)
        # A long word may be hyphenated over a page's end, with the footer in between.
        splits = ((word[:n], word[n:]) for n in range(3, len(word) - 2))
        if found < 0 and not any(0 <= paper.find(a, position) < paper.rfind(b) for a, b in splits):
            return str(word)
        position = position if found < 0 else found + len(word)
    return None


def _fingerprint(text: str) -> list[str]:
    """A page's letters and numbers, its page number among them."""
    return sorted(re.findall(r"\d+|[^\W\d]", text))


def _read(pdf: bytes, rows: int, columns: int) -> list[_Grid]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [_panels(page, rows, columns) for page in document]


def _panels(page: Any, rows: int, columns: int) -> _Grid:
    width, height = page.get_width() / columns, page.get_height() / rows
    boxes = [
        (column * width, row * height, (column + 1) * width, (row + 1) * height)
        for row in reversed(range(rows))
        for column in range(columns)
    ]
    with closing(page):
        text = page.get_textpage()
        panels = [Panel(text.get_text_bounded(*box), _is_upright(text, *box)) for box in boxes]
        if any(panel.text and not panel.upright for panel in panels):
            # PDFium, like a person, reads upside-down words in order only once the page is turned.
            page.set_rotation(180)
            text = page.get_textpage()
            panels = [
                panel if panel.upright else Panel(text.get_text_bounded(*box), False)
                for panel, box in zip(panels, boxes, strict=True)
            ]
    return [panels[start : start + columns] for start in range(0, len(panels), columns)]


def _is_upright(text: Any, left: float, bottom: float, right: float, top: float) -> bool:
    """Letters across the panel vote, so that a turned label in a picture cannot mislead."""
    votes, x, y = 0.0, ctypes.c_double(), ctypes.c_double()
    for step in (37, 1):
        for index in range(0, text.count_chars(), step):
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            is_inside = left <= x.value < right and bottom <= y.value < top
            if is_inside and not raw.FPDFText_IsGenerated(text, index):
                votes += cos(raw.FPDFText_GetCharAngle(text, index))
        if abs(votes) >= 3:
            break
    return votes > 0


def _printed(job: PrintJob, files: Sequence[bytes]) -> list[tuple[_Grid, _Grid]]:
    """Each sheet's front, and its back as seen when the sheet is turned like a page of a book."""
    with closing(pypdfium2.PdfDocument(files[0])) as document:
        width, height = document.get_page_size(0)
    sides = [_read(file, rows=2 if height > width else 1, columns=2) for file in files]
    if job.duplex == "manual":
        fronts, backs = sides[0], sides[1][:: -1 if job.back_order == "reversed" else 1]
        about_top_edge = job.back_turn == "turned"
    else:
        fronts, backs = sides[0][::2], sides[0][1::2]
        about_top_edge = (width > height) == (job.duplex == "long-edge")
    if len(fronts) != len(backs):
        raise ProofFailed("a sheet has no back")
    if not all(any(panel.text for row in side for panel in row) for side in (*fronts, *backs)):
        raise ProofFailed("a side is empty, and a printer may skip it")
    if about_top_edge:
        backs = [
            [[Panel(p.text, not p.upright) for p in row[::-1]] for row in back[::-1]]
            for back in backs
        ]
    return list(zip(fronts, backs, strict=True))


def _cut(
    sheets: list[tuple[_Grid, _Grid]], page_counts: list[int]
) -> list[tuple[list[Panel], list[Panel]]]:
    """Cut each leaflet's sheets across, and put the top halves on the bottom halves."""
    strips = []
    for count in page_counts:
        rows = len(sheets[0][0]) if sheets else 1
        taken = ceil(count / 4 / rows)
        batch, sheets = sheets[:taken], sheets[taken:]
        strips += [(front[row], back[row]) for row in range(rows) for front, back in batch]
    if sheets:
        raise ProofFailed("there is paper left over")
    return [(front, back) for front, back in strips if any(panel.text for panel in front + back)]


def _fold(nest: list[tuple[list[Panel], list[Panel]]]) -> list[Panel]:
    """Fold the pile's left half away behind, leaving the spine on the left, and leaf through."""
    right_leaves = [panel for front, back in nest for panel in (front[1], back[0])]
    left_leaves = [panel for front, back in reversed(nest) for panel in (back[1], front[0])]
    return right_leaves + left_leaves
