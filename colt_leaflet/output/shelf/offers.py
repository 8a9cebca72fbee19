"""What has been built, as the shelf and each page's bar offer it. A folder's record holds these."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from colt_leaflet.editions.words import WORDS


class PrintRun(BaseModel):
    """File names are relative to the game's folder."""

    layout: str
    form: str  # the layout's name
    about: str
    paper: str
    label: str
    is_excerpt: bool
    extras: int  # how many ways it differs from the plain file of its form
    files: list[str]
    reading_copies: list[str]
    readers: dict[str, str]  # whose each personal reading copy is
    instructions: str


class ShelvedEdition(BaseModel):
    title: str
    kind: str = ""  # if it has one of its own
    tagline: str
    players: str
    accent: str = Field(pattern="^#[0-9a-fA-F]{6}$")
    paper: str = Field("#ffffff", pattern="^#[0-9a-fA-F]{6}$")
    label: str
    language: str
    direction: str
    variants: list[str]
    editions_word: str
    words: dict[str, str]
    page: str
    cover: str
    layout: str  # the game's own
    runs: dict[str, PrintRun]

    def say(self, key: str, /, **parts: str) -> str:
        phrase = self.words.get(key) or str(WORDS.get(key, key))  # the tool may have gained it
        for name, part in parts.items():
            phrase = phrase.replace(f"{{{name}}}", part)
        return phrase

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
    """Of the files `present`, some are made from `older` rules."""

    editions: list[ShelvedEdition]
    present: set[str]
    older: set[str]

    def is_older(self, *names: str) -> bool:
        return not self.older.isdisjoint(names)

    def best_in(self, language: str, variants: list[str] | None = None) -> ShelvedEdition:
        """The edition that comes nearest: in that language, with those variants, and up to date."""
        return min(
            self.editions,
            key=lambda one: (
                one.language != language,
                variants is not None and one.variants != variants,
                self.is_older(one.page),
            ),
        )

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(edition.language for edition in self.editions))
