"""What is painted at each edge of a laid-out page."""

from collections.abc import Iterator

from colt_leaflet.paper.weasy.boxes import MM_PER_PX, Box, TypesetPage, page_box_of

_NEAR = 1 / MM_PER_PX  # as far as a cut may stray
_SIDES = "left", "right", "top", "bottom"
_Area = tuple[float, float, float, float]


def edges_of(page: TypesetPage) -> list[str]:
    """Left, right, top and bottom. Two that are equal look the same, so they may be joined."""
    width, height = page.native.width, page.native.height
    found: dict[str, list[object]] = {side: [] for side in _SIDES}
    for (x, y, across, down), colour in _painted(page_box_of(page)):
        rows = round(max(y, 0)), round(min(y + down, height))
        columns = round(max(x, 0)), round(min(x + across, width))
        gaps = x, width - x - across, y, height - y - down
        for side, gap, along in zip(_SIDES, gaps, (rows, rows, columns, columns), strict=True):
            if gap < _NEAR:
                found[side].append((colour, along) if colour else side)
    return [repr(found[side]) for side in _SIDES]


def _painted(page: Box) -> Iterator[tuple[_Area, tuple[float, ...] | None]]:
    """Each with its colour, unless it is a picture or a border, which is like no other edge."""
    boxes = [getattr(one, "_box", one) for one in page.descendants(placeholders=True)]
    for ground in (page.canvas_background, *(getattr(box, "background", None) for box in boxes)):
        if ground and ground.layers:
            area = ground.layers[-1].painting_area
            if any(layer.image for layer in ground.layers):
                yield area, None
            elif ground.color.alpha:
                yield area, tuple(ground.color)
    for box in boxes:
        has_border = any(getattr(box, f"border_{side}_width", 0) for side in _SIDES)
        if has_border or hasattr(box, "replacement"):
            yield box.hit_area(), None
