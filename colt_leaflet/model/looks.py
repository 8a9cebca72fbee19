"""The looks that a theme can name. Each has a style sheet of the same name in templates/looks/."""

from typing import NamedTuple


class NamedLook(NamedTuple):
    """What a theme has unless it says otherwise."""

    colour: str
    title_font: str
    heading_font: str
    text_font: str
    screen: str  # the web page's paper
    trim: str  # a second colour, for ornament alone
    tiles: str  # the shapes of its banner, from diagrams/tiling.py


# fmt: off
LOOKS = {
    "plain": NamedLook("#1d5c63", "alfa-slab", "zilla-slab", "fira-sans",
                       "#fbf8f3", "#eab54e", "quarter half disc wedge pips lozenge leaf"),
    "parlour": NamedLook("#9c1b38", "dm-serif", "dm-serif", "pt-serif",
                         "#fcf9f4", "#e6c786", "lozenge lozenge sparkle"),
    "western": NamedLook("#8a4516", "gravitas", "arvo", "fira-sans",
                         "#f8f0e0", "#e8c078", "teeth wedge star"),
    "gaslight": NamedLook("#27406b", "marcellus", "marcellus", "spectral",
                          "#f6f4ee", "#c9a23f", "fan fan quarter"),
    "gothic": NamedLook("#5b2a86", "abril-fatface", "abril-fatface", "fira-sans",
                        "#f7f5f8", "#d8cfc0", "leaf leaf sparkle"),
    "dossier": NamedLook("#9a2a1f", "black-ops", "plex-mono", "plex-condensed",
                         "#f5f0e3", "#e3d5b0", "bars bars wedge disc"),
    "playful": NamedLook("#08787f", "lilita", "lilita", "fira-sans",
                         "#fffaef", "#f0a830", "half disc quarter pips"),
}
# fmt: on
