"""The fold proof: do finished PDFs, printed and made up by the recipe, give the reading copies?

It shares nothing with the code that places pages, and never looks at a form's slots. It sees only
what each side draws, and does with the paper what a printer and then a person would.
"""

import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import islice, permutations
from math import ceil

import pikepdf
from pikepdf import Matrix, Rectangle

from colt_leaflet.paper.forms.form import Form
from colt_leaflet.paper.forms.recipe import Cut, CutOut
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.proof.drawings import (
    Drawing,
    Impression,
    Likeness,
    PrintedSide,
    ProofFailed,
    pages_of,
    side_of,
    text_boxes,
)
from colt_leaflet.paper.proof.handling import SLIP, Face, Leaf, grown, played

_MOST_SPARE = 1  # mm by which a leaf may be larger than its page: A5 is not quite half of A4
_STRAY = 1  # mm by which a cut may miss, where there is a gutter
_LEAST_LAP, _MOST_LAP = 0.1, 0.25  # mm, of colour over a fold


def prove(
    job: PrintJob,
    files: Sequence[bytes],
    leaflets: Sequence[bytes],
    bleed: float | None = None,
    orders: Sequence[Sequence[int]] = (),
) -> None:
    """Raises `ProofFailed` if not. For manual duplex, `files` is the fronts and then the backs.

    `orders` are the pages wanted of each leaflet, unless that is each of them once.
    """
    with ExitStack() as stack:
        opened = {
            pdf: stack.enter_context(pikepdf.open(io.BytesIO(pdf))) for pdf in {*files, *leaflets}
        }
        read = {pdf: pages_of(opened[pdf]) for pdf in set(leaflets)}
        sides = [[side_of(s, job.form.sheet_size, bleed) for s in opened[f].pages] for f in files]
        sheets = _printed(job, sides)
        make_up = _loose if job.form.is_loose else _bound
        wanted = [[read[pdf][n - 1] for n in o] for pdf, o in zip(leaflets, orders, strict=False)]
        wanted = wanted or [read[pdf] for pdf in leaflets]
        made = list(make_up(sheets, job.form, list(map(len, wanted))))
        if len(made) != len(leaflets):
            raise ProofFailed(f"the paper makes {len(made)} leaflets, not {len(leaflets)}")
        likenesses: dict[tuple[int, bytes], Likeness] = defaultdict(Likeness)
        for number, (faces, pdf, pages) in enumerate(zip(made, leaflets, wanted, strict=True), 1):
            if len(faces) != len(pages):
                raise ProofFailed(f"leaflet {number} has {len(faces)} pages, not {len(pages)}")
            for position, (face, page) in enumerate(zip(faces, pages, strict=True), 1):
                if fault := fault_of(face, page, likenesses[face.file, pdf]):
                    raise ProofFailed(f"in leaflet {number}, {fault.format(f'page {position}')}")
        _check_edges(job.form, [side for file in sides for side in file], read)
        for side in (side for file in sides for side in file):
            _check_joins(side.impressions, job.gutters)


def _check_joins(pages: list[Impression], gutters: tuple[bool, bool]) -> None:
    """Round each page is its own colour: not bare paper, and not its neighbour's."""

    def round_about(box: Rectangle, where_joined: float) -> Rectangle:
        x, y = (_STRAY if is_apart else where_joined for is_apart in gutters)
        return Rectangle(box.llx - x, box.lly - y, box.urx + x, box.ury + y)

    if not all(round_about(one.box, _LEAST_LAP) <= one.window for one in pages):
        raise ProofFailed("a page's colour stops short of a fold or a cut")
    for one, other in permutations(pages, 2):
        shared = round_about(one.box, 0) & other.window
        is_its_own = shared <= round_about(other.box, _MOST_LAP)
        # Where pages touch, creep sets one past the next's corner, and under its lap.
        if (
            min(shared.width, shared.height) > (SLIP if any(gutters) else _MOST_LAP)
            and not is_its_own
        ):
            raise ProofFailed("a page's colour runs into its neighbour")


def _check_edges(form: Form, sides: list[PrintedSide], read: Mapping[bytes, list[Drawing]]) -> None:
    """A shifted page may hang over the edge of its side, but what hangs over is never printed."""
    paper = grown(Rectangle(0, 0, *form.sheet_size), SLIP)
    texts: dict[bytes, list[tuple[int, Rectangle]]] = defaultdict(list)  # backs may be alike
    for pdf, pages in read.items():
        for number, (page, box) in enumerate(zip(pages, text_boxes(pdf), strict=True), 1):
            texts[page.content] = texts[page.content] or ([(number, box)] if box else [])
    for one in (one for side in sides for one in side.impressions):
        for number, box in texts[one.drawing.content]:
            if not one.matrix.transform(box) <= paper:
                raise ProofFailed(f"some text of page {number} is off the paper")


def _printed(job: PrintJob, sides: Sequence[list[PrintedSide]]) -> list[Leaf]:
    """The sheets as they leave the printer, fronts up."""
    width, height = job.form.sheet_size
    if any(side.is_empty for file in sides for side in file):
        raise ProofFailed("a side is empty, and a printer may skip it")
    faces = [
        [Face(number, side.impressions, Rectangle(0, 0, width, height)) for side in file]
        for number, file in enumerate(sides)
    ]
    if job.form.is_two_sided:
        fronts, backs = _on_both_sides(job, faces)
    else:
        fronts, backs = faces[0], [front._replace(side=[]) for front in faces[0]]
    if job.form.is_right_bound:
        fronts, backs = list(map(_from_the_right, fronts)), list(map(_from_the_right, backs))
    return [Leaf(front, back) for front, back in zip(fronts, backs, strict=True)]


def _on_both_sides(job: PrintJob, faces: list[list[Face]]) -> tuple[list[Face], list[Face]]:
    if job.duplex == "manual":
        fronts, backs = faces[0], faces[1][:: -1 if job.back_order == "reversed" else 1]
        about_top_edge = job.back_turn == "turned"
    else:
        fronts, backs = faces[0][::2], faces[0][1::2]
        about_top_edge = job.form.is_landscape == (job.duplex == "long-edge")
    if len(fronts) != len(backs):
        raise ProofFailed("a sheet has no back")
    # A printer that needs its backs shifted puts them that far the other way.
    right, down = job.back_shift
    backs = [back.moved(lambda _: Matrix().translated(-right, down)) for back in backs]
    return fronts, [back.turned_round() if about_top_edge else back for back in backs]


def _from_the_right(face: Face) -> Face:
    """Each page as far from the left as it lies from the right, which is where this one folds."""

    def across(one: Impression) -> Matrix:
        return Matrix().translated(face.box.width - one.box.llx - one.box.urx, 0)

    return face.moved(across)


def _bound(sheets: list[Leaf], form: Form, page_counts: Sequence[int]) -> Iterator[list[Face]]:
    """Each leaflet's pages, as a reader meets them."""
    cuts = [step for step in form.recipe if isinstance(step, Cut | CutOut)]
    folds = [step for step in form.recipe if step not in cuts]
    done = 0
    while sheets:
        if done >= len(page_counts):
            raise ProofFailed("there is paper left over")
        # One sheet, made up for practice, shows how many pages a sheet and a piece hold.
        per_sheet = 2 * len(played(sheets[:1], form.recipe))
        per_piece = per_sheet // len(played(sheets[:1], cuts))
        taken = ceil(page_counts[done] / per_sheet)
        pieces = [leaf for leaf in played(sheets[:taken], cuts) if leaf.is_printed]
        piles = [[piece] for piece in pieces] if page_counts[done] <= per_piece else [pieces]
        for pile in piles:
            faces = [face for leaf in played(pile, folds) for face in (leaf.over, leaf.under)]
            if len(faces) == len(form.closed):
                faces = [faces[form.closed.index(page)] for page in sorted(form.closed)]
            yield faces
        sheets, done = sheets[taken:], done + len(piles)


def _loose(sheets: list[Leaf], form: Form, page_counts: Sequence[int]) -> Iterator[list[Face]]:
    """Each leaflet takes the next pieces. The back of its last may be bare."""
    pieces = (leaf for leaf in played(sheets, form.recipe) if leaf.is_printed)
    sides = 2 if form.is_two_sided else 1
    for count in page_counts:
        taken = islice(pieces, ceil(count / sides))
        faces = [face for leaf in taken for face in (leaf.over, leaf.under)[:sides]]
        yield faces[:count] + [face for face in faces[count:] if face.impressions]
    if next(pieces, None):
        raise ProofFailed("there is paper left over")


def fault_of(face: Face, page: Drawing, likeness: Likeness) -> str | None:
    """What is wrong, if anything, with `{}` for the page."""
    here = face.impressions
    found = next((one for one in here if likeness.same(one.drawing, page)), None)
    if found is None:
        return "the wrong page lies at {}" if here else "nothing lies at {}"
    if found.scale == (-1, 0, 0, -1):
        return "{} is upside down"
    if found.scale != (1, 0, 0, 1):
        return "{} is scaled or askew"
    if not found.box <= grown(face.box, SLIP):
        return "{} runs over a fold, a cut or the paper's edge"
    if max(face.box.width - found.box.width, face.box.height - found.box.height) > _MOST_SPARE:
        return "{} does not fill its leaf"
    return "another page overlaps {}" if len(here) > 1 else None
