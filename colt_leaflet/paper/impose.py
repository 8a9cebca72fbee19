"""Reading copies and a list of sides in, the PDF to print out."""

import io
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import Dictionary, Name

from colt_leaflet.paper.forms.sheets import Side
from colt_leaflet.paper.job import PrintJob

_POINTS = 72 / 25.4
_DUPLEX = {
    "short-edge": Name.DuplexFlipShortEdge,
    "long-edge": Name.DuplexFlipLongEdge,
    "manual": Name.Simplex,
}


def impose(job: PrintJob, leaflets: Sequence[bytes], sides: Sequence[Side]) -> bytes:
    width, height = (length * _POINTS for length in job.sheet_size)
    page_width, page_height = job.page_size.width * _POINTS, job.page_size.height * _POINTS
    row_height = height / (2 if job.is_cut else 1)
    with ExitStack() as stack:
        out = stack.enter_context(pikepdf.new())
        sources = {
            pdf: stack.enter_context(pikepdf.open(io.BytesIO(pdf)))
            for pdf in dict.fromkeys(leaflets)
        }
        forms: dict[tuple[bytes, int], pikepdf.Object] = {}
        for side in sides:
            sheet, drawn, names = out.add_blank_page(page_size=(width, height)), [], {}
            for number, placed in enumerate(side):
                key = leaflets[placed.leaflet], placed.page
                if key not in forms:
                    page = sources[key[0]].pages[placed.page - 1]
                    forms[key] = out.copy_foreign(page.as_form_xobject())
                # Pages butt at the fold, and any spare paper goes to the outer edges.
                x = width / 2 - page_width * (1 - placed.column)
                y = height - row_height * (placed.row + 1) + (row_height - page_height) / 2
                turn, x, y = (
                    (-1, x + page_width, y + page_height) if placed.upside_down else (1, x, y)
                )
                names[f"/Page{number}"] = forms[key]
                drawn.append(f"q {turn} 0 0 {turn} {x:.3f} {y:.3f} cm /Page{number} Do Q")
            if job.ticks and side[0].page % 2 == 0 and side[0].page > side[1].page:
                drawn.append(_ticks(job, width, height))
            sheet.Resources = Dictionary(XObject=Dictionary(names))
            sheet.Contents = out.make_stream("\n".join(drawn).encode())
        first = sources[leaflets[0]]
        out.docinfo[Name.Title] = str(first.docinfo.get(Name.Title, ""))
        out.Root.Lang = str(first.Root.Lang)
        return for_printing(out, job)


def for_printing(pdf: pikepdf.Pdf, job: PrintJob, set_duplex: bool = True) -> bytes:
    """Asks the print dialog not to scale, and to flip as the sheets were planned."""
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), PickTrayByPDFSize=True)
    if set_duplex:
        pdf.Root.ViewerPreferences.Duplex = _DUPLEX[job.duplex]
    out = io.BytesIO()
    pdf.save(out, deterministic_id=True, min_version="1.7")
    return out.getvalue()


def _ticks(job: PrintJob, width: float, height: float) -> str:
    """On fronts only: dotted along the fold and solid along the cut, where a printer can reach."""
    near, far = 4 * _POINTS, 9 * _POINTS

    def ends(length: float) -> list[tuple[float, float]]:
        return [(near, far), (length - far, length - near)]

    fold = [f"{width / 2:.2f} {a:.2f} m {width / 2:.2f} {b:.2f} l" for a, b in ends(height)]
    cut = [f"{a:.2f} {height / 2:.2f} m {b:.2f} {height / 2:.2f} l" for a, b in ends(width)]
    return (
        f"q 0.3 w 0 G {' '.join(cut) + ' S' if job.is_cut else ''} [1 1.5] 0 d {' '.join(fold)} S Q"
    )
