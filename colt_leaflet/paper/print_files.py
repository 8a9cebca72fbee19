"""Makes the print files from the reading copies, and proves them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from colt_leaflet.diagnostics import Diagnostic, Place, Problem, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.forms.imposition import plan_sheets
from colt_leaflet.paper.forms.page_size import BLEED
from colt_leaflet.paper.job import DPI, PrintJob
from colt_leaflet.paper.printer import sides_by_file

if TYPE_CHECKING:
    from colt_leaflet.paper.shop import Uploads

_MOST_MEGAPIXELS = 1600  # in one build's pictures, which are all held until they are written


@dataclass
class Typeset:
    """One leaflet, in a form that can cross from a worker. `character` is empty for a plain one."""

    character: str
    pdf: bytes = b""
    html: str = ""
    page_count: int = 0
    order: list[int] = field(default_factory=list)  # its pages as printed: a card may have copies
    wording: list[tuple[str, range, str]] = field(default_factory=list)  # whose, where and what
    dropped: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # entries that its form's plan does not name
    edges: list[list[str]] = field(default_factory=list)  # of each card's face
    has_backs: bool = True
    would_fit_a_side: bool = False
    diagnostics: list[Diagnostic] = field(default_factory=list)


def as_laid_out(job: PrintJob, leaflets: Sequence[Typeset]) -> PrintJob:
    """With nothing to put on the backs, it is a one-sided job.

    Cards get gutters wherever a cut between two fronts, or two backs, could show the difference.
    """
    sides = 2 if any(leaflet.has_backs for leaflet in leaflets) else 1
    piles = [[face for one in leaflets for face in one.edges[n::sides]] for n in range(sides)]
    across, down = (
        any(len({edge for face in pile for edge in face[ends]}) > 1 for pile in piles)
        for ends in (slice(0, 2), slice(2, 4))
    )
    return replace(job, is_one_sided=sides == 1, gutters=(across, down))


def imposed(
    manuscript: Manuscript, job: PrintJob, leaflets: Sequence[Typeset], report: Report
) -> dict[str, bytes]:
    """The print files, by what their names gain. Nothing unproved is returned."""
    from colt_leaflet.paper.impose import impose
    from colt_leaflet.paper.proof.fold import prove

    distinct = {leaflet.character: leaflet for leaflet in leaflets}.values()
    pdfs = [leaflet.pdf for leaflet in leaflets]
    orders = [leaflet.order for leaflet in leaflets]
    by_file = sides_by_file(job, plan_sheets(job.form, list(map(len, orders))))
    files = {name: impose(job, pdfs, sides, orders) for name, sides in by_file.items()}
    with _proving(manuscript, "made up" if job.form.is_loose else "folded"):
        prove(job, list(files.values()), pdfs, orders=orders)
    with report.stage() as stage:
        for leaflet in distinct:
            _report_losses(manuscript, leaflet, stage)
    return files


def for_upload(
    manuscript: Manuscript, job: PrintJob, leaflets: Sequence[Typeset]
) -> dict[str, "Uploads"]:
    """What `bleed` and `png` ask for, by character, and proved. A shop makes the copies."""
    if job.bleed is None and not job.png:
        return {}
    from colt_leaflet.paper.shop import uploads

    distinct = {leaflet.character: leaflet for leaflet in leaflets}
    count, size = sum(leaflet.page_count for leaflet in distinct.values()), job.page_size
    most = int(_MOST_MEGAPIXELS * 1e6 / (size.width * size.height * (DPI / 25.4) ** 2))
    if job.png and count > most:
        message = f"--png makes at most {most:,} pictures of this size, and there are {count:,}"
        hint = "make some at a time with `--only`, or send the PDF that `--bleed` writes"
        raise Problem(Place(manuscript.edition.game.files.place.file), "limit", message, hint)
    with _proving(manuscript, "in the files to upload"):
        return {who: uploads(job, one.pdf, one.order) for who, one in distinct.items()}


@contextmanager
def _proving(manuscript: Manuscript, where: str) -> Iterator[None]:
    from colt_leaflet.paper.proof.bleed import BadBleed
    from colt_leaflet.paper.proof.drawings import ProofFailed

    try:
        yield
    except ProofFailed as failure:
        place = Place(manuscript.edition.game.files.place.file)
        hint = _hint(manuscript, "whole pages, or move text off them")
        if isinstance(failure, BadBleed) and manuscript.style:
            hint = f"in style.css, make whatever touches a page's edge run {BLEED:g} mm past it"
        raise Problem(place, "fold-proof", f"{where}, {failure}", hint) from None


def _report_losses(manuscript: Manuscript, leaflet: Typeset, report: Report) -> None:
    from colt_leaflet.paper.proof.words import losses

    game, language = manuscript.edition.game, manuscript.edition.language
    for name, word in losses(leaflet.pdf, leaflet.wording, language.direction == "rtl"):
        place = (game.entries.get(name) or game.examples[name]).id.place
        message = f"`{name}` did not reach the paper whole: `{word}` is missing"
        report.error(place, "fold-proof", message, _hint(manuscript, "it"))


def _hint(manuscript: Manuscript, hidden: str) -> str:
    if manuscript.style:
        return f"check that style.css does not hide {hidden}"
    return "this is a fault in colt-leaflet, not in the game"
