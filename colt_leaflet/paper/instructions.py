"""How to print and make up a job: as steps for the terminal, and as a page of its own."""

from collections.abc import Sequence

from colt_leaflet.diagrams import colours
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.values import Phrase
from colt_leaflet.paper.forms import USUAL
from colt_leaflet.paper.forms.form import Form
from colt_leaflet.paper.forms.imposition import page_in, piece_count, plan_sheets, shares_sheets
from colt_leaflet.paper.forms.recipe import CutOut, Step
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.templating import render

_MOST_DRAWN = 4  # pieces, in the picture of a pile
# What the shelf may write into the page, whose fonts must have the letters.
_ADDED_LATER = ("shelf-older", "shelf-rebuild", "shelf-test", "shelf-fronts", "shelf-backs")


def printing_steps(job: PrintJob, files: Sequence[str], pages: int, leaflets: int) -> list[Phrase]:
    form = job.form
    steps = [Phrase("print", {"file": files[0], "paper": job.paper_name})]
    steps.append(
        Phrase(job.duplex, {"file": files[-1]}) if form.is_two_sided else Phrase("one-sided")
    )
    sheets, is_shared = len(plan_sheets(form, [pages])), shares_sheets(form, pages)
    if form.filling != "cards" and not is_shared and (leaflets > 1 or sheets > 1):
        steps.append(Phrase("share-out", {"n": sheets}))
    return steps + [Phrase(_word(step, form, is_shared)) for step in form.recipe]


def _word(step: Step, form: Form, is_shared: bool) -> str:
    if isinstance(step, CutOut) and step.has_strips:
        return "cut-gutters"
    if step.word == "cut" and is_shared:
        return "cut-apart"
    return "fold-right" if step.word == "fold" and form.is_right_bound else step.word


def instructions_page(
    manuscript: Manuscript, job: PrintJob, files: Sequence[str], steps: Sequence[Phrase], pages: int
) -> str:
    language = manuscript.edition.language
    context = {
        "title": manuscript.edition.game.book.title,
        "language": language,
        "job": job,
        "usual": USUAL,
        "files": files,
        "steps": [language.text(step) for step in steps],
        "fronts": _fronts(job.form, pages),
        "accent": manuscript.accent,
        "fonts": manuscript.fonts,
        "colours": colours,
    }
    text = render("paper/instructions.html", faces=[], **context)
    text += "".join(map(language.say, _ADDED_LATER)) + language.say("shelf-older").upper()
    return render("paper/instructions.html", faces=manuscript.fonts.embedded(text), **context)


def _fronts(form: Form, pages: int) -> dict[str, list[list[int]]]:
    """The page numbers that the pictures show: on each piece of the top sheet, and of the pile."""
    top = [placed.page for placed in plan_sheets(form, [pages])[0].front.pages]
    outermost = form.pieces[0]
    each = len(outermost.front)
    return {
        "sheet": [top[n * each : (n + 1) * each] for n in range(len(form.pieces))],
        "pile": [
            [page_in(slot, outermost, depth, pages) for slot in outermost.front]
            for depth in range(min(piece_count(form, pages), _MOST_DRAWN))
        ],
    }
