"""What has been built, as the shelf and each page's bar offer it.

A folder's record holds these, so a field that version 1.0.0 lacked has a default.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import BaseModel, Field

from colt_leaflet.editions.language import PLACEHOLDER
from colt_leaflet.editions.words import WORDS

ACCENT = "#a8321c"


class PrintRun(BaseModel):
    """File names are relative to the game's folder."""

    layout: str = ""
    form: str = ""  # the layout's name
    about: str = ""
    paper: str = ""
    label: str
    is_excerpt: bool = False
    extras: int = 0  # how many ways it differs from the plain file of its form
    files: list[str]
    reading_copies: list[str]
    readers: dict[str, str] = {}  # whose each personal reading copy is
    instructions: str


class ShelvedEdition(BaseModel):
    title: str
    tagline: str
    players: str = ""
    accent: str = Field(ACCENT, pattern="^#[0-9a-fA-F]{6}$")
    label: str
    language: str
    direction: str = "ltr"
    variants: list[str] | None = None
    editions_word: str
    words: dict[str, str] = {}
    page: str
    cover: str
    layout: str = "booklet"  # the game's own
    runs: dict[str, PrintRun]

    def say(self, key: str, /, **parts: str) -> str:
        phrase = self.words.get(key) or str(WORDS.get(key, key))
        return PLACEHOLDER.sub(lambda found: parts.get(found[1], found[0]), phrase)

    def as_present(self, present: set[str]) -> "ShelvedEdition":
        """Less the print runs whose files have gone."""
        runs = {name: run for name, run in self.runs.items() if present.issuperset(run.files)}
        return self.model_copy(update={"runs": runs})

    @property
    def language_name(self) -> str:
        return self.label.partition(" · ")[0]

    @property
    def forms(self) -> dict[str, list[PrintRun]]:
        """By name. The game's own comes first, and in each, the whole and plain file."""
        found: dict[str, list[PrintRun]] = {}
        for run in sorted(self.runs.values(), key=self.rank):
            found.setdefault(run.form, []).append(run)
        return found

    def rank(self, run: PrintRun) -> tuple[bool, bool, str, int]:
        """The lowest stands best for the edition."""
        return run.is_excerpt, run.layout != self.layout, run.layout, run.extras


@dataclass(frozen=True)
class ShelvedGame:
    """Of the files `present`, some are made from `older` rules, and of some nobody knows."""

    editions: list[ShelvedEdition]
    present: set[str]
    older: set[str]
    undated: set[str]

    def caution(self, names: Iterable[str]) -> str:
        """The word that must be said wherever these files are offered, if any."""
        offered = set(names)
        if offered & self.older:
            return "shelf-older"
        return "shelf-undated" if offered & self.undated else ""

    def best_in(self, language: str, variants: list[str] | None = None) -> ShelvedEdition:
        """The edition that comes nearest: in that language, with those variants, and up to date."""
        return min(
            self.editions,
            key=lambda one: (
                one.language != language,
                variants is not None and one.variants != variants,
                bool(self.caution([one.page])),
            ),
        )

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(edition.language for edition in self.editions))


@dataclass(frozen=True)
class TestSheet:
    """Manual duplex has two files: the fronts, then the backs."""

    layout: str
    paper: str
    files: list[str]
