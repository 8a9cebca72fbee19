"""Each kind of file that a build writes.

A function listed in `_KINDS` is all that a new kind needs, to be written, guarded and skipped.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.values import Phrase
from colt_leaflet.output.names import OutputNames
from colt_leaflet.paper.instructions import instructions_page, printing_steps
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import Typeset
from colt_leaflet.paper.raster import page_picture
from colt_leaflet.paper.shop import Uploads

_COVER_PIXELS = 480
_Files = Iterator[tuple[str, bytes]]


@dataclass(frozen=True)
class Outputs:
    """All that one build has made and proved."""

    manuscript: Manuscript
    job: PrintJob  # with what the game decided
    web_page: str
    leaflets: Sequence[Typeset]  # one for each copy
    sheets: Mapping[str, bytes]  # the print files, by what their names gain
    uploads: Mapping[str, Uploads]  # by character
    keep_html: bool

    @cached_property
    def files(self) -> dict[str, bytes]:
        """By name within the game's folder, the print file first."""
        return dict(file for kind in _KINDS for file in kind(self))

    @cached_property
    def names(self) -> OutputNames:
        characters = [leaflet.character for leaflet in self.leaflets[:: self.job.copies]]
        return OutputNames(self.manuscript.edition, self.job, characters, list(self.sheets))

    @property
    def printing_steps(self) -> list[Phrase]:
        pages = len(self.leaflets[0].order)
        return printing_steps(self.job, self.names.print_files, pages, len(self.leaflets))


def _print_files(made: Outputs) -> _Files:
    yield from zip(made.names.print_files, made.sheets.values(), strict=True)


def _reading_copies(made: Outputs) -> _Files:
    for leaflet in made.leaflets:
        yield made.names.reading_copy(leaflet.character), leaflet.pdf


def _uploads(made: Outputs) -> _Files:
    for character, (pages, flat, pictures) in made.uploads.items():
        files = {made.names.shop_file(character): pages, made.names.flat_file(character): flat}
        yield from ((name, data) for name, data in files.items() if data)
        yield from zip(made.names.pictures(character, len(pictures)), pictures, strict=True)


def _kept_html(made: Outputs) -> _Files:
    for leaflet in made.leaflets if made.keep_html else ():
        yield made.names.reading_copy(leaflet.character, "html"), leaflet.html.encode()


def _instructions(made: Outputs) -> _Files:
    files, pages = made.names.print_files, len(made.leaflets[0].order)
    page = instructions_page(made.manuscript, made.job, files, made.printing_steps, pages)
    yield made.names.instructions, page.encode()


def _web_page(made: Outputs) -> _Files:
    yield made.names.web_page, made.web_page.encode()


def _cover(made: Outputs) -> _Files:
    yield made.names.cover, page_picture(made.leaflets[0].pdf, 0, _COVER_PIXELS)


_KINDS = (_print_files, _reading_copies, _uploads, _kept_html, _instructions, _web_page, _cover)
