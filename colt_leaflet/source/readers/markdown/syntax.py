"""The structure that GitHub sees in a file, by way of markdown-it."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from colt_leaflet.source.readers.markdown.traced import Traced
from colt_leaflet.source.shortcodes import with_emoji
from colt_leaflet.source.superscripts import shifted

# `>= 6 wins` and `>6 wins` open no quotation, unless the line above is in one.
MORE_THAN = re.compile(
    r"(?m)^([ \t]*>(?![=\d]).*\n(?:[ \t]*>.*\n?)*)|^[ \t]*(?=>(?:=(?!=)|\d+(?![\d.)])))"
)
CODE_SPAN = r"(?<!`)(?P<ticks>`++)(?:[^\n]|\n(?!\n)){1,1000}?(?<!`)(?P=ticks)(?!`)"
FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,100})\]")
_FOOTNOTE_DEFINITION = re.compile(FOOTNOTE.pattern + ":")
_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,300}+\}){0,300}+\}){0,2000}+\}"
TAG = re.compile(
    r"<(?P<end>/?)(?P<name>[A-Za-z][A-Za-z0-9-]{0,40}+)(?P<attributes>/|\s(?:"
    rf"""=\s*+(?:"[^"]{{0,2000}}+"|'[^']{{0,2000}}+'|{_BRACES})|[^<>\n]|\n(?!\n)){{0,500}}+|)>"""
)
PROSE_TAGS = ("br", "img", "b", "i", "em", "strong", "sub", "sup", "kbd", "span", "s", "u", "code")
# The words that sites have for call-outs, each with the kind of ours whose frame it takes.
ALARMS = {
    **dict.fromkeys(("note", "info", "example", "question", "abstract", "quote"), "note"),
    **dict.fromkeys(("tip", "hint", "success"), "tip"),
    "important": "important",
    **dict.fromkeys(("warning", "attention"), "warning"),
    **dict.fromkeys(("caution", "danger", "error", "failure"), "caution"),
}
_FENCE = re.compile(r"[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}|~{3,})([^`~]*)")
_LITERAL = re.compile(rf"\\[^\w\s]|{CODE_SPAN}|(?<=\]\()<[^<>\n]*>|(?<=\]: )<[^<>\n]*>")
_SHIFTED = re.compile(r"(?i)<(su[bp])>([^<>]{1,100})</\1>")


class TrustingParser(MarkdownIt):
    """Leaves addresses as typed, for its caller to check and to say what is wrong with them."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


class _FileParser(TrustingParser):
    def validateLink(self, url: str) -> bool:
        """`[W]: Wood` is a line of a legend, and defines no link."""
        return not url or bool(re.search(r"[/#:]|\.\w{2,4}$", url))


def blocks_of(text: str, reads_html: bool = False) -> list[Token]:
    """With a `definition` for each link's address, and a `footnote` for each note."""
    return _block_parser(reads_html).parse(text)


def masked(text: str, *, spans: bool = True, indented: bool = False) -> str:
    """The same text with NULs for its code and escaped signs, in which nothing is markup."""
    lines, fence = text.split("\n"), ""
    for number, line in enumerate(lines):
        mark = _FENCE.fullmatch(line)
        if fence or mark:
            lines[number] = "\0" * len(line)
        if mark and (not fence or (mark[1].startswith(fence) and not mark[2])):
            fence = "" if fence else mark[1]
    for token in (
        blocks_of(text, reads_html=True) if indented and re.search("    |\t", text) else ()
    ):
        if token.map and token.type == "code_block" and not _is_only_indented(token.content):
            lines[slice(*token.map)] = ("\0" * len(line) for line in lines[slice(*token.map)])
    text = "\n".join(lines)
    return _LITERAL.sub(lambda code: re.sub(".", "\0", code[0]), text) if spans else text


def _is_only_indented(code: str) -> bool:
    return bool(re.match(r"\s*(?:<!--|[-*+] |\d+[.)] )", code))


def attribute(tag: Traced, *names: str) -> Traced:
    """The value of the first of these that it has."""
    value = r"""(?P<value>(?<=")[^"]*|(?<=')[^']*|[^\s>]+?(?=\s|/?>|$))"""
    found = (
        re.search(rf"""(?i)(?<=[\s"']){name}\s*=\s*["']?{value}""", tag.text) for name in names
    )
    return next((tag.group(one, "value") for one in found if one and one["value"]), tag[:0])


def plain_words(markdown: str) -> str:
    """What a reader sees of one line, less its pictures."""
    words = []
    markdown = _SHIFTED.sub(lambda m: shifted(m[2], m[1].lower()), markdown)
    for token in _inline_parser().parseInline(markdown)[0].children or ():
        if token.type.endswith("break") or re.fullmatch(r"(?i)<br ?/?>", token.content):
            words.append(" ")
        elif token.type == "text":
            words.append(with_emoji(token.content))
        elif token.type != "image" and not (
            token.type == "html_inline"
            and (tag := TAG.match(token.content))
            and tag["name"].lower() in (*PROSE_TAGS, "a")
        ):
            words.append(token.content)
    return re.sub(r"[ \t\n]+", " ", "".join(words)).strip()


@cache
def _block_parser(reads_html: bool) -> MarkdownIt:
    options = {"html": reads_html, "maxNesting": 60, "inline_definitions": True}
    parser = _FileParser("commonmark", options).enable("table").disable(["inline", "text_join"])
    parser.block.ruler.before("table", "footnote", _footnote, {"alt": ["paragraph", "reference"]})
    return parser


@cache
def _inline_parser() -> MarkdownIt:
    return TrustingParser("commonmark").enable("strikethrough")


def _footnote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It runs to the end of its paragraph, and on through any that are indented."""

    def opening(line: int) -> re.Match[str] | None:
        return _FOOTNOTE_DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])

    match = opening(start)
    if match is None or state.is_code_block(start):
        return False
    if silent:
        return True
    last, others = start, state.md.block.ruler.getRules("paragraph")
    while (line := state.skipEmptyLines(last + 1)) < end and not opening(line):
        is_indented = state.sCount[line] >= state.sCount[start] + 2
        if not is_indented and (line > last + 1 or any(o(state, line, end, True) for o in others)):
            break
        last = line
    token = state.push("footnote", "", 0)
    token.info, token.map, state.line = match[1], [start, last + 1], last + 1
    return True
