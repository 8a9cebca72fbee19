"""A game's icons, as the painter takes them."""

import re
from collections.abc import Mapping

from colt_leaflet.diagrams.colours import Palette
from colt_leaflet.diagrams.painter import Artwork, Image, Silhouette
from colt_leaflet.document.assets.embedding import paper_url, web_url
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.document.assets.svg.reading import reread


def artwork_of(icons: Mapping[str, Picture], palette: Palette | None) -> Artwork:
    """With no `palette`, for the web page."""

    def artwork(entry: str, colour: str) -> Silhouette | Image:
        picture = icons[entry]
        if picture.stays_solid:  # the tool drew it: one path in a square
            root = reread(picture.data)
            return Silhouette(
                root[0].attrib["d"], float(re.split("[ ,]", root.attrib["viewBox"])[2])
            )
        url = paper_url(picture, colour, palette.low_ink) if palette else web_url(picture, colour)
        return Image(
            url, has_own_colours=not picture.takes_tint or bool(palette and palette.low_ink)
        )

    return artwork
