"""Renders the page of icons that were searched for."""

from collections.abc import Sequence

from colt_leaflet.diagrams import colours
from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.model.looks import LOOKS
from colt_leaflet.templating import render


def icons_page(query: str, found: Sequence[tuple[str, str, bytes]]) -> str:
    fonts = standard_fonts()
    context = {"query": query, "found": found, "fonts": fonts, "colours": colours}
    return render("web/icons.html", faces=[], accent=LOOKS["plain"].colour, **context)
