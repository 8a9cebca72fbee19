"""What one part of an SVG borrows from another: what it adds up to, and `<use>` copied out."""

import re
from copy import deepcopy
from xml.etree.ElementTree import Element

from colt_leaflet.diagnostics import Place
from colt_leaflet.document.assets.svg.geometry import length
from colt_leaflet.document.assets.svg.reading import SVG, too_many_shapes
from colt_leaflet.source import limits

_DEEPEST = 3 * limits.NESTING
_MOST_COPIED = 2_000_000  # characters
_BYTES_A_SHAPE = 200  # in a drawing that is embedded in another
_PAINTED_AGAIN = {"pattern", "mask", "marker", "clipPath", "filter"}


def count_drawn(root: Element, place: Place) -> None:
    """Refuses a picture that `<use>`, or patterns and masks within each other, multiply."""
    if not (by_id := _by_id(root)):
        return
    counted: dict[Element, tuple[int, int]] = {}

    def count(element: Element, depth: int) -> tuple[int, int]:
        """Its shapes; and those with the ones that paint, mask and clip them."""
        if depth > _DEEPEST:
            raise too_many_shapes(place)
        if element not in counted:
            used = by_id.get(element.get("href", ""))
            parts = [count(part, depth + 1) for part in (*element, used) if part is not None]
            shapes, work = 1 + sum(part[0] for part in parts), 1 + sum(part[1] for part in parts)
            if element.get("href", "").startswith(f"data:{SVG}"):
                work += len(element.attrib["href"]) // _BYTES_A_SHAPE
            counted[element] = shapes, work  # a mask may name itself, and is then ignored
            for name in re.findall(r"url\((#[^)]+)\)", " ".join(element.attrib.values())):
                if name in by_id and by_id[name].tag in _PAINTED_AGAIN and name not in painting:
                    painting.add(name)
                    work += count(by_id[name], depth + 1)[1]
                    painting.remove(name)
            if shapes > limits.SVG_ELEMENTS or work > 10 * limits.SVG_ELEMENTS:
                raise too_many_shapes(place)
            counted[element] = shapes, work
        return counted[element]

    painting: set[str] = set()
    count(root, 0)


def copy_out_uses(root: Element) -> None:
    """Each `<use>` becomes a group that holds its shapes, so that they inherit as a browser's do.

    Any that a group cannot stand for, or that would take much room, is left for the renderer.
    """
    by_id, room = _by_id(root), _MOST_COPIED
    waiting = [root] if root.find(".//use") is not None else []
    while waiting and room > 0:
        element = waiting.pop()
        target = by_id.get(element.get("href", "")) if element.tag == "use" else None
        x, y = (length(element.get(axis, "0")) for axis in "xy")
        if target is not None and x is not None and y is not None:
            values = " ".join(value for part in target.iter() for value in part.attrib.values())
            room -= len(values)
            if "context-" not in values:
                _copy_into(element, deepcopy(target), f"translate({x:.8g} {y:.8g})")
        if element.tag != "clipPath":
            waiting += element


def _copy_into(use: Element, copy: Element, shift: str) -> None:
    for part in copy.iter():
        part.attrib.pop("id", None)
    size: dict[str, str] = {
        side: use.attrib.pop(side) for side in ("width", "height") if side in use.attrib
    }
    if copy.tag in ("symbol", "svg"):
        copy.tag = "svg"
        copy.attrib.update(size)
    for name in ("href", "x", "y"):
        use.attrib.pop(name, None)
    use.tag, use[:], copy.tail = "g", [copy], None
    use.set("transform", f"{use.get('transform', '').replace('none', '')} {shift}".strip())


def _by_id(root: Element) -> dict[str, Element]:
    """By address. Of two with one id, the first counts."""
    return {f"#{one.get('id')}": one for one in reversed(list(root.iter())) if one.get("id")}
