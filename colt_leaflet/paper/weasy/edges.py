"""What is painted at each edge of a laid-out page."""

from colt_leaflet.paper.weasy.boxes import MM_PER_PX, Box, TypesetPage, page_box_of

_NEAR = 1 / MM_PER_PX  # as far as a cut may stray
_SIDES = "left", "right", "top", "bottom"


def edges_of(page: TypesetPage) -> list[str]:
    """Left, right, top and bottom. Two that are equal look the same, so they may be joined."""
    width, height, whole = page.native.width, page.native.height, page_box_of(page)
    found: dict[str, list[object]] = {side: [] for side in _SIDES}
    for box in (getattr(one, "_box", one) for one in whole.descendants(placeholders=True)):
        colour, is_patterned = _colour(box), _is_patterned(box)
        if not colour and not is_patterned:
            continue
        x, y, across, down = whole.bleed_area if box is whole else box.hit_area()
        rows = round(max(y, 0)), round(min(y + down, height))
        columns = round(max(x, 0)), round(min(x + across, width))
        gaps = x, width - x - across, y, height - y - down
        for side, gap, along in zip(_SIDES, gaps, (rows, rows, columns, columns), strict=True):
            if gap < _NEAR:
                found[side].append(side if is_patterned else (colour, along))
    return [repr(found[side]) for side in _SIDES]


def _colour(box: Box) -> tuple[float, ...]:
    background = getattr(box, "background", None)
    return tuple(background.color) if background and background.color.alpha else ()


def _is_patterned(box: Box) -> bool:
    background = getattr(box, "background", None)
    return (
        hasattr(box, "replacement")
        or any(layer.image for layer in (background.layers if background else ()))
        or any(getattr(box, f"border_{side}_width", 0) for side in _SIDES)
    )
