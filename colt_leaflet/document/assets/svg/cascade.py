"""Turns an SVG's style sheets and `style` attributes into plain attributes, as a browser would.

Neither of paper's painters knows enough CSS to be left to it.
"""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import cssselect2  # type: ignore[import-untyped]
import tinycss2

from colt_leaflet.document.assets.svg.geometry import SHAPES
from colt_leaflet.document.assets.svg.values import NOT_XML

_PROPERTIES = re.compile(
    r"--[\w-]+|(fill|stroke|font|text|marker|stop|flood|clip|mask|color|transform|animation)[a-z-]*"
    r"|opacity|display|visibility|overflow|filter|isolation|mix-blend-mode|paint-order|direction"
    r"|(letter|word)-spacing|[a-z]+-baseline|baseline-shift|writing-mode|unicode-bidi|white-space"
    r"|(shape|image)-rendering|lighting-color|vector-effect|background[a-z-]*|backdrop-filter"
    r"|rotate|scale|translate|line-height|align-items|justify-content|padding-top|margin-left"
)
_GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_SIZED = SHAPES | {"image", "foreignObject", "div"}
_FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%))\s*(?:/\s*(\S+))?\s+(.+)", re.DOTALL)
_WIDE_COLOUR = re.compile(r"(color|(ok)?l(ab|ch))\(")
_Declaration = tuple[str, str, bool]  # the last: is it `!important`?


def apply_styles(root: Element, differences: set[str]) -> None:
    matcher = cssselect2.Matcher()
    for sheet in list(root.iter("style")):
        for rule in _rules(tinycss2.parse_stylesheet(sheet.text or ""), differences):
            declarations = _declarations(rule.content, differences)
            if rule.type == "at-rule":
                _keep_font(root, {name: value for name, value, _ in declarations})
                continue
            try:
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
            except cssselect2.SelectorError:
                differences.add(f"the selector `{tinycss2.serialize(rule.prelude).strip()[:40]}`")
        sheet.text = None
    # Every selector is matched before any attribute changes.
    matched = [
        (wrapper.etree_element, matcher.match(wrapper))
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    ]
    for element, matches in matched:
        found = [one for *_, pseudo, declarations in matches if not pseudo for one in declarations]
        found += _declarations(element.attrib.pop("style", ""), differences)
        for name, value, _ in sorted(found, key=lambda declaration: declaration[2]):
            _set(element, name, value)


def _rules(rules: list[Any], differences: set[str]) -> Iterator[Any]:
    """Those that hold on a light screen, and each `@font-face`."""
    for rule in rules:
        keyword = getattr(rule, "lower_at_keyword", "")
        if rule.type == "qualified-rule" or (keyword == "font-face" and rule.content):
            yield rule
        elif keyword in ("media", "supports", "layer") and rule.content:
            condition = tinycss2.serialize(rule.prelude).lower()
            if keyword == "media" and re.search("width|height|ratio|orientation", condition):
                differences.add("styles that depend on the screen's size")
            elif not re.search(r"\bnot\b|^\s*print\s*$|:\s*(dark|reduce|active)", condition):
                yield from _rules(tinycss2.parse_rule_list(rule.content), differences)


def _declarations(css: Any, differences: set[str]) -> list[_Declaration]:
    found = []
    for one in tinycss2.parse_blocks_contents(css):
        if one.type == "declaration":
            name = one.name if one.name.startswith("--") else one.lower_name
            value = tinycss2.serialize(token for token in one.value if token.type != "comment")
            found.append((name, value.strip(), one.important))
        elif one.type == "qualified-rule":
            differences.add("nested style rules")
    return found


def _set(element: Element, name: str, value: str) -> None:
    if not value or NOT_XML.search(value):
        return
    if name in element.attrib and _WIDE_COLOUR.match(value):
        return  # Figma writes each wide-gamut colour after its nearest plain one
    if name == "font":
        if match := _FONT.fullmatch(value):
            weight = re.search(r"bold|\d00", match[1])
            element.set("font-weight", weight[0] if weight else "normal")
            element.set("font-style", "italic" if re.search("ital|obli", match[1]) else "normal")
            element.set("line-height", match[3] or "normal")
            element.attrib.update({"font-size": match[2], "font-family": match[4]})
    elif name == "marker":
        element.attrib.update({f"marker-{at}": value for at in ("start", "mid", "end")})
    elif name == "d" and (match := re.fullmatch(r"path\(\s*.(.*).\s*\)", value, re.DOTALL)):
        element.set("d", match[1])
    elif name in ("rotate", "scale", "translate"):
        element.set(f"css-{name}", value)  # `rotate` as an attribute means something else
    elif _PROPERTIES.fullmatch(name) or (name in _GEOMETRY and element.tag in _SIZED):
        element.set(name, value)


def _keep_font(root: Element, face: dict[str, str]) -> None:
    if data := re.search(r";base64,([\w+/= \n]+)", face.get("src", "")):
        family = NOT_XML.sub("", face.get("font-family", "")).strip("'\"")
        SubElement(root, "embedded-font", {"family": family}).text = data[1]
