"""Sheets, tri-folds, zines and cards, and real printers, on leaflets of numbered pages."""

from contextlib import closing, nullcontext
from dataclasses import replace

import pypdfium2
import pytest

import colt_leaflet
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.proof.drawings import ProofFailed
from colt_leaflet.paper.proof.fold import prove

from helpers import MM, letters, write
from paper.numbered_pages import (
    FLIPS,
    folded,
    imposed,
    leaflet_of,
    numbered,
    renumbered,
    saying,
    written,
)

PAGES = {"sheet": 4, "trifold": 6, "zine": 8, "cards": 22}
each_form = pytest.mark.parametrize("layout", PAGES)


def places(job, count):
    """For each page, its side and the middle of it, in millimetres from the top left."""
    (pdf,), found = imposed(job, [numbered(count, job)]), {}
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for side, page in enumerate(document):
            text = page.get_textpage()
            for at in range(text.count_chars()):
                if text.get_text_range(at, 1) == "A":
                    x, y, *_ = text.get_charbox(at)
                    where = side, x / MM, (page.get_height() - y) / MM
                    found[int(text.get_text_range(at + 1, 2))] = where
    return found


@pytest.mark.parametrize(
    ("job", "count", "sides"),
    [
        (PrintJob("sheet", duplex="long-edge"), 2, "[1] [2]"),
        (PrintJob("sheet", duplex="short-edge"), 2, "[1] [2v]"),
        (PrintJob("sheet", duplex="short-edge", is_landscape=True), 2, "[1] [2]"),
        (PrintJob("sheet", duplex="long-edge"), 3, "[1] [2] [3] []"),
        (PrintJob("trifold"), 6, "[5 6 1] [2 3 4]"),
        (PrintJob("trifold", "letter", "long-edge"), 6, "[5 6 1] [4v 3v 2v]"),
        (PrintJob("zine"), 8, "[5v 4v 3v 2v / 6 7 8 1]"),
        (PrintJob("zine", "letter", "manual"), 8, "[5v 4v 3v 2v / 6 7 8 1]"),
        (PrintJob("cards", duplex="long-edge"), 8, "[1 3 5 / 7] [6 4 2 / 8]"),
        (PrintJob("cards", is_one_sided=True), 4, "[1 2 3 / 4]"),
        (PrintJob(is_right_bound=True), 8, "[1 8] [7 2] [3 6] [5 4]"),
        (PrintJob("trifold", is_right_bound=True), 6, "[1 6 5] [4 3 2]"),
        (PrintJob("zine", is_right_bound=True), 8, "[2v 3v 4v 5v / 1 8 7 6]"),
    ],
)
def test_pages_lie_where_a_printer_expects(job, count, sides):
    assert written(job, count) == sides


@each_form
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_form_is_made_up_into_reading_order_on_any_printer(layout, paper):
    for turn, flip in enumerate(FLIPS):
        job = PrintJob(layout, paper, **flip, margin=turn * 2, back_shift=(turn % 3, -turn / 4))
        folded(job, PAGES[layout], leaflets=1 + turn % 3)


@pytest.mark.parametrize(
    ("card", "paper", "count"),
    [
        *(("poker", "a4", 9), ("poker", "letter", 9), ("bridge", "a4", 10), ("tarot", "a4", 4)),
        *(("mini", "a4", 16), ("100x70", "a4", 8), ("190x250", "letter", 1)),
    ],
)
def test_as_many_cards_as_fit_go_on_a_sheet(card, paper, count):
    job = PrintJob("cards", paper, card=card)
    sides = [side for side, *_ in places(job, 2 * count + 2).values()]
    assert (len(set(sides)), len({s for s, *_ in places(job, 2 * count).values()})) == (4, 2)
    folded(job, 2 * count + 2)


@pytest.mark.parametrize("layout", ["booklet", "pocket", "trifold", "zine"])
def test_a_leaflet_bound_on_the_right_is_proved_by_folding_it_that_way(layout):
    left = PrintJob(layout)
    right, count = replace(left, is_right_bound=True), PAGES.get(layout, 12)
    folded(right, count)
    for job, printer in ((left, right), (right, left)):
        with pytest.raises(ProofFailed):
            folded(job, count, printer=printer)


@pytest.mark.parametrize("duplex", ["short-edge", "long-edge"])
def test_a_back_shift_moves_every_back_as_it_is_seen_and_no_front(duplex):
    job = PrintJob("cards", duplex=duplex)
    plain, shifted = places(job, 6), places(replace(job, back_shift=(1.5, -2)), 6)
    for page in plain:
        moved = [new - old for old, new in zip(plain[page], shifted[page], strict=True)]
        assert moved == pytest.approx([0, 0, 0] if page % 2 else [0, 1.5, -2], abs=0.01)


def test_the_inner_sheets_of_a_thick_booklet_have_their_pages_nearer_the_spine():
    found = places(PrintJob(), 64)
    right_hand = [found[page][1] for page in range(1, 32, 2)]
    assert right_hand == sorted(right_hand, reverse=True)
    assert right_hand[0] - right_hand[-1] == pytest.approx(1.4, abs=0.01)
    assert found[34][1] - found[64][1] == pytest.approx(1.4, abs=0.01)


@each_form
class TestTheProofFails:
    def test_on_any_swapped_pair(self, layout):
        count = min(PAGES[layout], 8)
        for one in range(1, count):
            swap = {one: one + 1, one + 1: one}
            with pytest.raises(ProofFailed, match=r"page \d"):
                folded(PrintJob(layout), count, spoil=renumbered(lambda n, s=swap: s.get(n, n)))

    def test_on_a_page_upside_down(self, layout):
        def turned(placed):
            return placed._replace(turn=placed.turn + 180) if placed.page == 2 else placed

        with pytest.raises(ProofFailed, match="page 2 is upside down"):
            folded(PrintJob(layout), PAGES[layout], spoil=turned)

    @pytest.mark.parametrize(("x", "y"), [(0.6, 0), (0, -0.6)])
    def test_on_a_shifted_page(self, layout, x, y):
        def shifted(placed):
            return placed._replace(x=placed.x + x, y=placed.y + y) if placed.page == 1 else placed

        with pytest.raises(ProofFailed, match="page 1 runs over"):
            folded(PrintJob(layout), PAGES[layout], spoil=shifted)


@pytest.mark.parametrize("layout", ["sheet", "trifold", "cards"])
@pytest.mark.parametrize("printer", [{"duplex": "long-edge"}, {"back_shift": (1, 0)}])
def test_the_proof_fails_for_another_printer(layout, printer):
    with pytest.raises(ProofFailed):
        folded(PrintJob(layout), PAGES[layout], printer=PrintJob(layout, **printer))


def test_the_proof_fails_when_backs_are_behind_each_others_fronts():
    with pytest.raises(ProofFailed, match="wrong page lies at page 2"):
        folded(PrintJob("cards"), 6, spoil=renumbered(lambda n: {2: 6, 6: 2}.get(n, n)))


def test_the_proof_fails_when_a_shift_takes_text_off_the_paper():
    job = PrintJob("sheet", duplex="long-edge", back_shift=(-10, 0))
    for x, is_off in ((30, False), (27, True)):  # points, and the shift is 28.3
        pdfs = [leaflet_of(job.page_size, [saying("Front", x), saying("Back", x)])]
        with pytest.raises(ProofFailed, match="page 2 is off") if is_off else nullcontext():
            prove(job, imposed(job, pdfs), pdfs)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["trifold", "booklet", "pocket", "sheet", "cards"])
@pytest.mark.parametrize("shift", [(10, -10), (-10, 10)])
def test_the_furthest_shift_keeps_every_letter_on_the_paper(tmp_path, layout, shift):
    text = "Words to fill the whole panel from edge to edge. " * (70 if layout == "sheet" else 7)
    parts = "".join(f"## Part {n}\n\n{text}\n\n" for n in range(12 if layout != "sheet" else 4))
    game = write(tmp_path / "g.md", f"# T\n\n{parts}")
    pdf, *_ = colt_leaflet.build(game, tmp_path, layout=layout, back_shift=shift, strict=True)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        width, height = (length / MM for length in document[0].get_size())
    boxes = [box for side in letters(pdf) for box, _ in side]
    assert min(min(x, y, width - right, height - top) for x, y, right, top in boxes) >= 2
