"""The fold proof: do finished PDFs, printed and made up by the recipe, give the reading copies?

It shares nothing with the code that places pages, and never looks at a form's slots. It sees only
what each side draws, and does with the paper what a printer and then a person would.
"""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from math import ceil
from typing import NamedTuple

import pikepdf
from pikepdf import Matrix, Rectangle

from colt_leaflet.paper.forms.form import Cut, Fold
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.proof.drawings import (
    Drawing,
    Impression,
    Likeness,
    ProofFailed,
    pages_of,
    sides_of,
)

_SLIP = 0.02  # mm, for rounding
_MOST_SPARE = 1  # mm by which a leaf may be larger than its page: A5 is not quite half of A4


class _Face(NamedTuple):
    """Part of one side of a sheet, in millimetres from that side's bottom left."""

    file: int
    side: list[Impression]
    box: Rectangle

    @property
    def impressions(self) -> list[Impression]:
        inner = _grown(self.box, -_SLIP)
        return [one for one in self.side if _overlap(one.box, inner)]

    def parted_across(self, from_top: float) -> tuple["_Face", "_Face"]:
        box, y = self.box, self.box.ury - from_top
        upper, lower = (box.llx, y, box.urx, box.ury), (box.llx, box.lly, box.urx, y)
        return self._replace(box=Rectangle(*upper)), self._replace(box=Rectangle(*lower))

    def parted_down(self, from_left: float) -> tuple["_Face", "_Face"]:
        box, x = self.box, self.box.llx + from_left
        left, right = (box.llx, box.lly, x, box.ury), (x, box.lly, box.urx, box.ury)
        return self._replace(box=Rectangle(*left)), self._replace(box=Rectangle(*right))


class _Leaf(NamedTuple):
    """One thickness of a pile. `under` is as seen when it is turned like the page of a book."""

    over: _Face
    under: _Face


def prove(job: PrintJob, files: Sequence[bytes], leaflets: Sequence[bytes]) -> None:
    """Raises `ProofFailed` if not. For manual duplex, `files` is the fronts and then the backs."""
    with ExitStack() as stack:
        opened = {
            pdf: stack.enter_context(pikepdf.open(io.BytesIO(pdf))) for pdf in {*files, *leaflets}
        }
        read = {pdf: pages_of(opened[pdf]) for pdf in set(leaflets)}
        sheets = _printed(job, [opened[file] for file in files])
        made = list(_made_up(sheets, job.form.recipe, [len(read[pdf]) for pdf in leaflets]))
        if len(made) != len(leaflets):
            raise ProofFailed(f"the paper makes {len(made)} leaflets, not {len(leaflets)}")
        likenesses: dict[tuple[int, bytes], Likeness] = defaultdict(Likeness)
        for number, (faces, pdf) in enumerate(zip(made, leaflets, strict=True), 1):
            if len(faces) != len(read[pdf]):
                raise ProofFailed(f"leaflet {number} has {len(faces)} pages, not {len(read[pdf])}")
            for position, (face, page) in enumerate(zip(faces, read[pdf], strict=True), 1):
                if fault := _fault(face, page, likenesses[face.file, pdf]):
                    raise ProofFailed(f"in leaflet {number}, {fault.format(f'page {position}')}")


def _printed(job: PrintJob, files: Sequence[pikepdf.Pdf]) -> list[_Leaf]:
    """The sheets as they leave the printer, fronts up."""
    width, height = job.form.sheet_size
    whole = Rectangle(0, 0, width, height)
    faces = [
        [_Face(number, side, whole) for side in sides_of(file, (width, height))]
        for number, file in enumerate(files)
    ]
    if any(all(one.drawing.is_blank for one in face.side) for file in faces for face in file):
        raise ProofFailed("a side is empty, and a printer may skip it")
    if not job.form.is_two_sided:
        return [_Leaf(front, front._replace(side=[])) for front in faces[0]]
    if job.duplex == "manual":
        fronts, backs = faces[0], faces[1][:: -1 if job.back_order == "reversed" else 1]
        about_top_edge = job.back_turn == "turned"
    else:
        fronts, backs = faces[0][::2], faces[0][1::2]
        about_top_edge = (width > height) == (job.duplex == "long-edge")
    if len(fronts) != len(backs):
        raise ProofFailed("a sheet has no back")
    seen = Matrix(-1, 0, 0, -1, width, height) if about_top_edge else Matrix()
    backs = [
        back._replace(side=[one._replace(matrix=one.matrix @ seen) for one in back.side])
        for back in backs
    ]
    return list(map(_Leaf, fronts, backs))


def _made_up(
    sheets: list[_Leaf], recipe: Sequence[Cut | Fold], page_counts: Sequence[int]
) -> Iterator[list[_Face]]:
    """Each leaflet's pages, as a reader meets them."""
    cuts = [step for step in recipe if isinstance(step, Cut)]
    folds = [step for step in recipe if isinstance(step, Fold)]
    done = 0
    while sheets:
        if done >= len(page_counts):
            raise ProofFailed("there is paper left over")
        # One sheet, made up for practice, shows how many pages a sheet and a piece hold.
        per_sheet = 2 * len(_played(sheets[:1], recipe))
        per_piece = per_sheet // len(_played(sheets[:1], cuts))
        taken = ceil(page_counts[done] / per_sheet)
        pieces = [leaf for leaf in _played(sheets[:taken], cuts) if _is_printed(leaf)]
        piles = [[piece] for piece in pieces] if page_counts[done] <= per_piece else [pieces]
        for pile in piles:
            yield [face for leaf in _played(pile, folds) for face in leaf]
        sheets, done = sheets[taken:], done + len(piles)


def _is_printed(leaf: _Leaf) -> bool:
    return any(face.impressions for face in leaf)


def _played(pile: list[_Leaf], steps: Sequence[Cut | Fold]) -> list[_Leaf]:
    for step in steps:
        pile = _cut(pile, step) if isinstance(step, Cut) else _folded(pile, step)
    return pile


def _cut(pile: list[_Leaf], cut: Cut) -> list[_Leaf]:
    uppers, lowers = [], []
    for over, under in pile:
        upper, lower = map(_Leaf, over.parted_across(cut.y), under.parted_across(cut.y))
        uppers.append(upper)
        lowers.append(lower)
    return uppers + lowers


def _folded(pile: list[_Leaf], fold: Fold) -> list[_Leaf]:
    staying, turned = [], []
    for over, under in pile:
        left, right = over.parted_down(fold.x)
        behind_right, behind_left = under.parted_down(under.box.width - fold.x)
        staying.append(_Leaf(right, behind_right))
        turned.append(_Leaf(behind_left, left))
    return staying + turned[::-1]


def _fault(face: _Face, page: Drawing, likeness: Likeness) -> str | None:
    """What is wrong, if anything, with `{}` for the page."""
    here = face.impressions
    found = next((one for one in here if likeness.same(one.drawing, page)), None)
    if found is None:
        return "the wrong page lies at {}" if here else "nothing lies at {}"
    if found.scale == (-1, 0, 0, -1):
        return "{} is upside down"
    if found.scale != (1, 0, 0, 1):
        return "{} is scaled or askew"
    if not found.box <= _grown(face.box, _SLIP):
        return "{} runs over a fold, a cut or the paper's edge"
    if max(face.box.width - found.box.width, face.box.height - found.box.height) > _MOST_SPARE:
        return "{} does not fill its leaf"
    return "another page overlaps {}" if len(here) > 1 else None


def _overlap(a: Rectangle, b: Rectangle) -> bool:
    return a.llx < b.urx and b.llx < a.urx and a.lly < b.ury and b.lly < a.ury


def _grown(box: Rectangle, by: float) -> Rectangle:
    return Rectangle(box.llx - by, box.lly - by, box.urx + by, box.ury + by)
