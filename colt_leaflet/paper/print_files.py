"""Reading copies in, print files that are proved to fold out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from colt_leaflet.diagnostics import AlreadyReported, Diagnostic, Place, Problem, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.forms.sheets import plan_sheets
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.printer import sides_by_file


@dataclass
class Typeset:
    """One leaflet, in a form that can cross from a worker. `character` is empty for a plain one."""

    character: str
    pdf: bytes = b""
    html: str = ""
    page_count: int = 0
    wording: list[tuple[str, range, str]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def imposed(
    manuscript: Manuscript, job: PrintJob, leaflets: Sequence[Typeset], report: Report
) -> dict[str, bytes]:
    """The print files, by what their names gain. Nothing unproved is returned."""
    from colt_leaflet.paper import proof, wording
    from colt_leaflet.paper.drawings import ProofFailed
    from colt_leaflet.paper.impose import impose

    game, pdfs = manuscript.edition.game, [leaflet.pdf for leaflet in leaflets]
    sheets = plan_sheets(job.form, [leaflet.page_count for leaflet in leaflets])
    files = {name: impose(job, pdfs, sides) for name, sides in sides_by_file(job, sheets).items()}
    try:
        proof.prove(job, list(files.values()), pdfs)
    except ProofFailed as failure:
        hint = "if the game has no style.css that hides its pages, this is a fault in colt-leaflet"
        raise Problem(
            Place(game.files.place.file), "fold-proof", f"folded, {failure}", hint
        ) from None
    own = Report()
    for leaflet in {one.character: one for one in leaflets}.values():
        squeezed = [wording.squeezed(page) for page in wording.page_texts(leaflet.pdf)]
        for name, numbers, words in leaflet.wording:
            paper = "".join(squeezed[numbers[0] - 1 : numbers[-1]])
            if (word := wording.first_missing(words, paper)) is not None:
                place = (game.entries.get(name) or game.examples[name]).id.place
                message = f"`{name}` did not reach the paper whole: `{word}` is missing"
                own.error(place, "fold-proof", message, "check that style.css does not hide it")
    report.extend(own)
    if own.failed():
        raise AlreadyReported
    return files
