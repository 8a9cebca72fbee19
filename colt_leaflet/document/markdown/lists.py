"""Lists as people type them: a markdown-it rule in place of CommonMark's own.

Whatever is a list in CommonMark is the same list here. Beyond that, it takes `•` and letters as
markers, any mix of bullets as one list, and any indent as enough to nest. A `+` or `-` may also
be a number's sign.
"""

import re
from itertools import filterfalse, pairwise
from typing import NamedTuple

from markdown_it.rules_block import StateBlock, hr
from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.model.references import PIN
from colt_leaflet.model.values import SYMBOLS

_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx")
    for ones in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]
_COUNT = r"(?P<count>\d{1,9}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})[.)]"
# Word's second level of bullets is a letter o and a tab.
_MARKER = re.compile(rf"(?P<marker>[-*+•◦▪‣]|o(?=\t)|{_COUNT})[ \t]+(?=\S)")
_COUNTED_LINE = re.compile(rf"(?P<indent>[ \t>]*){_COUNT}[ \t]+\S")
_FIRSTS = ("a", "A", "i", "I")
_NUMBER = re.compile(rf"[{SYMBOLS}]?\d|\{{\{{")
_RATE = re.compile(r"\d+ (?:for|per|if) ")  # with no noun, it is likely to be a score


class _Marker(NamedTuple):
    typed: str
    label: str  # its number or letter; empty for a bullet
    end: int  # where the item's words start

    @property
    def kind(self) -> tuple[bool, bool, bool]:
        return self.label.isdigit(), self.label.islower(), self.label.isupper()


def list_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = marker = _marker_at(state, start)
    if first is None or (silent and _is_in_a_sentence(state, start, first)):
        return False
    if silent:
        return True
    state.push("list_open", "", 1)
    line = start
    while marker and marker.kind == first.kind:
        _read_item(state, line, end, marker)
        line = state.skipEmptyLines(state.line)
        is_open = line < end and state.sCount[line] >= state.blkIndent
        marker = _marker_at(state, line) if is_open and not hr(state, line, end, True) else None
    state.push("list_close", "", -1)
    return True


def _read_item(state: StateBlock, line: int, end: int, marker: _Marker) -> None:
    token = state.push("item_open", "", 1)
    token.markup, token.info, token.map = marker.typed, marker.label, [line, line + 1]
    read_indented(state, line, end, marker.end)
    state.push("item_close", "", -1)


def read_indented(state: StateBlock, line: int, end: int, words: int) -> None:
    """The blocks that start at `words`, after a marker, and run on in the lines under it."""
    outer, column = state.blkIndent, state.sCount[line]
    start, shift = state.bMarks[line], state.tShift[line]
    # The first line is read again, as if it began after the marker.
    state.blkIndent = state.sCount[line] = column + _nesting_indent(state, line, end)
    state.bMarks[line], state.tShift[line] = words, 0
    state.md.block.tokenize(state, line, end)
    state.blkIndent, state.sCount[line] = outer, column
    state.bMarks[line], state.tShift[line] = start, shift


def _nesting_indent(state: StateBlock, line: int, end: int) -> int:
    """A number just one space further in is lined up on its dot, or is a slip: not a sub-list."""
    column = state.sCount[line]
    for below in filterfalse(state.isEmpty, range(line + 1, end)):
        if state.sCount[below] <= column + 1:
            marker = _marker_at(state, below)
            if marker or state.sCount[below] <= column:
                return 2 if marker and marker.label else 1
    return 1


def _marker_at(state: StateBlock, line: int) -> _Marker | None:
    match = _MARKER.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if match is None:
        return None
    count = match["count"] or ""
    # One letter alone is an initial, as in "A. Bauza", unless it has a pin.
    is_pinned = PIN.search(state.src, match.end(), state.eMarks[line])
    if count.isalpha() and not is_pinned and line not in _lines_in_sequence(state):
        return None
    return _Marker(match["marker"], count, match.end())


def _is_in_a_sentence(state: StateBlock, line: int, marker: _Marker) -> bool:
    """Is it a number that ends a sentence, and only happens to start a wrapped line?"""
    return (
        marker.label not in ("", "1")
        and state.parentType == "paragraph"
        and state.sCount[line] >= state.blkIndent
        and line not in _lines_in_sequence(state)
    )


def _lines_in_sequence(state: StateBlock) -> set[int]:
    """Those whose number or letter follows the last at their indent, or leads to the next."""
    if "in_sequence" not in state.env:
        found: set[int] = set()
        latest: dict[tuple[str, bool], tuple[int, str]] = {}
        for line, text in enumerate(state.src.split("\n")):
            if match := _COUNTED_LINE.match(text):
                count = match["count"]
                level = match["indent"], count.isdigit()
                earlier, previous = latest.get(level, (0, ""))
                is_begun = earlier in found or previous.isdigit() or previous in _FIRSTS
                if is_begun and _follows(previous, count):
                    found |= {earlier, line}
                latest[level] = line, count
        state.env["in_sequence"] = found
    lines: set[int] = state.env["in_sequence"]
    return lines


def _follows(previous: str, count: str) -> bool:
    if not previous or previous.isupper() != count.isupper():
        return False
    if count.isdigit():
        return int(count) == int(previous) + 1
    is_next_letter = len(previous) == 1 and count == chr(ord(previous) + 1)
    return is_next_letter or (previous.lower(), count.lower()) in pairwise(_ROMAN)


def markers(node: SyntaxTreeNode) -> list[str]:
    """As typed, except that one number repeated all the way down counts up from there."""
    items, counts = node.children, [item.info for item in node.children]
    if signed := set(_signed_items(node)):
        return [item.markup.replace("-", "–") if item in signed else "•" for item in items]
    if not counts[0].isdigit():
        return [item.markup if item.info else "" for item in items]
    if len(counts) > 1 and len(set(counts)) == 1:
        counts = [str(number) for number in range(int(counts[0]), int(counts[0]) + len(counts))]
    return [f"{number}." for number in counts]


def _signed_items(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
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
    signed = _signed_items(node)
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
