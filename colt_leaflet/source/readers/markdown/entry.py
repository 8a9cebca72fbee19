"""A Markdown file as one entry of a game."""

from collections.abc import Iterable

from colt_leaflet.diagnostics import Report
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.nodes import Node, Pairs, Source
from colt_leaflet.source.readers.markdown.document import Document
from colt_leaflet.source.readers.markdown.front_matter import body_start


def read_entry(source: Source, report: Report, budget: Budget, taken: Iterable[str] = ()) -> Pairs:
    """Its `text` and `entries`, if it has them. No heading is given an id that is `taken`.

    The entry has a name already, so the file's title and front matter are passed over.
    """
    document = Document(source, body_start(source), report, budget)
    if (top := document.top_heading) and top.section.level == 1:
        document.drop_top_heading()
    document.give_ids(taken, None)
    text, entries = document.text(document.opening.section.pieces), document.entries()
    pairs: dict[str, Node] = {"text": text, "entries": entries}
    return Pairs(text.span, ((text.rewritten(key), node) for key, node in pairs.items() if node))
