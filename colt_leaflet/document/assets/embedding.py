"""A picture in, the address that embeds it out. `colour` stands for its `currentColor`."""

from colt_leaflet.document.assets import ink
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.templating import data_url


def paper_url(picture: Picture, colour: str, low_ink: bool) -> str:
    picture = ink.line_work(picture) if low_ink else ink.tinted(picture, colour)
    return data_url(picture.data, picture.media_type)


def web_url(picture: Picture, colour: str) -> str:
    return data_url(ink.tinted(picture, colour).data, picture.media_type)
