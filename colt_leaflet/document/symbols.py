"""Sets plain words as HTML, with a game's symbols in their own colours."""

import re

from markupsafe import Markup, escape

from colt_leaflet.document.assets.characters import SIGN

_CARDS = "".join(map(chr, range(0x1F0A0, 0x1F0E0)))
# By the classes in symbols.css. Spades and clubs stay black in a heading of any colour.
_COLOURS = {
    "red": f"♥♦♡♢❤🔴🟥🔺🔻{_CARDS[0x11:0x1F]}{_CARDS[0x21:0x2F]}",
    "black": f"♠♣♤♧{_CARDS[0x01:0x0F]}{_CARDS[0x31:0x3F]}",
    "piece": "♔♕♖♗♘♙♚♛♜♝♞♟⚪⚫⬜⬛⛀⛁⛂⛃",
    "orange": "🟠🟧🧡🔶🔸",
    "yellow": "🟡🟨💛",
    "green": "🟢🟩💚",
    "blue": "🔵🟦💙🔷🔹",
    "purple": "🟣🟪💜",
    "brown": "🟤🟫🤎",
}
_COLOUR_OF = {sign: colour for colour, signs in _COLOURS.items() for sign in signs}


def marked(text: str) -> Markup:
    html = escape(text)
    return html if text.isascii() else Markup(SIGN.sub(_coloured, html))


def _coloured(sign: re.Match[str]) -> str:
    colour = _COLOUR_OF.get(sign[0][0])
    return f'<span class="sign-{colour}">{sign[0]}</span>' if colour else sign[0]
