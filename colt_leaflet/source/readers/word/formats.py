"""What mammoth passes over: a list's numbers, a style's size and weight, and a picture's width.

Each is noted, and a bookmark is left in the XML, by which the note is found in mammoth's tree.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

BOXES = ("☐", "☒")
_OFF = ("0", "false", "off")
_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_UNITS_IN_A_MILLIMETRE = 36_000
_REMARKS = {
    ".//{*}ins": "Tracked changes are taken as accepted.",
    ".//{*}del": "Tracked changes are taken as accepted.",
    ".//{*}moveTo": "Tracked changes are taken as accepted.",
    ".//{*}commentReference": "Comments in the margin are left out.",
    ".//{*}vanish": "Hidden text is left out.",
    ".//{*}chart": "Charts are left out: save each as a picture.",
    ".//{*}relIds": "SmartArt is left out: save it as a picture.",
    ".//{*}wsp": "Of shapes and text boxes, only the words are kept.",
    ".//{*}oMath": "Equations are written on one line: check them.",
    ".//{*}altChunk": "A document embedded in this one is left out.",
}


@dataclass(frozen=True)
class Format:
    """Of a paragraph, or of the picture that follows."""

    level: int = 0  # in the outline, from 1
    size: float = 0
    is_bold: bool = False
    label: str = ""  # such as `3.`, or `-` for any bullet
    indent: int = 0
    millimetres: int = 0


class Formats:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self.found: dict[str, Format] = {}
        self.remarks: set[str] = set()
        self._defaults = styles.findall("{*}docDefaults/{*}rPrDefault")
        self._styles = {_attribute(s, "styleId"): s for s in styles.findall("{*}style")}
        self._lists = {_attribute(n, "numId"): n for n in numbering.findall("{*}num")}
        self._kinds = {
            _attribute(kind, "abstractNumId"): kind for kind in numbering.findall("{*}abstractNum")
        }
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def marked(self, root: Element) -> Element:
        word = root.tag[: root.tag.find("}") + 1]
        self.remarks.update(say for path, say in _REMARKS.items() if root.find(path) is not None)
        for parent in root.iter():
            parent[:] = [new for child in parent for new in self._in_place_of(child, word)]
        for paragraph in root.findall(f".//{word}p"):
            # One that was deleted or moved away takes no number.
            if all(
                paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{g}") is None for g in ("del", "moveFrom")
            ):
                paragraph.append(self._bookmark(self._format(paragraph), word))
        return root

    def _in_place_of(self, element: Element, word: str) -> Iterator[Element]:
        name = element.tag.rpartition("}")[2]
        if name in ("oMath", "oMathPara"):
            run = Element(f"{word}r")
            SubElement(run, f"{word}t").text = _on_one_line(element)
            yield run
        elif name == "fldSimple":
            yield from element
        elif name != "Choice" and not (name == "r" and _is_on([element], "rPr/vanish")):
            if name == "drawing" and (extent := element.find("*/{*}extent")) is not None:
                width = round(int(extent.get("cx", 0)) / _UNITS_IN_A_MILLIMETRE)
                yield self._bookmark(Format(millimetres=width), word)
            yield element

    def _bookmark(self, found: Format, word: str) -> Element:
        name = f"format {len(self.found)}"
        self.found[name] = found
        return Element(f"{word}bookmarkStart", {f"{word}name": name})

    def _format(self, paragraph: Element) -> Format:
        owners, name = [paragraph], _value([paragraph], "pPr/pStyle") or "Normal"
        while (style := self._styles.get(name)) is not None and style not in owners:
            owners.append(style)
            name = _value([style], "basedOn")
        looks = [*owners[1:], *self._defaults]
        level = int(_value(owners, "pPr/outlineLvl") or 9) + 1
        depth = int(_value(owners, "pPr/numPr/ilvl") or 0)
        label, own = self._label(_value(owners, "pPr/numPr/numId"), depth)
        indent = _value([paragraph, *own, *owners], "pPr/ind", "left")
        return Format(
            level=level if level < 10 else 0,
            size=_number(_value(looks, "rPr/sz"), 22) / 2,
            is_bold=_is_on(looks, "rPr/b"),
            label=label,
            indent=round(_number(indent, 720 * (depth + 1) if label else 0)),
        )

    def _label(self, name: str, depth: int) -> tuple[str, list[Element]]:
        """With the level's definition. Lists of one kind count on, unless one starts afresh."""
        own = self._lists.get(name)
        kind = self._kind_of(own)
        if own is None or kind is None:
            return "", []

        def level(number: int) -> list[Element]:
            found = (*own.findall("*/{*}lvl"), *kind.findall("{*}lvl"))
            return [one for one in found if _attribute(one, "ilvl") == str(number)]

        def first(number: int) -> int:
            return int(_value(level(number), "start") or 1)

        counts = self._counts.setdefault(kind, {})
        counts[depth] = counts.get(depth, first(depth) - 1) + 1
        overrides = [
            o for o in own.findall("{*}lvlOverride") if _attribute(o, "ilvl") == str(depth)
        ]
        if (restart := _value(overrides, "startOverride")) and (name, depth) not in self._begun:
            counts[depth] = int(restart)
        self._begun.add((name, depth))
        for deeper in [number for number in counts if number > depth]:
            del counts[deeper]
        if _value(level(depth), "numFmt") in ("bullet", ""):
            mark = _value(level(depth), "lvlText")
            return mark if mark in BOXES else "-", level(depth)

        def spelt(mark: re.Match[str]) -> str:
            number = int(mark[1]) - 1
            return _spelt(counts.get(number, first(number)), _value(level(number), "numFmt"))

        pattern = _value(level(depth), "lvlText") or f"%{depth + 1}."
        return re.sub(r"%(\d)", spelt, pattern[:100]).strip(), level(depth)

    def _kind_of(self, own: Element | None) -> Element | None:
        kind = None if own is None else self._kinds.get(_value([own], "abstractNumId"))
        style = None if kind is None else self._styles.get(_value([kind], "numStyleLink"))
        if (
            style is not None
            and (linked := self._lists.get(_value([style], "pPr/numPr/numId"))) is not None
        ):
            return self._kinds.get(_value([linked], "abstractNumId"))
        return kind


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _found(owners: list[Element], path: str) -> Iterator[Element]:
    for owner in owners:
        yield from owner.findall("{*}" + path.replace("/", "/{*}"))


def _value(owners: list[Element], path: str, name: str = "val") -> str:
    """From the first owner that has one."""
    return next(filter(None, (_attribute(found, name) for found in _found(owners, path))), "")


def _is_on(owners: list[Element], path: str) -> bool:
    return next((_attribute(found, "val") not in _OFF for found in _found(owners, path)), False)


def _number(typed: str, otherwise: float) -> float:
    return float(typed) if re.fullmatch(r"-?\d{1,9}(\.\d+)?", typed) else otherwise


def _spelt(count: int, style: str) -> str:
    if style == "none":
        return ""
    if not style.endswith(("Letter", "Roman")) or not 0 < count < 400:
        return str(count)
    letters = chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
    if style.endswith("Roman"):
        letters = ""
        for numeral, worth in _ROMAN.items():
            times, count = divmod(count, worth)
            letters += numeral * times
    return letters.upper() if style.startswith("upper") else letters


def _on_one_line(maths: Element) -> str:
    name = maths.tag.rpartition("}")[2]
    inside = (maths.text or "") if name == "t" else "".join(map(_on_one_line, maths))
    if name == "d" or (
        name in ("num", "den", "sup", "sub") and len(inside) > 1 and not inside.isalnum()
    ):
        inside = f"({inside})"
    return {"den": "/", "sup": "^", "sub": "_", "rad": "√"}.get(name, "") + inside if inside else ""
