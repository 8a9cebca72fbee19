"""Lets the cards of a deck share their computed styles, which are half of a layout's memory."""

from hashlib import sha256
from typing import Any
from uuid import uuid4

from colt_leaflet.paper.weasy.boxes import TypesetDocument, page_box_of


def share_styles(document: TypesetDocument, known: dict[bytes, Any]) -> None:
    """Each that is like one in `known` gives way to it, and the others join them."""
    done: dict[int, tuple[Any, Any, bytes]] = {}  # each is held, so that its id stays its own

    def shared(style: Any) -> tuple[Any, bytes]:
        """With a digest of all that it hands down. An element's `id` is no part of that."""
        if style is None:
            return None, b""
        if id(style) not in done:
            style.parent_style, inherited = shared(style.parent_style)
            tables = ({**one, "anchor": ""} for one in (style, getattr(style, "cascaded", {})))
            said = repr((type(style), *tables))
            said = str(uuid4()) if "…" in said else said  # a function's arguments are not spelt
            digest = sha256(inherited + said.encode()).digest()
            like = style if style["anchor"] else known.setdefault(digest, style)
            done[id(style)], done[id(like)] = (style, like, digest), (like, like, digest)
        return done[id(style)][1:]

    for page in document.pages:
        for box in page_box_of(page).descendants(placeholders=True):
            box = getattr(box, "_box", box)
            box.style, _ = shared(box.style)
            if text := getattr(box, "pango_layout", None):
                text.style = box.style
