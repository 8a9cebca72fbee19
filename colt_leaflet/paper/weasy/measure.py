"""A laid-out page in, how full it is and what sticks out of it out. All in millimetres.

WeasyPrint says nothing of overflow, so this walks its box tree, which is private: the version
is pinned, and tests/press/ holds it to this use.
"""

from dataclasses import dataclass, field
from typing import Any

from colt_leaflet.paper.weasy.spacing import body_of, gaps_in

MM_PER_PX = 25.4 / 96
_SLACK = 0.3  # rounding, and an italic's overhang


@dataclass
class Measure:
    room: float
    gaps: float
    used: float = 0
    notes: float = 0  # of that, ruled lines
    heights: dict[str, float] = field(default_factory=dict)
    too_low: dict[str, float] = field(default_factory=dict)  # by entry, in page order
    too_wide: dict[str, float] = field(default_factory=dict)

    @property
    def spare(self) -> float:
        return self.room - self.used


def measure(page: Any) -> Measure:
    page_box = page._page_box
    left, top = page_box.content_box_x(), page_box.content_box_y()
    right, bottom = left + page_box.width, top + page_box.height
    found = Measure(page_box.height * MM_PER_PX, gaps_in(page))
    waiting, counted = [(body_of(page_box) or page_box.children[0], "")], set()
    while waiting:
        box, entry = waiting.pop()
        box = getattr(box, "_box", box)  # an absolute box stands behind a placeholder
        element, children = box.element, getattr(box, "children", ())
        if element is not None and element not in counted:
            counted.add(element)
            if "notes" in element.get("class", ""):
                found.notes += box.margin_height() * MM_PER_PX
            if name := element.get("data-entry"):
                entry = name
                found.heights[name] = box.margin_height() * MM_PER_PX
        if not children:
            over = (box.border_box_y() + box.border_height() - bottom) * MM_PER_PX
            x, width = box.border_box_x(), box.border_width()
            wide = max(x + width - right, left - x) * MM_PER_PX
            found.used = max(found.used, found.room + over)
            for by_entry, excess in ((found.too_low, over), (found.too_wide, wide)):
                if excess > _SLACK:
                    by_entry[entry] = max(by_entry.get(entry, 0), excess)
        elif element is not None and element.get("class") == "fixed":
            found.used = max(found.used, (box.position_y + box.margin_height() - top) * MM_PER_PX)
        waiting += [(child, entry) for child in reversed(children)]
    return found
