"""Leaflets whose pages bear only their numbers, imposed, folded by the proof, and read back."""

import io
from functools import cache
from itertools import zip_longest

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name

from colt_leaflet.paper.forms.imposition import plan_sheets
from colt_leaflet.paper.impose import impose
from colt_leaflet.paper.printer import sides_by_file
from colt_leaflet.paper.proof.fold import prove

from helpers import MM

FLIPS = [{"duplex": "short-edge"}, {"duplex": "long-edge"}] + [
    {"duplex": "manual", "back_order": order, "back_turn": turn}
    for order in ("same", "reversed")
    for turn in ("upright", "turned")
]


def leaflet_of(size, contents, pictures=(), widths=()):
    """A page for each content stream. Each has the font `F`, and a picture of its own as `P`."""
    with pikepdf.new() as pdf:
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        for content, grey, width in zip_longest(contents, pictures, widths, fillvalue=0):
            page = pdf.add_blank_page(page_size=((width or size.width) * MM, size.height * MM))
            picture = pdf.make_stream(bytes([grey]), Subtype=Name.Image, Width=1, Height=1)
            picture.ColorSpace, picture.BitsPerComponent = Name.DeviceGray, 8
            page.Resources = Dictionary(Font=Dictionary(F=font), XObject=Dictionary(P=picture))
            page.Contents = pdf.make_stream(content.encode())
        pdf.Root.Lang = "en"
        pdf.save(out := io.BytesIO(), compress_streams=False)
        return out.getvalue()


def saying(text, x=40):
    return f"BT /F 12 Tf {x} 40 Td ({text}) Tj ET"


@cache
def numbered(count, job, owner=0):
    contents = [saying(f"{'ABC'[owner]}{n + 1:02}") for n in range(count)]
    widths = [job.form.width_of(n + 1) for n in range(count)]
    return leaflet_of(job.page_size, contents, widths=widths)


def imposed(job, pdfs, spoil=lambda placed: placed):
    """The print files, with each page put where `spoil` says."""
    counts = [len(pikepdf.open(io.BytesIO(pdf)).pages) for pdf in pdfs]
    return [
        impose(job, pdfs, [side._replace(pages=tuple(map(spoil, side.pages))) for side in sides])
        for sides in sides_by_file(job, plan_sheets(job.form, counts)).values()
    ]


def folded(job, count, leaflets=1, spoil=lambda placed: placed, printer=None):
    pdfs = [numbered(count, job, owner) for owner in range(leaflets)]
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

    pdfs = [numbered(count, job, owner) for owner in range(leaflets)]
    return " ".join(
        f"[{side(page)}]" for file in imposed(job, pdfs) for page in pypdfium2.PdfDocument(file)
    )


def renumbered(change):
    return lambda placed: placed._replace(page=change(placed.page))
