"""`check`: the pipeline for every edition, with nothing written."""

from collections.abc import Sequence
from functools import partial

from colt_leaflet.diagnostics import Diagnostic, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import imposed
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.printing import Progress, typeset
from colt_leaflet.pipeline.stages import EditionChoice
from colt_leaflet.pipeline.workers import in_background
from colt_leaflet.source.folder import GameFiles


def check_game(
    files: GameFiles,
    choice: EditionChoice,
    jobs: Sequence[PrintJob],
    workers: int,
    progress: Progress,
) -> Report:
    """With no `jobs`, no page is laid out. With several, personal leaflets are fitted too."""
    report, manuscripts = Report(), {}
    with report.catching():
        tree = stages.read(files, report)
        for edition in [choice] if choice != EditionChoice() else _every_edition(files):
            with report.catching():
                manuscripts[edition] = stages.manuscript_of(files, tree, edition, report)
            if edition == EditionChoice() and report.failed():
                return report  # every other edition would repeat these
        tasks = [
            partial(_on_paper, manuscript, edition, job, len(jobs) > 1, progress)
            for edition, manuscript in manuscripts.items()
            for job in jobs
        ]
        with in_background(tasks, workers if tasks else 1) as results:
            report.extend(found for result in results() for found in result)
    return report


def _every_edition(files: GameFiles) -> list[EditionChoice]:
    variants = [(), *((name,) for name in files.variants())]
    return [
        EditionChoice(names, lang) for lang in (None, *files.translations()) for names in variants
    ]


def _on_paper(
    manuscript: Manuscript,
    edition: EditionChoice,
    job: PrintJob,
    personal: bool,
    progress: Progress,
) -> list[Diagnostic]:
    game, report = manuscript.edition.game, Report()
    progress(", ".join(filter(None, (game.files.slug, str(edition), job.page_size.name))))
    characters = ["", *(map(str, game.book.characters) if personal else ())]
    plain, *others = typeset(manuscript, job, characters, progress, write=False)
    report.extend(plain.diagnostics)
    if not report.failed():
        with report.catching():
            imposed(manuscript, job, [plain], report)
        report.extend(found for leaflet in others for found in leaflet.diagnostics)
    return stages.without_allowed(list(report), game, str(edition))
