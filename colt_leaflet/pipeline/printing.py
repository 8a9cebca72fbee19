"""Lays out a job's leaflets, and writes their reading copies."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from colt_leaflet.diagnostics import Problem, Report, counted, suggest
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.compositor import ComposedLeaflet, Compositor
from colt_leaflet.paper.fitting.layouts import LayoutCache
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import Typeset
from colt_leaflet.source.nodes import canonical

Progress = Callable[[str], None]


def readers(manuscript: Manuscript, job: PrintJob) -> list[str]:
    """Whose leaflets the job asks for."""
    game = manuscript.edition.game
    known = [str(name) for name in game.book.characters]
    names = [canonical(name) for name in job.characters]
    if names and not known:
        hint = "add `characters:` to the game, or print plain leaflets with `--copies`"
        raise Problem(game.files.place, "unknown-id", "this game has no characters", hint)
    if names == ["all"]:
        return known
    for name in names:
        if name not in known:
            message = f"there is no character `{name}`"
            raise Problem(game.files.place, "unknown-id", message, suggest(name, known))
    return names or [""]


@dataclass(frozen=True)
class Draft:
    """A leaflet that is laid out, and the compositor that can draw its pages."""

    manuscript: Manuscript
    compositor: Compositor
    leaflet: ComposedLeaflet


@dataclass
class Press:
    """Sets one manuscript for one job. With no `layouts`, what it lays out goes when it does."""

    manuscript: Manuscript
    job: PrintJob
    layouts: LayoutCache | None
    progress: Progress

    def draft(self, report: Report) -> Draft:
        leaflet = self._compositor.compose(None, report)
        self._compositor.report_complaints(report)
        return Draft(self.manuscript, self._compositor, leaflet)

    def typeset(self, character: str, *, write: bool) -> Typeset:
        """What goes wrong is in the result, which may have to cross from a worker."""
        report, result = Report(), Typeset(character)
        with report.catching():
            compositor, entries = self._compositor, self.manuscript.edition.game.entries
            leaflet = compositor.compose(entries.get(character), report)
            result = leaflet.facts
            if write and not report.failed():
                self.progress(f"writing {counted(result.page_count, 'page')}")
                result.pdf = compositor.write(leaflet)
                result.html = str(compositor.whole_html(leaflet))
            compositor.report_complaints(report)
        result.diagnostics = list(report)
        return result

    @cached_property
    def _compositor(self) -> Compositor:
        return Compositor(self.manuscript, self.job, self.layouts, self.progress)
