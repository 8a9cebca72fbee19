"""What has been built in, the page that lists it out."""

import re
from collections.abc import Mapping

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


class ShelfRecord(BaseModel):
    """One game's editions, by the suffix of their names."""

    editions: dict[str, ShelvedEdition] = {}


def shelf_page(games: Mapping[str, ShelfRecord]) -> str:
    fonts = standard_fonts()
    context = {"games": games, "fonts": fonts, "colours": colours, "accent": "#a8321c"}
    text = render("web/shelf.html", faces=[], **context)
    return render("web/shelf.html", faces=fonts.embedded(text), **context)


def with_edition_links(page: str, own: ShelvedEdition, game: ShelfRecord) -> str:
    """A reference page, linking to whichever editions stand beside it now."""
    links = render("web/editions.html", own=own, editions=list(game.editions.values()))
    return _EDITIONS.sub(lambda _: links, page, count=1)
