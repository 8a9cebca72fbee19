"""Sheets are planned, imposed and then folded by the proof, on leaflets of numbered pages."""

import io
from functools import cache

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colt_leaflet.paper.forms.sheets import plan_sheets, print_files
from colt_leaflet.paper.impose import impose
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.proof import ProofFailed, prove

PAPERS = [
    ("booklet", "a4"),
    ("booklet", "letter"),
    ("pocket", "a4"),
    ("pocket", "letter"),
    ("pocket", "a5"),
]
FLIPS = [{"duplex": "short-edge"}, {"duplex": "long-edge"}] + [
    {"duplex": "manual", "back_order": order, "back_turn": turn}
    for order in ("same", "reversed")
    for turn in ("upright", "turned")
]
JOBS = [PrintJob(layout, paper, **flip) for layout, paper in PAPERS for flip in FLIPS]


@cache
def numbered(count, size, owner=0):
    with pikepdf.new() as pdf:
        font = pikepdf.Dictionary(
            Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica
        )
        for number in range(1, count + 1):
            page = pdf.add_blank_page(page_size=(size.width * 72 / 25.4, size.height * 72 / 25.4))
            page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))
            page.Contents = pdf.make_stream(
                f"BT /F 12 Tf 40 40 Td ({'ABC'[owner]} page {number}) Tj ET".encode()
            )
        pdf.Root.Lang = "en"
        pdf.save(out := io.BytesIO())
        return out.getvalue()


def folded(job, count, leaflets=1, spoil=lambda sides: sides, printer=None):
    pdfs = [numbered(count, job.page_size, owner) for owner in range(leaflets)]
    files = print_files(job, plan_sheets(job, [count] * leaflets))
    return prove(
        printer or job, [impose(job, pdfs, spoil(sides)) for sides in files.values()], pdfs
    )


def written(job, count):
    def side(placed):
        rows = [
            sorted((p for p in placed if p.row == row), key=lambda p: p.column) for row in (0, 1)
        ]
        return " / ".join(
            " ".join(f"{p.page}{'v' * p.upside_down}" for p in row) for row in rows if row
        )

    return " ".join(
        f"[{side(placed)}]" for placed in print_files(job, plan_sheets(job, [count]))[""]
    )


@pytest.mark.parametrize(
    ("job", "sides"),
    [
        (PrintJob("booklet", "a4", "short-edge"), "[8 1] [2 7] [6 3] [4 5]"),
        (PrintJob("booklet", "a4", "long-edge"), "[8 1] [7v 2v] [6 3] [5v 4v]"),
        (PrintJob("pocket", "a4", "long-edge"), "[8 1 / 6 3] [2 7 / 4 5]"),
        (PrintJob("pocket", "a4", "short-edge"), "[8 1 / 6 3] [5v 4v / 7v 2v]"),
        (PrintJob("pocket", "a5", "short-edge"), "[8 1] [2 7] [6 3] [4 5]"),
    ],
)
def test_eight_pages_lie_where_a_printer_expects(job, sides):
    assert written(job, 8) == sides


def test_twelve_pocket_pages_take_three_half_sheets():
    assert (
        written(PrintJob("pocket", "a4", "long-edge"), 12)
        == "[12 1 / 8 5] [2 11 / 6 7] [10 3] [4 9]"
    )


@pytest.mark.parametrize(
    "job", JOBS, ids=lambda job: f"{job.stem}-{job.back_order}-{job.back_turn}"
)
@settings(max_examples=8)
@given(count=st.sampled_from(range(4, 65, 4)), leaflets=st.integers(1, 3))
def test_any_leaflet_folds_into_reading_order(job, count, leaflets):
    expected = [[f"{owner} page {n}" for n in range(1, count + 1)] for owner in "ABC"[:leaflets]]
    assert [[text.strip() for text in pages] for pages in folded(job, count, leaflets)] == expected


def renumbered(change):
    return lambda sides: [tuple(p._replace(page=change(p.page)) for p in side) for side in sides]


@pytest.mark.parametrize(
    "job", [PrintJob(), PrintJob("pocket"), PrintJob(duplex="manual")], ids=lambda job: job.stem
)
class TestTheProofFails:
    def test_on_a_swapped_pair(self, job):
        with pytest.raises(ProofFailed, match="page 3"):
            folded(job, 8, spoil=renumbered(lambda n: {3: 6, 6: 3}.get(n, n)))

    def test_on_pages_whose_numbers_share_their_digits(self, job):
        with pytest.raises(ProofFailed, match="page 12"):
            folded(job, 24, spoil=renumbered(lambda n: {12: 21, 21: 12}.get(n, n)))

    def test_on_the_wrong_flip(self, job):
        other = "manual" if job.duplex == "manual" else "long-edge"
        with pytest.raises(ProofFailed, match="page 2"):
            folded(job, 8, printer=PrintJob(job.layout, duplex=other, back_turn="turned"))

    def test_on_a_right_hand_spine(self, job):
        def mirrored(sides):
            return [tuple(p._replace(column=1 - p.column) for p in side) for side in sides]

        with pytest.raises(ProofFailed, match="page 1"):
            folded(job, 8, spoil=mirrored)

    def test_on_a_page_upside_down(self, job):
        def turned(sides):
            return [
                tuple(p._replace(upside_down=p.upside_down != (p.page == 5)) for p in s)
                for s in sides
            ]

        with pytest.raises(ProofFailed, match="page 5 is upside down"):
            folded(job, 8, spoil=turned)


def test_the_proof_fails_on_backs_fed_in_the_other_order():
    with pytest.raises(ProofFailed):
        folded(
            PrintJob(duplex="manual"), 8, printer=PrintJob(duplex="manual", back_order="reversed")
        )
