"""`build`: one edition of one game in, the files for its folder out, still in memory."""

from dataclasses import dataclass
from functools import partial

from colt_leaflet.diagnostics import AlreadyReported, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.values import Phrase
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import Typeset, imposed
from colt_leaflet.paper.weasy.typesetter import weasyprint
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.languages import english
from colt_leaflet.pipeline.printing import Progress, readers, typeset
from colt_leaflet.pipeline.stages import EditionChoice
from colt_leaflet.pipeline.workers import in_background, usable
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.templating import environment
from colt_leaflet.web.shelf import PrintRun, ShelvedEdition

_COVER_PIXELS = 480
# Past this, memory matters more than the seconds saved by doing two things at once.
_MANY_ENTRIES = 500


@dataclass(frozen=True)
class Built:
    slug: str
    suffix: str  # of the edition
    files: dict[str, bytes]
    edition: ShelvedEdition
    run: PrintRun
    dropped: list[str]


def build_game(
    files: GameFiles,
    choice: EditionChoice,
    job: PrintJob,
    report: Report,
    *,
    keep_html: bool = False,
    workers: int = 1,
    progress: Progress = lambda _: None,
) -> Built:
    """Raises `AlreadyReported` or `Problem` if there are errors."""
    manuscript = stages.open_edition(files, choice, report)
    wanted = readers(manuscript, job)
    distinct = list(dict.fromkeys(wanted))
    weasyprint()  # loaded once, for every worker
    is_big = len(manuscript.edition.game.entries) > _MANY_ENTRIES
    count = 1 if is_big else min(usable(workers), len(distinct))
    tasks = [partial(typeset, manuscript, job, distinct[n::count], progress) for n in range(count)]
    with in_background(tasks, workers) as results:
        page = "" if is_big else _meanwhile(manuscript)
        done = {leaflet.character: leaflet for share in results() for leaflet in share}
    page = page or _meanwhile(manuscript)
    leaflets = [done[name] for name in wanted for _ in range(job.copies)]
    own = Report()
    own.extend(found for name in distinct for found in done[name].diagnostics)
    if not own.failed():
        with own.catching():
            progress("folding")
            sheets = imposed(manuscript, job, leaflets, own)
    report.extend(stages.without_allowed(list(own), manuscript.edition.game, str(choice)))
    if own.failed():
        raise AlreadyReported
    return _named(manuscript, job, page, leaflets, sheets, keep_html)


def _meanwhile(manuscript: Manuscript) -> str:
    """The web page; and, while the workers are busy, the slow imports that come next."""
    from colt_leaflet.web.reference import reference_page

    for template in ("paper/instructions.html", "web/shelf.html"):
        environment().get_template(template)
    return reference_page(manuscript)


def _suffix(*parts: str) -> str:
    return "".join(f"-{part}" for part in parts if part)


def _named(
    manuscript: Manuscript,
    job: PrintJob,
    page: str,
    leaflets: list[Typeset],
    sheets: dict[str, bytes],
    keep_html: bool,
) -> Built:
    from colt_leaflet.paper.instructions import instructions_page, printing_steps
    from colt_leaflet.paper.raster import page_picture

    edition, first = manuscript.edition, leaflets[0]
    game, language = edition.game, edition.language
    suffix, ink = _suffix(*edition.suffixes), "low-ink" * (job.ink == "low")
    names = "+".join(leaflet.character for leaflet in leaflets[:: job.copies])
    who = "all" if job.characters == ("all",) else names if len(names) < 100 else "many"
    run_suffix = (
        _suffix(ink) + suffix + _suffix(who and f"for-{who}", f"x{job.copies}" * (job.copies > 1))
    )
    files = {f"{job.stem}{side}{run_suffix}.pdf": pdf for side, pdf in sheets.items()}
    print_files, copies = list(files), []
    for leaflet in {leaflet.character: leaflet for leaflet in leaflets}.values():
        own = leaflet.character and f"for-{leaflet.character}"
        stem = f"leaflet{_suffix(*job.size_suffixes, ink)}{suffix}{_suffix(own)}"
        copies.append(f"{stem}.pdf")
        files[f"{stem}.pdf"] = leaflet.pdf
        if keep_html:
            files[f"{stem}.html"] = leaflet.html.encode()
    steps: list[Phrase] = printing_steps(job, print_files, first.page_count, len(leaflets))
    details = [job.layout.capitalize(), job.paper_name, job.duplex, "low ink" * bool(ink)]
    details += [who and f"for {who.replace('+', ', ')}", f"{job.copies} copies" * (job.copies > 1)]
    run = PrintRun(
        label=" · ".join(filter(None, details)),
        files=print_files,
        reading_copies=copies,
        instructions=f"how-to-print-{job.stem}{run_suffix}.html",
        steps=[english().text(step) for step in steps],
    )
    shelved = ShelvedEdition(
        title=game.book.title,
        tagline=manuscript.prose(game.book.tagline).plain(language) if game.book.tagline else "",
        label=" · ".join([language.own_name, *edition.variant_names]),
        language=language.code,
        editions_word=language.say("editions"),
        page=f"index{suffix}.html",
        cover=f"cover{suffix}.png",
        runs={print_files[0]: run},
    )
    files[run.instructions] = instructions_page(
        manuscript, job, print_files, steps, first.page_count
    ).encode()
    files[shelved.page] = page.encode()
    files[shelved.cover] = page_picture(first.pdf, 0, _COVER_PIXELS)
    dropped = sorted({name for leaflet in leaflets for name in leaflet.dropped})
    return Built(game.files.slug, suffix, files, shelved, run, dropped)
