"""Finds the icons that an author may want for some words, the likeliest first."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from colt_leaflet.document.assets.icon_library import (
    PREFIX,
    character_icon,
    library_icon,
    library_names,
)

# What games call things, and what the library and Unicode do.
_ALIKE = (
    "dice die; coin money cash gold currency; meeple pawn; player person account; card cards deck; "
    "timer hourglass sand; time clock; gem jewel diamond; skull death; health life heart; "
    "attack sword; defence defense armour armor shield; potion flask; treasure chest; "
    "victory win winner trophy; wood tree forest; wheat grain barley; ship boat ferry; "
    "gun pistol; tick check; house home; magic wand wizard mage; token chip counter; "
    "tile hexagon; king queen crown; colour color; grey gray; bin trash discard; "
    "swap trade exchange; foot shoe move; lightning energy flash; stone rock; fire flame"
)
_SYMBOLS = ((0x2600, 0x27C0), (0x1F300, 0x1F700), (0x1F90C, 0x1FA00), (0x1FA70, 0x1FB00))
_SAME, _INFLECTED, _AKIN, _BEGUN = 8, 6, 4, 2


def find_icons(query: str) -> Iterator[tuple[str, str, bytes]]:
    """What to write after `icon:`, a character's name, and the picture."""
    symbols = (chr(code) for ends in _SYMBOLS for code in range(*ends))
    named = {PREFIX + name: name for name in library_names()}
    named |= {sign: unicodedata.name(sign, "").lower() for sign in symbols}
    words = {name: _words(called) for name, called in named.items()}
    known = sorted({word for found in words.values() for word in found})
    typed = " ".join(named.get(part.rstrip("\ufe0f"), part) for part in query.lower().split())
    meanings = [_meanings(word, known) for word in _words(typed.replace(PREFIX, ""))[:10]]
    ranked = []
    for name, own in words.items():
        scores = [max((found.get(word, 0) for word in own), default=0) for found in meanings]
        if any(scores):
            ranked.append((scores.count(0), -sum(scores), len(own), name))
    for *_, name in sorted(ranked):
        if name.startswith(PREFIX):
            called, svg = "", library_icon(named[name])
        else:
            called, svg = named[name], character_icon(name)
        if svg:
            yield name, called, svg


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _meanings(typed: str, known: Sequence[str]) -> dict[str, int]:
    """The words that it may stand for, each with how surely."""
    forms = {f"{typed}s", *(typed.removesuffix(end) for end in ("s", "es") if typed[3:])}
    groups = (group.split() for group in _ALIKE.split(";"))
    found = {word: _BEGUN for word in known if typed[3:] and word.startswith(typed)}
    found |= {word: _AKIN for group in groups if {typed, *forms} & set(group) for word in group}
    found |= dict.fromkeys(forms, _INFLECTED) | {typed: _SAME}
    if found.keys().isdisjoint(known):
        return dict.fromkeys(get_close_matches(typed, known, cutoff=0.75), _BEGUN)
    return found
