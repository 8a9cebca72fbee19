"""A Markdown file as one entry of a game."""

from collections.abc import Iterable

from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Node, Pairs
from colt_leaflet.source.readers.markdown.document import Document
from colt_leaflet.source.readers.markdown.front_matter import pass_over_front_matter
from colt_leaflet.source.readers.markdown.traced import Page


def read_entry(page: Page, budget: Budget, taken: Iterable[str] = ()) -> Pairs:
    """Its `text` and `entries`, if it has them. No heading is given an id that is `taken`.

    The entry has a name already, so the file's title and front matter are passed over.
    """
    document = Document(page, budget)
    pass_over_front_matter(page)
    if (top := document.top_heading) and top.section.level == 1:
        document.drop_top_heading()
    document.take_chapters()
    document.give_ids(taken, None)
    text, entries = document.text(document.opening.section.pieces), document.entries()
    document.close()
    pairs: dict[str, Node] = {"text": text, "entries": entries}
    return Pairs(text.span, ((text.rewritten(key), node) for key, node in pairs.items() if node))
