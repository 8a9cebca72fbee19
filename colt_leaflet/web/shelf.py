"""What has been built in, the page that lists it out."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from colt_leaflet.document.assets import colours
from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.templating import render

_EDITIONS = re.compile(r'<nav id="_editions".*?</nav>', re.DOTALL)


class PrintRun(BaseModel):
    """File names are relative to the game's folder."""

    label: str
    files: list[str]
    reading_copies: list[str]
    instructions: str
    steps: list[str]


class ShelvedEdition(BaseModel):
    title: str
    tagline: str
    label: str
    language: str
    editions_word: str
    page: str
    cover: str
    runs: dict[str, PrintRun]


@dataclass(frozen=True)
class ShelvedGame:
    """Of the files `present`, some are made from `older` rules, and of some nobody knows."""

    editions: list[ShelvedEdition]
    present: set[str]
    older: set[str]
    undated: set[str]

    def caution(self, names: Iterable[str]) -> str:
        """What must be said wherever these files are offered, if anything."""
        offered = set(names)
        if offered & self.older:
            return "older rules"
        return "perhaps older rules" if offered & self.undated else ""


def shelf_page(games: Mapping[str, ShelvedGame]) -> str:
    fonts = standard_fonts()
    context = {"games": games, "fonts": fonts, "colours": colours, "accent": "#a8321c"}
    text = render("web/shelf.html", faces=[], **context)
    return render("web/shelf.html", faces=fonts.embedded(text), **context)


def with_edition_links(page: str, own: ShelvedEdition, game: ShelvedGame) -> str:
    """A reference page, linking to whichever editions stand beside it now."""
    links = render("web/editions.html", own=own, game=game)
    return _EDITIONS.sub(lambda _: links, page, count=1)
