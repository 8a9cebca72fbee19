"""Sets the HTML labels in an SVG as SVG text, since only a browser can draw `<foreignObject>`.

The plain text that draw.io saves beside each label will not do: it is cut short, as in "Bulb...".
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.document.assets.svg.geometry import length

_Style = Mapping[str, str]
_DRAWN = ("font-size", "font-family", "font-weight", "font-style", "text-decoration")
_INHERITED = (*_DRAWN, "color", "line-height", "white-space", "text-align", "background-color")
_BOLD, _ITALIC = {"font-weight": "bold"}, {"font-style": "italic"}
_TAGS = {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC}
_TAGS |= {"u": {"text-decoration": "underline"}, "strike": {"text-decoration": "line-through"}}
_INLINE = {*_TAGS, "span", "font", "a", "s", "sub", "sup", "code", "style"}
_SET_EXACTLY = {*_TAGS, "span", "font", "div", "p", "br", "style", "foreignObject"}
_SHARES = {"center": 0.5, "right": 1.0, "end": 1.0}
_ANCHORS = {0.0: "start", 0.5: "middle", 1.0: "end"}
_ARIAL = 0.97  # its width, and Helvetica's, beside the standard font's


@dataclass(frozen=True)
class _Word:
    text: str
    style: _Style
    width: float

    @property
    def size(self) -> float:
        return float(self.style["font-size"])

    @property
    def height(self) -> float:
        leading = self.style.get("line-height", "")
        leading += "em" if re.fullmatch(r"[\d.]+", leading) else ""
        return length(leading, self.size, self.size) or 1.15 * self.size


def set_labels(parent: Element, differences: set[str], size: float = 16) -> None:
    size = length(parent.get("font-size"), size, size) or size
    for index, child in enumerate(list(parent)):
        if child.tag != "foreignObject":
            set_labels(child, differences, size)
        elif (
            "requiredExtensions" in child.attrib
            and "xhtml" not in child.attrib["requiredExtensions"]
        ):
            child.tag, child[:] = "g", []  # Illustrator's own data, which no browser shows
        elif parent.tag == "switch" and parent.find("image") is not None:
            parent.remove(child)  # newer draw.io saves a picture of each label
        else:
            parent[index] = _label(child, size, differences)


def _label(holder: Element, size: float, differences: set[str]) -> Element:
    for part in holder.iter():
        if part.tag not in _SET_EXACTLY:
            differences.add(f"`<{part.tag}>` in an HTML label")
        if "gradient(" in part.get("background", "") + part.get("background-image", ""):
            differences.add("an angular or other HTML gradient")
        if "backdrop-filter" in part.attrib:
            differences.add("background blur")
    box = holder[0] if len(holder) else holder
    left = (length(holder.get("x")) or 0) + (length(box.get("margin-left")) or 0)
    top = (length(holder.get("y")) or 0) + (length(box.get("padding-top")) or 0)
    width, height = (length(box.get(s)) or length(holder.get(s)) or 0 for s in ("width", "height"))
    lines = list(_lines(_words(holder, {"font-size": str(size)}), width))
    if not lines and any({"background", "background-color"} & set(p.attrib) for p in holder.iter()):
        differences.add("an HTML background")
    heights = [max(word.height for word in line) for line in lines]
    is_flex = box.get("display") == "flex"
    top += (height - sum(heights)) * _share(box.get("align-items", "") if is_flex else "")
    group = Element("g", {k: v for k, v in holder.items() if k in ("transform", "opacity")})
    for line, line_height in zip(lines, heights, strict=True):
        share = _share(box.get("justify-content") or line[0].style.get("text-align", ""))
        _set_line(group, line, left + width * share, share, top, line_height)
        top += line_height
    return group


def _share(alignment: str) -> float:
    return next((share for word, share in _SHARES.items() if word in alignment), 0.0)


def _words(element: Element, outer: _Style) -> Iterator[_Word]:
    """With a word for each space, "\\n" for each `<br>`, and "" at each edge of a block."""
    own = {
        name: value for name in _INHERITED if (value := element.get(name, "inherit")) != "inherit"
    }
    style = {**outer, **_TAGS.get(element.tag, {}), **own}
    size = float(outer["font-size"])
    style["font-size"] = str(length(own.get("font-size"), size, size) or size)
    if face := element.get("face"):
        style["font-family"] = face
    if element.get("display") == "none":
        return
    edge = [] if element.tag in _INLINE else [_Word("", style, 0)]
    yield from [_Word("\n", style, 0)] if element.tag == "br" else edge
    yield from _split(element.text, style)
    for child in element:
        yield from _words(child, style)
        yield from _split(child.tail, style)
    yield from edge


def _split(text: str | None, style: _Style) -> Iterator[_Word]:
    face = standard_fonts().text[re.match("bold|[6-9]00", style.get("font-weight", "")) is not None]
    for word in re.findall(r" |[^ -]*-|[^ -]+", re.sub(r"[ \t\r\n]+", " ", text or "")):
        yield _Word(word, style, face.width(word) * float(style["font-size"]) * _ARIAL)


def _lines(words: Iterator[_Word], width: float) -> Iterator[list[_Word]]:
    line: list[_Word] = []
    for word in words:
        wraps = width > 1 and word.style.get("white-space") not in ("nowrap", "pre")
        may_break = wraps and line and line[-1].text.endswith((" ", "-")) and word.text != " "
        is_full = may_break and sum(one.width for one in line) + word.width > width
        if is_full or word.text == "\n" or (line and not word.text):
            yield (line[:-1] if line[-1].text == " " else line) if line else [word]
            line = []
        if word.text.strip(" \n") or (word.text == " " and line and line[-1].text != " "):
            line.append(word)


def _set_line(
    group: Element, line: list[_Word], x: float, share: float, top: float, height: float
) -> None:
    if background := line[0].style.get("background-color"):
        width = sum(word.width for word in line)
        box = {"x": x - width * share, "y": top, "width": width, "height": height}
        SubElement(
            group, "rect", {k: f"{v:g}" for k, v in box.items()}, fill=background, stroke="none"
        )
    baseline = top + height / 2 + 0.34 * max(word.size for word in line)
    text = SubElement(group, "text", {"text-anchor": _ANCHORS[share], "xml:space": "preserve"})
    text.attrib.update(x=f"{x:g}", y=f"{baseline:g}", stroke="none")
    for style, words in groupby(line, lambda word: word.style):
        span = SubElement(text, "tspan", {name: style[name] for name in _DRAWN if name in style})
        span.set("fill", style.get("color", "currentColor"))
        span.text = "".join(word.text for word in words)
