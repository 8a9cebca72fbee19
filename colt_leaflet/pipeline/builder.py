"""The one path from a game's files to its proved pages, under every command that makes them.

What sets pages is imported when it is needed, since a quick check needs none of it.
"""

from __future__ import annotations

import gc
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from itertools import product
from typing import TYPE_CHECKING

from colt_leaflet.diagnostics import AlreadyReported, Diagnostic, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.game_defaults import for_game, is_offered
from colt_leaflet.paper.job import BadOption, PrintJob
from colt_leaflet.paper.print_files import Typeset, as_laid_out, for_upload, imposed
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.combinations import Mixer, check_mixes
from colt_leaflet.pipeline.stages import unless_allowed
from colt_leaflet.pipeline.workers import in_background, usable
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Pairs
from colt_leaflet.templating import environment

if TYPE_CHECKING:
    from colt_leaflet.output.files import Outputs
    from colt_leaflet.pipeline.printing import Draft, Press, Progress

# Past this, memory matters more than the seconds saved by doing two things at once.
_MANY_ENTRIES = 500


class Builder:
    """Each call reads the game afresh. Those that take a report raise `AlreadyReported` on errors.

    One that `stays_warm` keeps its layouts, so that the next call sets only the pages that changed.
    """

    def __init__(
        self,
        files: GameFiles,
        *,
        workers: int = 1,
        progress: Progress = lambda _: None,
        stays_warm: bool = False,
    ) -> None:
        self.files, self._workers, self._progress = files, workers, progress
        self.notes: list[str] = []  # from its last check or build, on variants that do not combine
        self._layouts = None
        if stays_warm:
            from colt_leaflet.paper.fitting.layouts import LayoutCache

            self._layouts = LayoutCache()

    def open(self, choice: EditionChoice, report: Report) -> Manuscript:
        self.files.workspace.forget()
        with report.stage() as opening:
            return self._manuscript(stages.read(self.files, opening), choice, opening)

    def draft(self, choice: EditionChoice, job: PrintJob, report: Report) -> Draft:
        """The plain leaflet, laid out and no more. It is given even if its pages overflow."""
        manuscript, draft = self.open(choice, report), None
        self._progress("laying out")
        game = manuscript.edition.game
        with report.catching(), report.stage(unless_allowed(game, choice)) as on_paper:
            draft = self._press(manuscript, for_game(job, manuscript)).draft(on_paper)
        self._sweep()
        if draft is None:
            raise AlreadyReported
        return draft

    def leaflet(
        self, choice: EditionChoice, job: PrintJob, report: Report
    ) -> tuple[Manuscript, Typeset]:
        """The plain leaflet's reading copy, and what it was made from."""
        manuscript = self.open(choice, report)
        with report.stage(unless_allowed(manuscript.edition.game, choice)) as on_paper:
            (leaflet,) = self._typeset(manuscript, for_game(job, manuscript), [""])
            on_paper.extend(leaflet.diagnostics)
        return manuscript, leaflet

    def build(
        self, choice: EditionChoice, job: PrintJob, report: Report, *, keep_html: bool = False
    ) -> Outputs:
        """Every file for the game's folder, still in memory."""
        from colt_leaflet.paper.weasy.typesetter import weasyprint
        from colt_leaflet.pipeline.printing import readers

        manuscript = self.open(choice, report)
        job = for_game(job, manuscript)
        if keep_html and not job.form.is_book:
            raise BadOption(f"--keep-html goes with a booklet or pocket leaflet, not {job.layout}")
        game, wanted = manuscript.edition.game, readers(manuscript, job)
        distinct, is_big = list(dict.fromkeys(wanted)), len(game.entries) > _MANY_ENTRIES
        weasyprint()  # loaded once, for every worker
        if is_big:
            gc.collect()
        workers = 1 if is_big else usable(self._workers)
        count = min(workers, len(distinct))
        tasks = [partial(self._typeset, manuscript, job, distinct[n::count]) for n in range(count)]
        with in_background(tasks, workers) as results:
            if not is_big:
                page = self._web_page(manuscript)
                _load_what_comes_next()
            done = {leaflet.character: leaflet for share in results() for leaflet in share}
        if is_big:
            gc.collect()
        leaflets = [done[name] for name in wanted for _ in range(job.copies)]
        job = as_laid_out(job, leaflets)
        with report.stage(unless_allowed(game, choice)) as on_paper:
            self._progress("folding")
            sheets = _folded(manuscript, job, leaflets, on_paper)
            uploads = for_upload(manuscript, job, leaflets)
        if is_big:
            page = self._web_page(manuscript)
        from colt_leaflet.output.files import Outputs

        return Outputs(manuscript, job, page, leaflets, sheets, uploads, keep_html)

    def changes(self, handout: Manuscript, job: PrintJob, report: Report) -> dict[str, bytes]:
        """The files that tell of a comparison, by name. Their sheet is proved as any other is."""
        from colt_leaflet.output.names import CHANGES
        from colt_leaflet.web.reference import changes_page

        paper = "a4" if job.paper == "a5" else job.paper
        job = for_game(PrintJob("sheet", paper, ink=job.ink, margin=job.margin), handout)
        # Any warning is of the game's own files, and has been given already.
        with report.stage(lambda found: found if found.severity == "error" else None) as on_paper:
            leaflets = self._typeset(handout, job, [""])
            _folded(handout, as_laid_out(job, leaflets), leaflets, on_paper)
        return {
            f"{CHANGES}.pdf": leaflets[0].pdf,
            f"{CHANGES}.html": changes_page(handout).encode(),
        }

    def check(self, editions: Sequence[EditionChoice], jobs: Sequence[PrintJob]) -> Report:
        """With no `jobs`, no page is laid out. Of several, only the forms that the game offers are
        tried, and its personal booklets are fitted too.

        If the plain game is the first of the `editions`, its variants are also tried together.
        """
        self.files.workspace.forget()
        report = Report()
        with report.catching():
            manuscripts = self._opened(editions, report, is_for_paper=bool(jobs))
            tasks = [
                partial(
                    self._check_paper,
                    manuscript,
                    choice,
                    for_game(job, manuscript),
                    is_personal=len(jobs) > 1 and job.form.is_book,
                )
                for choice, manuscript in manuscripts.items()
                for job in jobs
                if len(jobs) == 1 or is_offered(job.layout, manuscript)
            ]
            with in_background(tasks, self._workers) as results:
                report.extend(found for result in results() for found in result)
            self._sweep()
        return report

    def _opened(
        self, editions: Sequence[EditionChoice], report: Report, *, is_for_paper: bool
    ) -> dict[EditionChoice, Manuscript]:
        """With the fullest mixes. Unless they are for paper, translations are left to a worker."""
        tree, manuscripts = stages.read(self.files, report), {}

        def findings(choice: EditionChoice) -> list[Diagnostic]:
            found = Report()
            with found.catching():
                manuscripts[choice] = self._manuscript(tree, choice, found)
            return list(found)

        first, *others = editions
        report.extend(findings(first))
        if first != EditionChoice():
            report.extend(found for choice in others for found in findings(choice))
            return manuscripts
        if report.failed():
            raise AlreadyReported  # every other edition would repeat these
        mixer = Mixer(self.files, tree)
        languages = dict.fromkeys(one.lang for one in editions if is_for_paper or one.lang)

        def fullest() -> list[EditionChoice]:
            """A mix that fails changes them, but that is rare: the worker need not wait to see."""
            mixes = (mix for mix in mixer.mixes.fullest() if mix not in mixer.mixes.alone.values())
            return [EditionChoice(tuple(sorted(m)), lang) for m, lang in product(mixes, languages)]

        aside = [] if is_for_paper else [one for one in (*others, *fullest()) if one.lang]
        tasks = [lambda: {choice: findings(choice) for choice in aside}] if aside else []
        with in_background(tasks, self._workers) as results:
            report.extend(found for one in others if one not in aside for found in findings(one))
            mixed = Report()
            if len(names := self.files.variants()) > 1:
                sound = {name for name in names if EditionChoice((name,)) in manuscripts}
                self.notes = check_mixes(mixer, sound, mixed)
            done = {choice: found for share in results() for choice, found in share.items()}
        report.extend([*(found for one in others for found in done.get(one, ())), *mixed])
        for choice in fullest():
            report.extend(done[choice] if choice in done else findings(choice))
        return manuscripts

    def _manuscript(self, tree: Pairs, choice: EditionChoice, report: Report) -> Manuscript:
        if choice.is_marked:
            from colt_leaflet.pipeline.marked_aid import marked_manuscript

            return marked_manuscript(self.files, tree, choice, report)
        return stages.manuscript_of(self.files, tree, choice, report)

    def _web_page(self, manuscript: Manuscript) -> str:
        from colt_leaflet.pipeline.web_page import web_page

        html, self.notes = web_page(manuscript)
        return html

    def _check_paper(
        self, manuscript: Manuscript, choice: EditionChoice, job: PrintJob, *, is_personal: bool
    ) -> list[Diagnostic]:
        game, report = manuscript.edition.game, Report()
        self._progress(", ".join(filter(None, (game.files.slug, str(choice), job.page_size.name))))
        characters = ["", *map(str, game.book.characters)] if is_personal else [""]
        with report.catching(), report.stage(unless_allowed(game, choice)) as on_paper:
            plain, *personal = self._typeset(manuscript, job, characters, write_personal=False)
            _folded(manuscript, as_laid_out(job, [plain]), [plain], on_paper)
            on_paper.extend(found for leaflet in personal for found in leaflet.diagnostics)
        return list(report)

    def _typeset(
        self,
        manuscript: Manuscript,
        job: PrintJob,
        characters: Sequence[str],
        *,
        write_personal: bool = True,
    ) -> list[Typeset]:
        """One press sets them all, so the pages that they share are laid out once."""
        press = self._press(manuscript, job)
        return [press.typeset(name, write=write_personal or not name) for name in characters]

    def _press(self, manuscript: Manuscript, job: PrintJob) -> Press:
        from colt_leaflet.pipeline.printing import Press

        return Press(manuscript, job, self._layouts, self._progress)

    def _sweep(self) -> None:
        if self._layouts:
            self._layouts.sweep()


def _folded(
    manuscript: Manuscript, job: PrintJob, leaflets: Sequence[Typeset], report: Report
) -> dict[str, bytes]:
    """The proved print files, unless a leaflet has errors of its own."""
    report.extend(found for leaflet in leaflets for found in leaflet.diagnostics)
    if report.failed():
        raise AlreadyReported
    return imposed(manuscript, job, leaflets, report)


def _load_what_comes_next() -> None:
    """It is slow, and costs no time while the workers are busy."""
    from colt_leaflet.output.shelf.hosting import icons

    icons()
    import_module("filelock")
    import_module("colt_leaflet.output.publishing")
    for module in ("shop", "proof.words"):
        import_module(f"colt_leaflet.paper.{module}")
    for template in ("paper/instructions.html", "web/shelf/page.html", "web/bar.html"):
        environment().get_template(template)
