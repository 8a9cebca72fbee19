"""The Markdown that prose is written in: CommonMark with tables, and references as tokens.

It departs from CommonMark only where that would print something other than what an author sees
in their file: HTML and indented lines are text, `2*3*4` is a sum, and see `lists`.
What it adds is in `extensions`.
"""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from colt_leaflet.document.markdown.extensions import extend
from colt_leaflet.document.markdown.lists import list_rule
from colt_leaflet.source.readers.markdown.syntax import MORE_THAN, TrustingParser

_WEB_ADDRESS = re.compile(r"<https?://", re.IGNORECASE)
_FENCED = re.compile(r"(?ms)((?:```|~~~) *[\w-]*\n.*?^[ \t>]*(?:```+|~~~+)$)")
_CODE = re.compile(r"`[^`\n]*`")
_HEADING_WITH_NO_SPACE = re.compile(r"(?m)^(#{2,6})(?=[^\W\d])")
_SPACED_NAME = r"""(?:[^()<>"\n]|\([^()<>"\n]*\)){1,300}?"""
_ADDRESS = re.compile(
    rf"""(!\[[^\[\]]*\]\(|\]\((?=https?://))({_SPACED_NAME})(?=( +["'].*["'])?\))"""
)


def reference_key(reference: str) -> str:
    """The same however it was wrapped, and whether or not its bars are escaped."""
    return re.sub(r"[ \t]*\n\s*", " ", reference).replace(r"\|", "|")


def tokens_of(source: str, reads_html: bool, icons: Container[str] = ()) -> list[Token]:
    """Each reference must be on one line, with a backslash before any bar inside it."""
    parts = _FENCED.split(source)
    source = "".join(part if n % 2 else _as_commonmark(part) for n, part in enumerate(parts))
    return _parser().parse(source, {"reads_html": reads_html, "icons": icons})


def line_of(source: str, icons: Container[str]) -> list[Token]:
    """The tokens of words in which no sign starts a list or a heading, and HTML is read."""
    return _parser().parseInline(source, {"reads_html": True, "icons": icons})[0].children or []


def _as_commonmark(source: str) -> str:
    source = _HEADING_WITH_NO_SPACE.sub(r"\1 ", source)
    source = MORE_THAN.sub(lambda match: match[0] if match[1] else f"{match[0]}\\", source)
    # CommonMark wants brackets round an address with a space, such as `my map.png`.
    source = _ADDRESS.sub(lambda m: f"{m[1]}<{m[2].strip()}>" if " " in m[2] else m[0], source)
    # A bar inside code does not end a table's cell.
    return _CODE.sub(lambda code: re.sub(r"(?<!\\)\|", r"\\|", code[0]), source)


@cache
def _parser() -> MarkdownIt:
    parser = TrustingParser("commonmark", {"html": False, "maxNesting": 60})
    parser.disable(["code", "reference", "html_block", "html_inline"])
    rules: list[tuple[str, RuleFuncBlockType, list[str]]] = [
        ("table", _table, ["paragraph"]),
        ("list", list_rule, ["paragraph", "blockquote"]),
        ("fence", _fence, ["paragraph", "blockquote"]),
        ("heading", _heading, ["paragraph", "blockquote"]),
        ("lheading", _underlined_heading, []),
        ("paragraph", _paragraph, []),
    ]
    for name, rule, interrupts in rules:
        parser.block.ruler.at(name, rule, {"alt": interrupts})
    parser.enable("table")
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.at("autolink", _web_address)
    extend(parser)
    return parser


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It ends at the first line with no bar. A row's extra cells join its last, and are noted."""
    if not rules_block.table(state, start, end, True):
        return False
    if not silent:
        stop = next((n for n in range(start + 2, end) if "|" not in getLine(state, n)), end)
        first = len(state.tokens)
        rules_block.table(state, start, stop, False)
        width = sum(token.type == "th_open" for token in state.tokens[first:])
        for at, token in enumerate(state.tokens[first:], first):
            if token.type == "tr_open" and token.map:
                row = getLine(state, token.map[0]).removeprefix("|").rstrip("| \t")
                cells = escapedSplit(row)
                token.meta["is_too_long"] = len(cells) > width
                if len(cells) > width:
                    # Each cell is three tokens, with its words in the middle one.
                    state.tokens[at + 3 * width - 1].content = "|".join(cells[width - 1 :]).strip()
    return True


def _fence(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only one that is closed, with no words beside it to lose: `~~~ Setup ~~~` is text."""
    opening = re.match("`{3,}|~{3,}", getLine(state, start))
    position = state.bMarks[start] + state.tShift[start]
    if opening is None or not _FENCED.match(state.src, position + opening.end() - 3):
        return False
    return rules_block.fence(state, start, end, silent)


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Not an empty one, nor "# of players"."""
    line = getLine(state, start)
    is_text = not line.strip("# ") or line.startswith("# of ")
    return not is_text and rules_block.heading(state, start, end, silent)


def _underlined_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only of one line: under a longer paragraph, dashes are a divider."""
    return rules_block.lheading(state, start, min(start + 2, end), silent)


def _paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A list ends it, however far in that list starts."""
    last, parent, first = state.lineMax, state.parentType, len(state.tokens)
    rules_block.paragraph(state, start, end, silent)
    state.parentType = "paragraph"
    inside = range(start + 1, state.line)
    stop = next((line for line in inside if list_rule(state, line, end, True)), None)
    state.parentType = parent
    if stop is not None:
        del state.tokens[first:]
        state.lineMax = stop
        rules_block.paragraph(state, start, stop, silent)
        state.lineMax = last
    return True


def _web_address(state: StateInline, silent: bool) -> bool:
    return bool(_WEB_ADDRESS.match(state.src, state.pos)) and rules_inline.autolink(state, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark's marks, but punctuation is no bar to bold, as in `**Note:**then`."""
    start = state.pos
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    marks, before = state.src[start : state.pos], state.src[start - 1 : start] or " "
    after = state.src[state.pos] if state.pos < state.posMax else " "
    for delimiter in state.delimiters[-len(marks) :]:
        if marks == "*" and before.isdigit() and after.isdigit():
            delimiter.open = delimiter.close = False
        elif marks == "**":
            delimiter.open = delimiter.close = not (before.isspace() and after.isspace())
        elif marks[0] == "*":
            delimiter.open |= after in "{[" or (is_unspaced(before) and not after.isspace())
            delimiter.close |= before in "}]).:;!?" or (is_unspaced(after) and not before.isspace())
    return True


def is_unspaced(character: str) -> bool:
    """Is it of a script that puts no space between words? Korean is as wide, but has spaces."""
    is_wide = unicodedata.east_asian_width(character) in "WF"
    return is_wide and unicodedata.category(character) != "So" and not "가" <= character <= "힣"
