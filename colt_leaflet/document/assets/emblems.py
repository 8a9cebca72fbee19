"""The small drawings that prose needs. They are lines, so they need no font and little ink."""

from markupsafe import Markup

_BOX = "M3.5 2h9Q14 2 14 3.5v9q0 1.5-1.5 1.5h-9Q2 14 2 12.5v-9Q2 2 3.5 2z"
_PATHS = {
    "note": "M8 1.3a6.7 6.7 0 0 0 0 13.4A6.7 6.7 0 0 0 8 1.3zM8 7.5v3.9M8 4.7v.2",
    "tip": "M5.9 11.6c0-2-2.4-2.8-2.4-5.8a4.5 4.5 0 0 1 9 0c0 3-2.4 3.8-2.4 5.8zM6.4 14.5h3.2",
    "important": "M8 1.4l2 4.5 4.9.5-3.7 3.3 1.1 4.8L8 12l-4.3 2.5 1.1-4.8-3.7-3.3L6 5.9z",
    "warning": "M8 1.5l7 12.7H1zM8 6.3v3M8 11.7v.2",
    "caution": "M5.2 1.3h5.6l3.9 3.9v5.6l-3.9 3.9H5.2l-3.9-3.9V5.2zM6 6l4 4M10 6l-4 4",
    "unticked": _BOX,
    "ticked": f"{_BOX}M4.9 8.3l2.2 2.4 4-5.3",
}
_SVG = Markup(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" class="emblem" aria-hidden="true">'
    '<path d="{}" fill="none" stroke="{}" stroke-width="1.5" stroke-linecap="round" '
    'stroke-linejoin="round"/></svg>'
)


def emblem(name: str, colour: str = "currentColor") -> Markup:
    """A kind of call-out, `ticked` or `unticked`."""
    return _SVG.format(_PATHS[name], colour)
