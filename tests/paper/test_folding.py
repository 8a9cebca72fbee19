"""Sheets are planned, imposed and then folded by the proof, on leaflets of numbered pages."""

import io
import re
from functools import cache

import pikepdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colt_leaflet.paper.drawings import ProofFailed
from colt_leaflet.paper.forms.sheets import plan_sheets
from colt_leaflet.paper.impose import impose
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.printer import sides_by_file
from colt_leaflet.paper.proof import prove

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
                f"BT /F 12 Tf 40 40 Td ({'ABC'[owner]}{number:02}) Tj ET".encode()
            )
        pdf.Root.Lang = "en"
        pdf.save(out := io.BytesIO())
        return out.getvalue()


def imposed(job, pdfs, spoil=lambda placed: placed):
    """The print files, with each page put where `spoil` says."""
    counts = [len(pikepdf.open(io.BytesIO(pdf)).pages) for pdf in pdfs]
    return [
        impose(job, pdfs, [side._replace(pages=tuple(map(spoil, side.pages))) for side in sides])
        for sides in sides_by_file(job, plan_sheets(job.form, counts)).values()
    ]


def folded(job, count, leaflets=1, spoil=lambda placed: placed, printer=None):
    pdfs = [numbered(count, job.page_size, owner) for owner in range(leaflets)]
    prove(printer or job, imposed(job, pdfs, spoil), pdfs)


def written(job, count, leaflets=1):
    """The sides as PDFium sees them, in the notation of docs/printing.md."""

    def side(page):
        text, rows = page.get_textpage(), {}
        for start in range(text.count_chars()):
            if (owner := text.get_text_range(start, 1)) in "ABC":
                x, y, *_ = text.get_charbox(start)
                number = text.get_text_range(start + 1, 2).lstrip("0")
                turned = "v" if pypdfium2.raw.FPDFText_GetCharAngle(text, start) > 3 else ""
                name = f"{owner if leaflets > 1 else ''}{number}{turned}"
                rows.setdefault(round(-y / 50), []).append((x, name))
        return " / ".join(" ".join(name for _, name in sorted(rows[y])) for y in sorted(rows))

    pdfs = [numbered(count, job.page_size, owner) for owner in range(leaflets)]
    return " ".join(
        f"[{side(page)}]" for file in imposed(job, pdfs) for page in pypdfium2.PdfDocument(file)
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
    folded(job, count, leaflets)
    pages = re.findall(r"[ABC]?\d+", written(job, count, leaflets))
    owners = "ABC"[:leaflets] if leaflets > 1 else [""]
    assert sorted(pages) == sorted(f"{owner}{n + 1}" for owner in owners for n in range(count))


def renumbered(change):
    return lambda placed: placed._replace(page=change(placed.page))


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
        def mirrored(placed):
            return placed._replace(x=job.form.sheet_size[0] - placed.x)

        with pytest.raises(ProofFailed, match="page 1"):
            folded(job, 8, spoil=mirrored)

    def test_on_a_page_upside_down(self, job):
        def turned(placed):
            return placed._replace(turn=placed.turn + 180) if placed.page == 5 else placed

        with pytest.raises(ProofFailed, match="page 5 is upside down"):
            folded(job, 8, spoil=turned)


def test_the_proof_fails_on_backs_fed_in_the_other_order():
    with pytest.raises(ProofFailed):
        folded(
            PrintJob(duplex="manual"), 8, printer=PrintJob(duplex="manual", back_order="reversed")
        )
