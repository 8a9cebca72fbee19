"""`check`: the pipeline for every edition, with nothing written."""

from collections.abc import Sequence
from functools import partial

from colt_leaflet.diagnostics import Diagnostic, Report
from colt_leaflet.job import Job
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.printing import Progress, imposed, typeset
from colt_leaflet.pipeline.stages import Choice
from colt_leaflet.pipeline.workers import in_background
from colt_leaflet.render.manuscript import Manuscript
from colt_leaflet.source.folder import GameFiles


def check_game(
    files: GameFiles, choice: Choice, jobs: Sequence[Job], workers: int, progress: Progress
) -> Report:
    """With no `jobs`, no page is laid out. With several, personal leaflets are fitted too."""
    report, manuscripts = Report(), {}
    with report.catching():
        tree = stages.read(files, report)
        for edition in [choice] if choice != Choice() else _every_edition(files):
            with report.catching():
                manuscripts[edition] = stages.manuscript_of(files, tree, edition, report)
            if edition == Choice() and report.failed():
                return report  # every other edition would repeat these
        tasks = [
            partial(_on_paper, manuscript, edition, job, len(jobs) > 1, progress)
            for edition, manuscript in manuscripts.items()
            for job in jobs
        ]
        with in_background(tasks, workers if tasks else 1) as results:
            report.extend(found for result in results() for found in result)
    return report


def _every_edition(files: GameFiles) -> list[Choice]:
    variants = [(), *((name,) for name in files.variants())]
    return [Choice(names, lang) for lang in (None, *files.translations()) for names in variants]


def _on_paper(
    manuscript: Manuscript, edition: Choice, job: Job, personal: bool, progress: Progress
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
    return stages.noted(list(report), game, str(edition))
