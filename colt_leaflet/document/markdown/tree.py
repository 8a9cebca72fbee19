"""Builds the document's blocks from Markdown's tokens, with each mistake at its place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import cast

from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.diagnostics.report import MOST_ALIKE
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.document.blocks import (
    Block,
    Blocks,
    Callout,
    CalloutKind,
    Divider,
    FixedLines,
    Footnote,
    Footnotes,
    Item,
    ItemList,
    Paragraph,
    Quotation,
    Subheading,
    Table,
)
from colt_leaflet.document.inlines import Alignment, Inline, Inlines
from colt_leaflet.document.markdown.dialect import reference_key, tokens_of
from colt_leaflet.document.markdown.displays import displayed
from colt_leaflet.document.markdown.lines import LineBuilder
from colt_leaflet.document.markdown.lists import doubtful_signs, markers
from colt_leaflet.document.markdown.pins import PinReader
from colt_leaflet.document.wording import words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.model.references import REFERENCE, Reference
from colt_leaflet.model.schema import Entry
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text, title_from
from colt_leaflet.source.readers.markdown.syntax import ALARMS
from colt_leaflet.source.readers.mermaid import NOT_DRAWN, charts_in


class _Numbering:
    """Numbers a text's footnotes as their marks are met. All a game's texts share `numbers`."""

    def __init__(self, root: SyntaxTreeNode, numbers: Iterator[int]) -> None:
        self._numbers = numbers
        self._definitions = [node for node in root.walk() if node.type == "footnote"]
        self._by_label = {node.info.casefold(): node for node in reversed(self._definitions)}
        self._marked: dict[SyntaxTreeNode, int] = {}

    def mark(self, label: str) -> int | None:
        """None, if the text has no such note."""
        node = self._by_label.get(label.casefold())
        if node is not None and node not in self._marked:
            self._marked[node] = next(self._numbers)
        return None if node is None else self._marked[node]

    def notes(self, read: Callable[[SyntaxTreeNode], Blocks]) -> Iterator[Footnote]:
        """Reading a note may mark another. Those that nothing marks keep their typed labels."""
        unread = dict.fromkeys(self._definitions)
        while unread:
            node = next(filter(unread.__contains__, self._marked), None) or next(iter(unread))
            del unread[node]
            content = read(node)
            number = self._marked.get(node)
            yield Footnote(str(number or f"[^{node.info}]:"), content)


class TreeBuilder:
    """For one text. `values` has what each of its references stands for, and `icons` is
    `Game.icon_words`."""

    def __init__(
        self,
        text: Text,
        values: Mapping[Reference, Inline],
        icons: Mapping[str, Entry],
        picture: Callable[[str, Place], Picture],
        footnote_numbers: Iterator[int],
        language: Language,
        report: Report,
        adds_pins: bool = False,
    ) -> None:
        self.text, self.language, self.report = text, language, report
        self.root = _parsed(text, icons)
        self.footnotes = _Numbering(self.root, footnote_numbers)
        keyed = {reference_key(text[slice(*found.whole)]): value for found, value in values.items()}
        self.lines = LineBuilder(text, keyed, icons, picture, self.footnotes.mark, language, report)
        self.pins = PinReader(self._place_in_line, adds_pins, report)
        masked = REFERENCE.sub(lambda m: " " * len(m[0]), text)
        self.line_starts = [0, *(end.end() for end in re.finditer("\n", masked))]

    def build(self) -> Blocks:
        nodes = self.root.children
        blocks = self._blocks([node for node in nodes if not _is_comment(node)] or nodes)
        notes = tuple(self.footnotes.notes(self._inside))
        return (*blocks, Footnotes(notes)) if notes else blocks

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> Blocks:
        blocks: list[Block] = []
        for node in nodes:
            if node.type == "paragraph":
                begins_item = node is nodes[0] and node.parent and node.parent.type == "item"
                blocks += displayed(self._content(node, "item" if begins_item else ""))
            elif node.type == "list":
                self._warn_of_signs(node)
                items = map(Item, markers(node), map(self._inside, node.children))
                blocks = self.pins.tied(blocks, ItemList(tuple(items)), node)
            elif node.type == "fence" and node.info.strip().lower() == "mermaid":
                blocks += self._chart(node)
            elif node.type != "footnote":
                blocks.append(self._block(node))
        return tuple(blocks)

    def _inside(self, node: SyntaxTreeNode) -> Blocks:
        """Of an item or a footnote, whose marker needs a line to stand on."""
        return self._blocks(node.children) or (Paragraph(()),)

    def _block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "heading":
                return Subheading(self._content(node))
            case "blockquote" if node.children and node.children[0].type == "callout":
                return self._callout(*node.children)
            case "blockquote":
                self._warn_of_signs(node)
                return Quotation(self._blocks(node.children))
            case "table":
                return self._table(node)
            case "fence":
                filled = words_of(self.lines.literal(node.content), self.language)
                return FixedLines(filled.strip("\n").expandtabs(4))
        return Divider()

    def _chart(self, node: SyntaxTreeNode) -> Blocks:
        written = charts_in(self.text).get(self.line_starts[(node.map or [0])[0]])
        if written is None:
            place = self._place_in_line(node, "(?i)mermaid")
            self.report.warning(place, "unknown-markup", *NOT_DRAWN)
            return (self._block(node),)
        from colt_leaflet.document.markdown.charts import chart_blocks

        return chart_blocks(written, self.lines)

    def _callout(self, opening: SyntaxTreeNode, *rest: SyntaxTreeNode) -> Callout:
        """One of a kind that is not ours keeps its own word."""
        kind, title = cast(CalloutKind, ALARMS.get(opening.info, "note")), self._content(opening)
        word = self.language.say(kind) if kind == opening.info else title_from(opening.info)
        content = self._blocks(rest)
        if not title or not content:  # words on its only line are its text
            return Callout(kind, (word,), content or displayed(title))
        before, after = self.language.around("pair", "value", key=word)
        return Callout(kind, tuple(filter(None, (before, *title, after))), content)

    def _table(self, node: SyntaxTreeNode) -> Table:
        heading, *rows = (row for group in node.children for row in group.children)
        for row in islice((row for row in rows if row.meta["is_too_long"]), MOST_ALIKE):
            place = self._place_in_line(row, r"\S.*")
            message = "this row has more cells than the table's heading"
            hint = "add a column to the heading, or write `\\|` for a bar inside a cell"
            if not self.text.span.reads_html:
                raise Problem(place, "bad-table", message, hint)
            message += ", so the rest join its last"
            self.report.warning(place, "bad-table", message, hint)
        head, *body = (
            tuple(self._content(cell, "cell") for cell in row.children) for row in (heading, *rows)
        )
        sides = (str(cell.attrs.get("style", "")).partition(":")[2] for cell in heading.children)
        return Table(head, tuple(body), tuple(cast(Alignment, side) for side in sides))

    def _content(self, node: SyntaxTreeNode, within: str = "") -> Inlines:
        tokens = self.pins.without_pins(node, node.children[0].meta["inlines"] or [])
        return self.lines.inlines(tokens, within)

    def _warn_of_signs(self, node: SyntaxTreeNode) -> None:
        for found in islice(doubtful_signs(node), MOST_ALIKE):
            message = "this `>` starts a quotation, so it is not printed"
            hint = "if it belongs to the number, write `\\>`; or add `allow: sign-or-bullet`"
            if found.markup == "-":
                message = "this `-` may be a minus sign or a bullet, so it prints as a dash"
                hint = (
                    "for a sign, close up the space, as in `- -2 points`; for a bullet, write `*`"
                )
            place = self._place_in_line(found, rf"\{found.markup}(?=\s*[^-+>\s])")
            self.report.warning(place, "sign-or-bullet", message, hint)

    def _place_in_line(self, node: SyntaxTreeNode, pattern: str) -> Place:
        match = re.compile(pattern).search(self.text, self.line_starts[(node.map or [0])[0]])
        return self.text.place_of(*match.span()) if match else self.text.place


def _parsed(text: Text, icons: Mapping[str, Entry]) -> SyntaxTreeNode:
    # With every reference on one line and its bars escaped, as `tokens_of` wants.
    source = REFERENCE.sub(lambda m: reference_key(m[0]).replace("|", r"\|"), text)
    tokens, nesting = tokens_of(source, text.span.reads_html, icons), 0
    for token in tokens:
        if token.type.startswith(("list", "blockquote", "footnote")):
            nesting += token.nesting
        if nesting > limits.LIST_LEVELS:
            what = "levels of list or quotation"
            raise limits.exceeded(text.place, what, limits.LIST_LEVELS, "flatten it")
        # Inlines are read from their flat tokens, which may nest too deeply to recurse over.
        token.meta["inlines"], token.children = token.children, None
    return SyntaxTreeNode(tokens)


def _is_comment(node: SyntaxTreeNode) -> bool:
    typed = node.children[0].content if node.type == "paragraph" else ""
    return typed.startswith("<!--") and typed.find("-->") == len(typed) - 3
