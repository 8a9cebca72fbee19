"""A page count in, which page goes where on which sheet out. Plain data, with no PDF in sight."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from colt_leaflet.paper.job import PrintJob


class Placed(NamedTuple):
    """`leaflet` counts from 0 and `page` from 1. Row 0 is the top, column 0 the left."""

    leaflet: int
    page: int
    row: int
    column: int
    upside_down: bool = False


Side: TypeAlias = tuple[Placed, ...]


class Sheet(NamedTuple):
    front: Side
    back: Side


def plan_sheets(job: PrintJob, page_counts: Sequence[int]) -> list[Sheet]:
    folds = [[(n, count, i) for i in range(count // 4)] for n, count in enumerate(page_counts)]
    if not job.is_cut:
        return [_sheet(job, [fold]) for leaflet in folds for fold in leaflet]
    if set(page_counts) == {4}:
        # Two leaflets of one fold each share a sheet.
        folds = [[f for one in folds[n : n + 2] for f in one] for n in range(0, len(folds), 2)]
    sheets = []
    for batch in folds:
        # The outer folds go on the top halves, so that one cut leaves two piles in order.
        middle = -(-len(batch) // 2)
        for pair in zip_longest(batch[:middle], batch[middle:]):
            sheets.append(_sheet(job, [fold for fold in pair if fold]))
    return sheets


def _sheet(job: PrintJob, folds: list[tuple[int, int, int]]) -> Sheet:
    front, back = [], []
    for row, (leaflet, count, i) in enumerate(folds):
        front += [Placed(leaflet, count - 2 * i, row, 0), Placed(leaflet, 2 * i + 1, row, 1)]
        back += [Placed(leaflet, 2 * i + 2, row, 0), Placed(leaflet, count - 2 * i - 1, row, 1)]
    if _tumbles(job):
        last_row = int(job.is_cut)
        back = [
            p._replace(row=last_row - p.row, column=1 - p.column, upside_down=True) for p in back
        ]
    return Sheet(tuple(front), tuple(back))


def _tumbles(job: PrintJob) -> bool:
    """Does the printer turn the sheet head over heels, rather than like a page of a book?"""
    if job.duplex == "manual":
        return job.back_turn == "turned"
    return job.duplex == ("short-edge" if job.is_cut else "long-edge")


def print_files(job: PrintJob, sheets: Sequence[Sheet]) -> dict[str, list[Side]]:
    """Each file's sides in order, by what its name gains."""
    if job.duplex != "manual":
        return {"": [side for sheet in sheets for side in sheet]}
    backs = [sheet.back for sheet in sheets]
    return {
        "-fronts": [sheet.front for sheet in sheets],
        "-backs": backs[::-1] if job.back_order == "reversed" else backs,
    }
