"""A manuscript and a job in; reading copies, and print files proved to fold, out."""

from collections.abc import Callable, Sequence

from colt_leaflet.diagnostics import Problem, Report, suggest
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.pagination import Compositor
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


def typeset(
    manuscript: Manuscript,
    job: PrintJob,
    characters: Sequence[str],
    progress: Progress,
    write: bool = True,
) -> list[Typeset]:
    """One compositor sets them all, so the pages that they share are laid out once."""
    game, compositor, done = manuscript.edition.game, None, []
    for name in characters:
        report, result = Report(), Typeset(name)
        with report.catching():
            compositor = compositor or Compositor(manuscript, job, progress=progress)
            leaflet = compositor.compose(game.entries.get(name), report)
            result.page_count, result.dropped = len(leaflet.pages), leaflet.dropped
            result.wording = [
                (str(owner.id), pages, text) for owner, pages, text in leaflet.wording
            ]
            if (write or not name) and not report.failed():
                progress(f"writing {result.page_count} pages")
                result.pdf, result.html = (
                    compositor.write(leaflet),
                    str(compositor.whole_html(leaflet)),
                )
            compositor.report_complaints(report)
        result.diagnostics = list(report)
        done.append(result)
    return done
