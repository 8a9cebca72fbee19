"""Writes an equation on one line, with brackets where its layout did the grouping."""

import re
from xml.etree.ElementTree import Element

from colt_leaflet.source.readers.word.elements import attribute, name_of
from colt_leaflet.source.superscripts import shifted

_ONE_TERM = re.compile(r"[\d.]+|[^\W\d]+|\([^()]*\)")
_BETWEEN = {"oMathPara": "; ", "eqArr": "; ", "m": "; ", "mr": ", ", "func": " "}


def on_one_line(maths: Element) -> str:
    name = name_of(maths)
    children = [child for child in maths if not child.tag.endswith(("Pr", "}del", "}moveFrom"))]
    parts = [on_one_line(child) for child in children]

    def sign(setting: str, usual: str) -> str:
        own = maths.find(f"{{*}}{name}Pr/{{*}}{setting}")
        return usual if own is None else attribute(own, "val")

    for at, child in enumerate(children):
        if name_of(child) == "f":
            parts[at] = _set_apart(
                parts[at], "".join(parts[at - 1 : at]), "".join(parts[at + 1 : at + 2])
            )
    inside = _BETWEEN.get(name, "").join(parts)
    match name:
        case "t":
            return maths.text or ""
        case "d":
            return sign("begChr", "(") + sign("sepChr", "|").join(parts) + sign("endChr", ")")
        case "f":
            return (" choose " if sign("type", "") == "noBar" else "/").join(map(_term, parts))
        case "sup" | "deg" if inside:
            return shifted(inside, "sup") if inside.isdigit() else f"^({inside})"
        case "sub" | "lim" if inside:
            return shifted(inside, "sub") if inside.isdigit() else f"_({inside})"
        case "sSup" | "sSubSup" if parts:
            return _term(parts[0]) + "".join(parts[1:])
        case "rad" if parts:
            return "".join(parts[:-1]) + "√" + _term(parts[-1])
        case "nary" if parts:
            return sign("chr", "∫") + "".join(parts[:-1]) + " " + _term(parts[-1])
        case "acc" | "bar":
            return inside + sign("chr", "\u0302" if name == "acc" else "\u0305")
    return inside


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _set_apart(fraction: str, before: str, after: str) -> str:
    """Two and a half is not 21/2."""
    if after[:1].isalnum() or after[:1] in ("(", "√") or before[-1:] in ("/", "÷"):
        return f"({fraction})"
    if before[-1:].isdigit() and re.fullmatch(r"\d+/\d+", fraction):
        return f" {fraction}"
    return f"({fraction})" if before[-1:].isalnum() else fraction
