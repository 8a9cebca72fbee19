"""Reads and makes the elements of Word's XML."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_NAMESPACES = {"": W.strip("{}")}
OFF = ("0", "false", "off", "none")


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def attribute(element: Element, name: str) -> str:
    """In any namespace, or none."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def found(owners: Iterable[Element], path: str) -> Iterator[Element]:
    """What each owner has at a path such as `pPr/ind`."""
    elements = (owner.find(path, _NAMESPACES) for owner in owners)
    return (element for element in elements if element is not None)


def has(owner: Element, path: str) -> bool:
    return owner.find(path, _NAMESPACES) is not None


def value(owners: Iterable[Element], path: str, name: str = "val") -> str:
    """From the first owner that has one, though it be empty."""
    values = (element.get(W + name) for element in found(owners, path))
    return next((one for one in values if one is not None), "")


def number(typed: str, otherwise: int) -> int:
    return round(float(typed)) if re.fullmatch(r"-?\d{1,9}(\.\d+)?", typed) else otherwise


def new(tag: str, /, *children: Element, text: str = "", **attributes: str) -> Element:
    element = Element(W + tag, {W + key: typed for key, typed in attributes.items()})
    element.extend(children)
    element.text = text
    return element


def texts(*elements: Element) -> Iterator[str]:
    """Every piece of text inside them: of runs, equations, charts and WordArt, shown or not."""
    for element in elements:
        for inner in element.iter():
            if inner.tag.endswith(("}t", "}delText", "}v")):
                yield inner.text or ""
            elif inner.tag.endswith("}textpath"):
                yield inner.get("string", "")
