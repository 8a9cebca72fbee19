"""Markdown's tokens in, the document's blocks and inlines out, with each mistake at its place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, islice
from typing import cast
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.document.blocks import (
    Alignment,
    Block,
    Blocks,
    Divider,
    FixedLines,
    Item,
    ItemList,
    Paragraph,
    Quotation,
    Subheading,
    Table,
)
from colt_leaflet.document.inlines import (
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    Style,
    Styled,
    WebLink,
)
from colt_leaflet.document.markdown.dialect import is_unspaced, tokens_of
from colt_leaflet.document.markdown.signs import lost_signs
from colt_leaflet.document.wording import words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.model.checks import is_web_address
from colt_leaflet.model.references import REFERENCE, Reference
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text

_MOST_SIGNS = 20  # warnings in one list


class TreeBuilder:
    """For one text. `values` has what each of its references stands for."""

    def __init__(
        self,
        text: Text,
        values: Mapping[Reference, Inline],
        picture: Callable[[str, Place], Picture],
        language: Language,
        report: Report,
    ) -> None:
        self.text, self.picture, self.language, self.report = text, picture, language, report
        self.values = {_key(text[slice(*found.whole)]): value for found, value in values.items()}
        # With every reference on one line and its bars escaped, as `tokens_of` wants.
        self.source = REFERENCE.sub(lambda m: _key(m[0]).replace("|", r"\|"), text)
        masked = REFERENCE.sub(lambda m: " " * len(m[0]), text)
        self.line_starts = [0, *(end.end() for end in re.finditer("\n", masked))]

    def build(self) -> Blocks:
        tokens = tokens_of(self.source)
        nesting = 0
        for token in tokens:
            if token.type.startswith(("list", "blockquote")):
                nesting += token.nesting
            if nesting > limits.LIST_LEVELS:
                what = "levels of list or quotation"
                raise limits.exceeded(self.text.place, what, limits.LIST_LEVELS, "flatten it")
            # Inlines are read from their flat tokens, which may nest too deeply to recurse over.
            token.meta["inlines"], token.children = token.children, None
        return self._blocks(SyntaxTreeNode(tokens))

    def _blocks(self, parent: SyntaxTreeNode) -> Blocks:
        return tuple(map(self._block, parent.children))

    def _block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "paragraph":
                return Paragraph(self._content(node))
            case "heading":
                return Subheading(self._content(node))
            case "list":
                self._warn_of_signs(node)
                contents = map(self._blocks, node.children)
                return ItemList(tuple(map(Item, _markers(node.children), contents)))
            case "blockquote":
                self._warn_of_signs(node)
                return Quotation(self._blocks(node))
            case "table":
                return self._table(node)
            case "fence":
                filled = words_of(tuple(self._literal(node.content)), self.language)
                return FixedLines(filled.strip("\n").expandtabs(4))
        return Divider()

    def _table(self, node: SyntaxTreeNode) -> Table:
        heading, *rows = (row for group in node.children for row in group.children)
        for row in rows:
            if row.meta["cells"] > len(heading.children):
                message = "this row has more cells than the table's heading"
                hint = "add a column to the heading, or write `\\|` for a bar inside a cell"
                raise Problem(self._place_in_line(row, r"\S.*"), "bad-table", message, hint)
        head, *body = (tuple(self._content(c, True) for c in r.children) for r in (heading, *rows))
        sides = (str(cell.attrs.get("style", "")).partition(":")[2] for cell in heading.children)
        return Table(head, tuple(body), tuple(cast(Alignment, side) for side in sides))

    def _content(self, node: SyntaxTreeNode, in_cell: bool = False) -> Inlines:
        return self._inlines(node.children[0].meta["inlines"] or [], in_cell)

    def _inlines(self, tokens: Sequence[Token], in_cell: bool) -> Inlines:
        stack: list[tuple[Token | None, list[Inline]]] = [(None, [])]
        for number, token in enumerate(tokens):
            if token.nesting > 0:
                stack.append((token, []))
            elif token.nesting < 0:
                opening, content = stack.pop()
                assert opening
                is_repeat = any(outer and outer.tag == opening.tag for outer, _ in stack)
                stack[-1][1].extend(content if is_repeat else [self._wrapped(opening, content)])
            elif token.type == "softbreak":
                stack[-1][1].append("" if _joins_up(tokens, number) else " ")
            else:
                with self.report.catching():
                    stack[-1][1].extend(self._leaf(token, in_cell))
        return _merged(stack[0][1])

    def _wrapped(self, opening: Token, content: list[Inline]) -> Inline:
        if opening.tag != "a":
            return Styled(cast(Style, opening.tag), _merged(content))
        url = str(opening.attrs["href"])
        if not is_web_address(url) and not url.startswith("mailto:"):
            message = f"`{url[:60]}` is not a web address"
            hint = "start it with https://; to link to an entry, write `[[its-id]]`"
            self.report.error(self._place_of(url), "bad-link", message, hint)
        return WebLink(url, _merged(content) or (url,))

    def _leaf(self, token: Token, in_cell: bool) -> Iterator[Inline]:
        match token.type:
            case "reference":
                yield self.values.get(_key(token.content), token.content)
            case "code_inline":
                yield Styled(
                    "code", _merged(list(self._literal(token.content.replace(r"\|", "|"))))
                )
            case "image":
                name = str(token.attrs["src"])
                alt = words_of(self._inlines(token.children or [], in_cell), self.language)
                yield Illustration(self.picture(unquote(name), self._place_of(name)), alt or name)
            case "hardbreak":
                yield LineBreak()
            case "cell_break" if in_cell:
                yield LineBreak()
            case _:
                yield token.content

    def _literal(self, typed: str) -> Iterator[Inline]:
        """In code, references are filled in, and nothing else is markup."""
        for number, part in enumerate(re.split(rf"((?<!\\)(?:{REFERENCE.pattern}))", typed)):
            if number % 2:
                yield self.values.get(_key(part), part)
            else:
                yield re.sub(r"\\(\{\{|\[\[)", r"\1", part)

    def _warn_of_signs(self, node: SyntaxTreeNode) -> None:
        for found in islice(lost_signs(node), _MOST_SIGNS):
            sign, kind = found.markup, "quotation" if node.type == "blockquote" else "bullet"
            message = f"this `{sign}` starts a {kind}, so it is not printed"
            hint = f"if it belongs to the number, write `\\{sign}`; or add `allow: sign-or-bullet`"
            if kind == "bullet":
                hint = f"if it is the number's sign, close up the space, as in `- {sign}2 points`"
                hint += "; if it is a bullet, write `*`"
            place = self._place_in_line(found, rf"\{sign}(?=\s*[^-+>\s])")
            self.report.warning(place, "sign-or-bullet", message, hint)

    def _place_in_line(self, node: SyntaxTreeNode, pattern: str) -> Place:
        match = re.compile(pattern).search(self.text, self.line_starts[(node.map or [0])[0]])
        return self.text.place_of(*match.span()) if match else self.text.place

    def _place_of(self, part: str) -> Place:
        start = self.text.find(part)
        return self.text.place_of(start, start + len(part)) if start >= 0 else self.text.place


def _key(reference: str) -> str:
    """The same however it was wrapped, and whether or not its bars are escaped."""
    return re.sub(r"[ \t]*\n\s*", " ", reference).replace(r"\|", "|")


def _markers(items: Sequence[SyntaxTreeNode]) -> list[str]:
    """As typed, except that one number repeated all the way down counts up from there."""
    counts = [item.info for item in items]
    if not counts[0].isdigit():
        return [item.markup if item.info else "" for item in items]
    if len(counts) > 1 and len(set(counts)) == 1:
        counts = [str(number) for number in islice(count(int(counts[0])), len(counts))]
    return [f"{number}." for number in counts]


def _joins_up(tokens: Sequence[Token], line_end: int) -> bool:
    """Is the line wrapped between two characters that take no space between them?"""
    before = "".join(token.content for token in tokens[max(line_end - 4, 0) : line_end])[-1:]
    after = "".join(token.content for token in tokens[line_end + 1 : line_end + 5])[:1]
    return bool(before and after) and is_unspaced(before) and is_unspaced(after)


def _merged(inlines: Sequence[Inline]) -> Inlines:
    merged: list[Inline] = []
    for inline in filter(None, inlines):
        if isinstance(inline, str) and merged and isinstance(merged[-1], str):
            merged[-1] += inline
        else:
            merged.append(inline)
    return tuple(merged)
