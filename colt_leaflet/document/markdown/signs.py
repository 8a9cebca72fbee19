"""Finds the `+`, `-` and `>` that Markdown takes for its own, where they look like a number's."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.model.values import SYMBOLS

_NUMBER = re.compile(rf"[{SYMBOLS}]?\d|\{{\{{")


def lost_signs(node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    """Of a list or a quotation. `- 3 cards` among other bullets is only a bullet."""
    if node.type == "blockquote":
        if node.map and node.map[1] - node.map[0] == 1 and _opens_with_number(node):
            yield node
        return
    numbered = [item for item in node.children if _opens_with_number(item)]
    pluses = [item for item in node.children if item.markup == "+"]
    if pluses and set(pluses) <= set(numbered):
        yield from (item for item in numbered if item.markup in "+-")
    elif len(node.children) == 1 and not _is_introduced(node):
        yield from (item for item in numbered if item.markup == "-")


def _opens_with_number(node: SyntaxTreeNode) -> bool:
    first = node.children[0] if node.children else None
    return bool(first and first.type == "paragraph" and _NUMBER.match(first.children[0].content))


def _is_introduced(items: SyntaxTreeNode) -> bool:
    """By a colon, or by the item that it is nested in."""
    before = items.previous_sibling
    if before is None or before.type != "paragraph":
        return False
    return before.children[0].content.endswith(":") or before.level > 0
