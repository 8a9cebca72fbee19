"""What each output is called. These names are promised for good: see docs/commands.md."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from colt_leaflet.paper.forms import USUAL
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.source.folder import GameFiles

if TYPE_CHECKING:
    from colt_leaflet.play.edition import Edition

SHELF = "index.html"
CHANGES = "changes"  # what `diff` writes, as a PDF and as a web page
RECORD = ".shelf.json"
LOCK = ".shelf.lock"  # there only while a build is writing
TEST_SHEET = re.compile(r"(calibrate-([a-z]+)-([a-z0-9]+).*?)(?:-fronts|-backs)?\.pdf")

_UNSAID = (USUAL, "a4", "a5")  # in a reading copy's name; A4 and A5 paper give the same pages
_NO_VARIANTS_NAME = ("pocket", "letter")  # a variant of either name is refused
_LONGEST_CAST = 99  # letters; some disks allow only 143 in a whole name
_LONGEST_ONLY = 40


@dataclass(frozen=True)
class OutputNames:
    """For one build's files. A plain leaflet's character is the empty string."""

    edition: "Edition"
    job: PrintJob
    characters: Sequence[str]
    sides: Sequence[str]  # what tells the two files of manual duplex apart

    @property
    def edition_suffix(self) -> str:
        """A marked leaflet goes with the plain game's web page."""
        edits = self.edition.game.edits
        variants = "" if edits.is_marked else "+".join(edits.asked)
        return _suffix(variants, self.edition.language.code if self.edition.is_translated else "")

    @property
    def web_page(self) -> str:
        return f"index{self.edition_suffix}.html"

    @property
    def cover(self) -> str:
        return f"cover{self.edition_suffix}.png"

    @property
    def instructions(self) -> str:
        return f"how-to-print-{self._printer}{self._run_suffix}.html"

    @property
    def cast(self) -> str:
        """Whose leaflets are in the print file, if they are personal."""
        if self.job.characters == ("all",):
            return "all"
        names = "+".join(self.characters)
        return names if len(names) <= _LONGEST_CAST else "many"

    @property
    def print_files(self) -> list[str]:
        return [f"{self._printer}{side}{self._run_suffix}.pdf" for side in self.sides]

    def reading_copy(self, character: str, kind: str = "pdf") -> str:
        parts = (part for part in (self.job.layout, self.job.paper) if part not in _UNSAID)
        size = _suffix(*map(self._unlike_a_variant, parts))
        return f"leaflet{size}{self._printed}{_for(character)}.{kind}"

    def shop_file(self, character: str) -> str:
        return f"shop-{self._upload(character)}.pdf"

    def flat_file(self, character: str) -> str:
        return f"flat-{self._upload(character)}.pdf"

    def pictures(self, character: str, count: int) -> list[str]:
        """Their numbers are equally long, so that they sort."""
        digits = max(len(str(count)), 2)
        return [f"png/{self._upload(character)}-{n:0{digits}}.png" for n in range(1, count + 1)]

    def _upload(self, character: str) -> str:
        paper = "" if self.job.paper in _UNSAID else self.job.paper
        return f"{self.job.layout}{_suffix(paper)}{self._printed}{_for(character)}"

    @property
    def _printer(self) -> str:
        return f"{self.job.layout}-{self.job.paper}-{self.job.duplex}"

    @property
    def _selection(self) -> str:
        job = self.job
        only = "+".join(job.only)
        if len(only) > _LONGEST_ONLY:
            only = f"{job.only[0][:_LONGEST_ONLY]}+{zlib.crc32(only.encode()):08x}"
        card = "" if job.card == "poker" else job.card
        parts = card, only and f"only-{only}", f"detail-{job.detail}" if job.detail else ""
        return _suffix(*map(self._unlike_a_variant, parts))

    def _unlike_a_variant(self, part: str) -> str:
        """A variant may be called `cards` or `mini`, and its files keep their names."""
        is_taken = part not in _NO_VARIANTS_NAME and part in self.edition.game.files.variants()
        return f"as-{part}" if is_taken else part

    @property
    def _ink(self) -> str:
        return "-low-ink" if self.job.ink == "low" else ""

    @property
    def _printed(self) -> str:
        edits = self.edition.game.edits
        marked = _suffix("+".join(("marked", *edits.asked))) if edits.is_marked else ""
        return f"{self._selection}{self._ink}{marked}{self.edition_suffix}"

    @property
    def _run_suffix(self) -> str:
        copies = f"-x{self.job.copies}" if self.job.copies > 1 else ""
        return f"{self._printed}{_for(self.cast)}{copies}"


def series_of(name: str) -> str:
    """What a numbered picture's name shares with its fellows'. Other files have none."""
    return name.rpartition("-")[0] if name.startswith("png/") else ""


def calibration_sheet(job: PrintJob, side: str) -> str:
    return f"calibrate-{job.layout}-{job.paper}{side and '-manual'}{side}.pdf"


def has_edition(files: GameFiles, suffix: str) -> bool:
    """Does the game still have the variants and the translation that this suffix stands for?"""
    endings = ("", *(_suffix(code) for code in files.translations()))
    return any(
        set(_variants_in(suffix.removesuffix(ending))) <= files.variants().keys()
        for ending in endings
        if suffix.endswith(ending)
    )


def _variants_in(suffix: str) -> Iterable[str]:
    return suffix.removeprefix("-").split("+") if suffix else ()


def _for(who: str) -> str:
    return f"-for-{who}" if who else ""


def _suffix(*parts: str) -> str:
    return "".join(f"-{part}" for part in parts if part)
