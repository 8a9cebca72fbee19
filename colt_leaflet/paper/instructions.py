"""How to print and fold a job: as steps for the terminal, and as a page of its own."""

from collections.abc import Sequence
from math import ceil

from colt_leaflet.document.assets import colours
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.values import Phrase
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.templating import render


def printing_steps(job: PrintJob, files: Sequence[str], pages: int, leaflets: int) -> list[Phrase]:
    steps = [
        Phrase("print", {"file": files[0], "paper": job.paper_name}),
        Phrase(job.duplex, {"file": files[-1]}),
    ]
    sheets = ceil(pages / (8 if job.is_cut else 4))
    if job.is_cut and pages == 4:
        steps.append(Phrase("cut-apart"))
    else:
        steps += [Phrase("share-out", {"n": sheets})] * (leaflets > 1 or sheets > 1)
        steps += [Phrase("cut")] * job.is_cut
    return [*steps, Phrase("fold")]


def instructions_page(
    manuscript: Manuscript, job: PrintJob, files: Sequence[str], steps: Sequence[Phrase], pages: int
) -> str:
    language = manuscript.edition.language
    context = {
        "title": manuscript.edition.game.book.title,
        "language": language,
        "job": job,
        "files": files,
        "steps": [language.text(step) for step in steps],
        "pages": pages,
        "accent": manuscript.accent,
        "fonts": manuscript.fonts,
        "colours": colours,
    }
    text = render("paper/instructions.html", faces=[], **context)
    return render("paper/instructions.html", faces=manuscript.fonts.embedded(text), **context)
