"""Orders and turns the sides of sheets as this printer must be sent them."""

from collections.abc import Sequence

from colt_leaflet.paper.forms.form import Form, Mark
from colt_leaflet.paper.forms.imposition import Sheet, Side
from colt_leaflet.paper.job import Duplex, PrintJob


def flips(form: Form) -> tuple[Duplex, Duplex]:
    """The setting that turns its sheets like the page of a book, then head over heels."""
    return ("short-edge", "long-edge") if form.is_landscape else ("long-edge", "short-edge")


def as_printed(job: PrintJob, sheet: Sheet) -> Sheet:
    front, back = sheet
    return Sheet(
        front if job.ticks else front._replace(marks=()),
        _shifted(_turned_round(back, job.form) if _tumbles(job) else back, *job.back_shift),
    )


def sides_by_file(job: PrintJob, sheets: Sequence[Sheet]) -> dict[str, list[Side]]:
    """Each file's sides in order, by what its name gains."""
    sheets = [as_printed(job, sheet) for sheet in sheets]
    fronts = [sheet.front for sheet in sheets]
    backs = [sheet.back if sheet.back.pages else _blank(job.form) for sheet in sheets]
    if not job.form.is_two_sided:
        return {"": fronts}
    if job.duplex == "manual":
        return {"-fronts": fronts, "-backs": backs[::-1] if job.back_order == "reversed" else backs}
    return {"": [side for sheet in zip(fronts, backs, strict=True) for side in sheet]}


def _blank(form: Form) -> Side:
    """With a few dots, as a printer that skips an empty side would misplace all that follow."""
    x, y = (length / 2 for length in form.sheet_size)
    return Side((), (Mark((x - 1, y), (x + 1, y), dotted=True),))


def _shifted(side: Side, right: float, down: float) -> Side:
    pages = (placed._replace(x=placed.x + right, y=placed.y + down) for placed in side.pages)
    return side._replace(pages=tuple(pages))


def _tumbles(job: PrintJob) -> bool:
    if job.duplex == "manual":
        return job.back_turn == "turned"
    _, head_over_heels = flips(job.form)
    return job.duplex == head_over_heels


def _turned_round(side: Side, form: Form) -> Side:
    width, height = form.sheet_size
    pages = (
        placed._replace(x=width - placed.x, y=height - placed.y, turn=(placed.turn + 180) % 360)
        for placed in side.pages
    )
    return side._replace(pages=tuple(pages))
