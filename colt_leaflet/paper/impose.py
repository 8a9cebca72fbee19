"""Makes the PDF to print, from the reading copies and a list of sides."""

import io
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import ContentStreamInstruction, Dictionary, Matrix, Name, Operator, Rectangle
from pikepdf.canvas import ContentStreamBuilder

from colt_leaflet.paper.forms.form import Mark
from colt_leaflet.paper.forms.imposition import Placed, Side
from colt_leaflet.paper.job import PrintJob

_POINTS = 72 / 25.4
_DUPLEX = {
    "short-edge": Name.DuplexFlipShortEdge,
    "long-edge": Name.DuplexFlipLongEdge,
    "manual": Name.Simplex,
}
_MARK_WIDTH, _DOTS = 0.3, (1, 1.5)  # in points
# The builder's own stroke closes its path, and the way back would fill in the dots.
_STROKE = pikepdf.unparse_content_stream([ContentStreamInstruction([], Operator("S"))])


def impose(job: PrintJob, leaflets: Sequence[bytes], sides: Sequence[Side]) -> bytes:
    width, height = (length * _POINTS for length in job.form.sheet_size)
    from_top_left = Matrix(_POINTS, 0, 0, -_POINTS, 0, height)
    with ExitStack() as stack:
        out = stack.enter_context(pikepdf.new())
        sources = {
            pdf: stack.enter_context(pikepdf.open(io.BytesIO(pdf)))
            for pdf in dict.fromkeys(leaflets)
        }
        copied: dict[tuple[bytes, int], pikepdf.Object] = {}
        for side in sides:
            sheet, content = out.add_blank_page(page_size=(width, height)), ContentStreamBuilder()
            for number, placed in enumerate(side.pages):
                key = leaflets[placed.leaflet], placed.page
                if key not in copied:
                    page = sources[key[0]].pages[placed.page - 1]
                    copied[key] = out.copy_foreign(page.as_form_xobject())
                name = sheet.add_resource(copied[key], Name.XObject, Name(f"/Page{number}"))
                content.push().cm(_into_slot(copied[key], placed, from_top_left))
                content.draw_xobject(name).pop()
            for mark in side.marks:
                _draw(mark, content, from_top_left)
            sheet.Contents = out.make_stream(content.build())
        first = sources[leaflets[0]]
        out.docinfo[Name.Title] = str(first.docinfo.get(Name.Title, ""))
        out.Root.Lang = str(first.Root.Lang)
        return for_printing(out, job)


def for_printing(pdf: pikepdf.Pdf, job: PrintJob, set_duplex: bool = True) -> bytes:
    """Asks the print dialog not to scale, and to flip as the sheets were planned."""
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), PickTrayByPDFSize=True)
    if set_duplex:
        duplex = _DUPLEX[job.duplex] if job.form.is_two_sided else Name.Simplex
        pdf.Root.ViewerPreferences.Duplex = duplex
    out = io.BytesIO()
    pdf.save(out, deterministic_id=True, min_version="1.7")
    return out.getvalue()


def _into_slot(page: pikepdf.Object, placed: Placed, from_top_left: Matrix) -> Matrix:
    box = Rectangle(pikepdf.Array(page.BBox))
    matrix = (
        Matrix()
        .translated(*from_top_left.transform((placed.x, placed.y)))
        .rotated(-placed.turn)
        .translated(-box.llx - box.width / 2, -box.lly - box.height / 2)
    )
    return Matrix(*(round(number, 3) for number in matrix.shorthand))


def _draw(mark: Mark, content: ContentStreamBuilder, from_top_left: Matrix) -> None:
    ends = (round(n, 2) for point in (mark.start, mark.end) for n in from_top_left.transform(point))
    content.push().set_line_width(_MARK_WIDTH).set_dashes(_DOTS if mark.dotted else None)
    content.line(*ends).extend(_STROKE)
    content.pop()
