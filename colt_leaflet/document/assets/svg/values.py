"""Rewrites the values that only a browser knows: variables, newer colours, CSS transforms."""

import math
import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from colt_leaflet.document.assets.svg.geometry import NUMBER, length

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_PLAIN_COLOUR = re.compile(r"none|currentColor|#([\da-fA-F]{3}){1,2}|url\(.*|context-.*|inherit")
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # CSS can escape them
_LONGEST = 10_000  # characters: variables may name each other many times over
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_AXES = {
    "translateX": "translate({} 0)",
    "translateY": "translate(0 {})",
    "scaleX": "scale({} 1)",
    "scaleY": "scale(1 {})",
    "rotateZ": "rotate({})",
}


def resolve_values(element: Element, variables: Mapping[str, str], differences: set[str]) -> None:
    attributes = element.attrib
    if own := {name: attributes.pop(name) for name in list(attributes) if name.startswith("--")}:
        variables = dict(variables)
        for _ in range(3):  # one may name another that comes after it
            variables.update({name: _computed(css, variables) for name, css in own.items()})
    for name, value in list(attributes.items()):
        if "var(" in value or "light-dark(" in value:
            value = _computed(value, variables)
        if name in COLOURS or name == "background-color":
            value = _colour(value.strip(), differences)
            value = "" if (name, value) == ("color", "currentColor") else value  # it inherits
        elif name == "transform":
            value = re.sub(r"(\w+)\s*\(([^)]*)\)", _transform, value)
        if "url(" in value:
            value = re.sub(r"""url\(\s*["']?(#[^"')]*?)["']?\s*\)""", r"url(\1)", value)
        if value:
            attributes[name] = value
        else:
            del attributes[name]
    for child in element:
        resolve_values(child, variables, differences)


def _computed(css: str, variables: Mapping[str, str]) -> str:
    import tinycss2

    def text(tokens: list[Any]) -> str:
        return "".join(map(one, tokens)).strip()

    def one(token: Any) -> str:
        if token.type != "function":
            return str(token.serialize())
        inside = token.arguments
        comma = next((index for index, inner in enumerate(inside) if inner == ","), len(inside))
        if token.lower_name == "var":
            return variables.get(text(inside[:comma])) or text(inside[comma + 1 :])
        if token.lower_name == "light-dark":
            return text(inside[:comma])
        return f"{token.name}({text(inside)})"

    value = text(tinycss2.parse_component_value_list(css)) if len(css) <= _LONGEST else ""
    return value if len(value) <= _LONGEST and not NOT_XML.search(value) else ""


def _colour(value: str, differences: set[str]) -> str:
    """Empty for what is no colour, which a browser passes over."""
    if _PLAIN_COLOUR.fullmatch(value):
        return value
    from tinycss2.color4 import parse_color

    colour = parse_color(value.partition("icc-color")[0])
    if isinstance(colour, str):
        return "currentColor"
    if colour is None or colour.space not in ("srgb", "hsl", "hwb"):
        if "(" in value:
            differences.add(f"`{value.partition('(')[0]}()` colours")
        return "none" if value.lower() == "none" else ""
    levels = [*colour.to("srgb").coordinates, *([colour.alpha] if colour.alpha < 1 else [])]
    return "#" + "".join(f"{round(min(max(level or 0, 0), 1) * 255):02x}" for level in levels)


def _transform(function: re.Match[str]) -> str:
    def bare(match: re.Match[str]) -> str:
        degrees = _DEGREES.get(match[2])
        number = float(match[1]) * degrees if degrees else length(match[0])
        return match[0] if number is None else f"{number:.8g}"

    inside = re.sub(rf"({NUMBER})([a-z]+)", bare, function[2])
    return _AXES.get(function[1], function[1] + "({})").format(inside)
