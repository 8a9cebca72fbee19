"""A manuscript and a job in; reading copies, and print files proved to fold, out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from colt_leaflet.diagnostics import AlreadyReported, Diagnostic, Place, Problem, Report, suggest
from colt_leaflet.job import Job
from colt_leaflet.press.composing import Compositor
from colt_leaflet.press.sheets import plan_sheets, print_files
from colt_leaflet.render.manuscript import Manuscript
from colt_leaflet.source.nodes import canonical

Progress = Callable[[str], None]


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


def readers(manuscript: Manuscript, job: Job) -> list[str]:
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
    job: Job,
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


def imposed(
    manuscript: Manuscript, job: Job, leaflets: Sequence[Typeset], report: Report
) -> dict[str, bytes]:
    """The print files, by what their names gain. Nothing unproved is returned."""
    from colt_leaflet.press import proof
    from colt_leaflet.press.impose import impose

    game, pdfs = manuscript.edition.game, [leaflet.pdf for leaflet in leaflets]
    sheets = plan_sheets(job, [leaflet.page_count for leaflet in leaflets])
    files = {name: impose(job, pdfs, sides) for name, sides in print_files(job, sheets).items()}
    try:
        folded = proof.prove(job, list(files.values()), pdfs)
    except proof.ProofFailed as failure:
        hint = "if the game has no style.css that hides its pages, this is a fault in colt-leaflet"
        raise Problem(
            Place(game.files.place.file), "fold-proof", f"folded, {failure}", hint
        ) from None
    own = Report()
    for leaflet, pages in {
        one.character: (one, p) for one, p in zip(leaflets, folded, strict=True)
    }.values():
        squeezed = [proof.squeezed(page) for page in pages]
        for name, numbers, words in leaflet.wording:
            paper = "".join(squeezed[numbers[0] - 1 : numbers[-1]])
            if (word := proof.first_missing(words, paper)) is not None:
                place = (game.entries.get(name) or game.examples[name]).id.place
                message = f"`{name}` did not reach the paper whole: `{word}` is missing"
                own.error(place, "fold-proof", message, "check that style.css does not hide it")
    report.extend(own)
    if own.failed():
        raise AlreadyReported
    return files
