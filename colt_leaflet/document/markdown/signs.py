"""Finds the `+`, `-` and `>` that Markdown takes for its own, where they look like a number's."""

import re

from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.model.values import SYMBOLS

_NUMBER = re.compile(rf"[{SYMBOLS}]?\d|\{{\{{")
_RATE = re.compile(r"\d+ (?:for|per|if) ")  # with no noun, it is likely to be a score


def signed_items(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """They keep the mark that was typed, which reads rightly whether it is a sign or a bullet.

    `- 3 cards` among other bullets is only a bullet.
    """
    numbered = [item for item in node.children if item.markup in "+-" and _opens(item, _NUMBER)]
    pluses = {item for item in node.children if item.markup == "+"}
    if pluses:
        return numbered if pluses <= set(numbered) else []
    if len(node.children) == 1 and not _is_introduced(node):
        return numbered
    return numbered if all(_opens(item, _RATE) for item in node.children) else []


def doubtful_signs(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """Of a list or a quotation. A `+` before a number, and a `-` beside it, leave no doubt."""
    if node.type == "blockquote":
        return (
            [node] if node.map and node.map[1] - node.map[0] == 1 and _opens(node, _NUMBER) else []
        )
    signed = signed_items(node)
    return [] if any(item.markup == "+" for item in signed) else signed


def _opens(node: SyntaxTreeNode, words: re.Pattern[str]) -> bool:
    first = node.children[0] if node.children else None
    return bool(first and first.type == "paragraph" and words.match(first.children[0].content))


def _is_introduced(items: SyntaxTreeNode) -> bool:
    """By a colon, or by the item that it is nested in."""
    before = items.previous_sibling
    if before is None or before.type != "paragraph":
        return False
    return before.children[0].content.endswith(":") or before.level > 0
