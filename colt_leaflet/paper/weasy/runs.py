"""Where a page's words lie, so that a click can lead to one."""

from collections.abc import Iterator
from typing import Any

from colt_leaflet.paper.weasy.boxes import Box, TypesetPage, children_of, kind_of, page_box_of


def runs_on(page: TypesetPage) -> list[dict[str, Any]]:
    """Each is a `Run` of templates/serve/types.js."""
    width, height = page.native.width, page.native.height

    def within(box: Box) -> Iterator[dict[str, Any]]:
        if kind_of(box) == "TextBox":
            x, y, across, down = box.hit_area()
            edges = [x / width, (x + across) / width]
            start, end = edges[::-1] if box.style["direction"] == "rtl" else edges
            top, foot = y / height, (y + down) / height
            yield {"text": box.text, "start": start, "end": end, "top": top, "foot": foot}
        for child in children_of(box):
            yield from within(child)

    return list(within(page_box_of(page)))
