"""Proved leaflets and the web page in; one build's files, and the shelf's words for them, out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.values import Phrase
from colt_leaflet.output.listing import listed_edition, listed_run
from colt_leaflet.output.names import OutputNames, kept_html
from colt_leaflet.output.sources import sources_printed, sources_read
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import Typeset
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.web.offers import PrintRun, ShelvedEdition

_COVER_PIXELS = 480


@dataclass(frozen=True)
class Outputs:
    game: GameFiles
    paths_read: list[Path]
    sources: Mapping[str, str]  # as `sources_read` gives them
    printed_sources: Mapping[str, str]  # of every file but the web page
    files: dict[str, bytes]  # by name, the print file first
    suffix: str  # of the edition
    edition: ShelvedEdition
    run: PrintRun
    steps: list[Phrase]  # of printing it
    job: PrintJob  # with what the game decided
    dropped: list[str]  # optional examples that did not fit
    left_out: list[str]  # entries that this form's plan does not name
    would_fit_a_side: bool
    borrowed_fonts: Sequence[str]  # the computer's
    font_files: list[Path]  # of those that are not the game's own


def gather_outputs(
    manuscript: Manuscript,
    job: PrintJob,
    web_page: str,
    leaflets: Sequence[Typeset],
    sheets: Mapping[str, bytes],
    *,
    keep_html: bool,
) -> Outputs:
    from colt_leaflet.paper.instructions import instructions_page, printing_steps
    from colt_leaflet.paper.raster import page_picture

    characters = [leaflet.character for leaflet in leaflets[:: job.copies]]
    names, page_count = OutputNames(manuscript.edition, job, characters), leaflets[0].page_count
    files = {names.print_file(side): pdf for side, pdf in sheets.items()}
    print_files = list(files)
    copies = {names.reading_copy(leaflet.character): leaflet for leaflet in leaflets}
    for name, leaflet in copies.items():
        files[name] = leaflet.pdf
        if keep_html:
            files[kept_html(name)] = leaflet.html.encode()
    steps = printing_steps(job, print_files, page_count, len(leaflets))
    instructions = instructions_page(manuscript, job, print_files, steps, page_count)
    files[names.instructions] = instructions.encode()
    files[names.web_page] = web_page.encode()
    files[names.cover] = page_picture(leaflets[0].pdf, 0, _COVER_PIXELS)
    run = listed_run(names, print_files)
    game, fonts = manuscript.edition.game.files, manuscript.fonts
    return Outputs(
        game=game,
        paths_read=list(game.workspace.digests),
        sources=sources_read(game),
        printed_sources=sources_printed(game, (one.id for one in manuscript.edition.game.variants)),
        files=files,
        suffix=names.edition_suffix,
        edition=listed_edition(manuscript, names, run),
        run=run,
        steps=steps,
        job=job,
        left_out=leaflets[0].left_out,
        would_fit_a_side=all(leaflet.would_fit_a_side for leaflet in leaflets),
        dropped=sorted({name for leaflet in leaflets for name in leaflet.dropped}),
        borrowed_fonts=fonts.borrowed.names,
        font_files=[f.path for f in (*fonts.faces, *fonts.emphasis) if not f.file],
    )
