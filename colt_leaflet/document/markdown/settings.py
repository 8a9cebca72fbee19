"""Reads a picture's width and place, from braces or from an `<img>`."""

import html
import re
from collections.abc import Callable, Mapping
from typing import cast

from colt_leaflet.diagnostics import Place, Problem, suggest
from colt_leaflet.document.assets.pictures import SVG, Picture
from colt_leaflet.document.assets.svg.geometry import length
from colt_leaflet.document.assets.svg.reading import reread
from colt_leaflet.document.inlines import Alignment, Width

_SETTING = re.compile(r"""([^\s=,;{}]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s}]*[^\s,;}])))?""")
_LENGTH = re.compile(r"(\d{1,5}(?:[.,]\d{1,20})?|\.\d{1,20}) ?(mm|cm|in|pt|px|%|)", re.ASCII)
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96, "": 25.4 / 96}
_SIDES = {"left": "left", "right": "right", "center": "center", "centre": "center"}
_KEYS = ("width", "height", "align")


def in_a_tag(attributes: str) -> dict[str, str]:
    """As in a browser, the first of two counts, and what makes no sense is passed over."""
    found = reversed(list(_SETTING.finditer(attributes)))
    return {match[1].lower(): html.unescape(_value(match)) for match in found}


def in_braces(braces: str, place_of: Callable[[int, int], Place]) -> dict[str, str]:
    settings: dict[str, str] = {}
    for match in _SETTING.finditer(braces):
        key, value = match[1].lower(), _value(match)
        if key.startswith("#"):  # a name that other tools give a picture
            continue
        place = place_of(*match.span())
        if key not in _KEYS or not value:
            hint = "write `{width=30mm align=right}`"
            hint = suggest(key, _KEYS, otherwise=hint) if value else hint
            raise Problem(place, "unknown-key", f"a picture has no setting `{match[0]}`", hint)
        if key in settings:
            raise Problem(place, "duplicate", f"this picture has `{key}` twice", "delete one")
        if key == "align" and value.lower() not in _SIDES:
            hint = suggest(value, ("left", "centre", "right"))
            raise Problem(place, "unknown-value", f"`{value}` is no place for a picture", hint)
        if key != "align" and not _size(key, value):
            units = "mm, cm, in, pt, px or %" if key == "width" else "mm, cm, in, pt or px"
            hint = f"write a number above 0 and then {units}, as in `{key}=30mm`"
            raise Problem(place, "wrong-type", f"`{value}` is not a {key}", hint)
        settings[key] = value
    return settings


def side_of(settings: Mapping[str, str]) -> Alignment:
    return cast(Alignment, _SIDES.get(settings.get("align", "").lower(), ""))


def width_of(picture: Picture, settings: Mapping[str, str]) -> Width | None:
    """Given a height too, it fits within both and keeps its shape."""
    width, height = (_size(key, settings.get(key, "")) for key in ("width", "height"))
    if height and not (width and width.unit == "%"):
        fitting = height.amount * picture.aspect
        return Width(min(fitting, width.amount) if width else fitting, "mm")
    if width or picture.media_type != SVG:
        return width
    own = length(reread(picture.data).get("width"))
    return Width(own * _MILLIMETRES["px"], "mm") if own and own > 0 else None


def _value(match: re.Match[str]) -> str:
    return (match[2] or match[3] or match[4] or "").strip()


def _size(key: str, typed: str) -> Width | None:
    match = _LENGTH.fullmatch(typed.lower())
    if not match or not (amount := float(match[1].replace(",", "."))):
        return None
    if match[2] == "%":
        return Width(min(amount, 100), "%") if key == "width" else None
    return Width(amount * _MILLIMETRES[match[2]], "mm")
