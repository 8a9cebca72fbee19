"""Reads one file's text as a tree of nodes. Every scalar stays text.

The tree is built from the parser's events, not by its composer, so that nesting and alias
expansion are counted as they happen and a hostile file is refused early.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.source import limits
from colt_leaflet.source.files import UNPRINTABLE, unprintable
from colt_leaflet.source.ledger import Ledger, Note
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import (
    Items,
    Node,
    Pairs,
    Source,
    Span,
    Text,
    duplicate,
    is_blank,
    listed,
)
from colt_leaflet.source.readers.yaml import hashes, mistakes
from colt_leaflet.source.readers.yaml.lines import check_lines, without_tabs
from colt_leaflet.source.readers.yaml.spans import YamlSpan

_TAB_WIDTHS = (4, 2, 8)
_COLON = re.compile(r".?[\"']? *:")
_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|binary|merge)")
_ANCHOR = Note(
    "YAML takes a word after `&` as a label", "if it should print, put the text in quotes"
)
_LINK = re.compile(r"\[\[[^\[\],|]*(\||\]\])")


class _ReadAsSyntax(Exception):
    """Prose that happens to be valid YAML, such as `{{ gem.value }}` or `*Never*`."""

    def __init__(self, span: Span) -> None:
        self.span = span


def parse(source: Source, report: Report, budget: Budget) -> Pairs | None:
    """The file's top-level keys; nothing if its syntax is beyond mending."""
    lines = check_lines(source, report)
    if lines is None:
        return None if report.is_full else _despite_tabs(source, report, budget)
    return _read(source, lines, report, budget)


def _despite_tabs(source: Source, report: Report, budget: Budget) -> Pairs | None:
    """The tree, if the widths of tab that suit the file best all nest it in the same way."""
    readings = []
    for width in _TAB_WIDTHS:
        spaced, found, used = without_tabs(source, width), Report(), replace(budget)
        if (tree := _read(spaced, check_lines(spaced, found), found, used)) is not None:
            readings.append((sum(one.severity == "error" for one in found), tree, found, used))
    if not readings:
        return None
    fewest, tree, found, used = min(readings, key=lambda reading: reading[0])
    if any(errors == fewest and _shape(other) != _shape(tree) for errors, other, *_ in readings):
        return None
    report.extend(found)
    budget.nodes, budget.characters = used.nodes, used.characters
    return tree


def _shape(node: Node) -> object:
    if isinstance(node, Pairs):
        return {key: _shape(value) for key, value in node.items()}
    return [_shape(item) for item in node] if isinstance(node, Items) else None


def _read(source: Source, lines: list[str] | None, report: Report, budget: Budget) -> Pairs | None:
    effort = 0
    # Each mended slip means reading again from the top, so a huge file gets fewer tries.
    while lines is not None and effort < limits.NODES and not report.is_full:
        builder = _Builder(source, Budget(budget.nodes, budget.characters))
        try:
            tree = builder.build("\n".join(lines) + "\n")
        except _ReadAsSyntax as slip:
            span = slip.span
            mended = mistakes.mend(source, lines, [span.line])
            problem = mended or mistakes.needs_block(source.place(span.line, span.column), "text")
        except yaml.MarkedYAMLError as error:
            marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
            mended = mistakes.mend(source, lines, marks)
            problem = mended or mistakes.explain(source, error)
        else:
            budget.nodes, budget.characters = builder.used.nodes, builder.used.characters
            report.extend(builder.report)
            return tree
        report.extend([problem.diagnostic])
        effort += builder.used.nodes - budget.nodes + max(len(lines) // 50, 100)
        lines = lines if mended else None
    return None


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    start: Any
    span: Span
    before: Budget
    children: list[Node]
    height: int = 0


class _Builder:
    def __init__(self, source: Source, used: Budget) -> None:
        self.source, self.used, self.report = source, used, Report()
        self.anchors: dict[str, tuple[Node, Budget, int]] = {}
        self.top = YamlSpan(source, 0, 0, len(source.lines))
        self.stack = [_Open(None, self.top, used, [])]
        self.last_line = 0
        self.ledger, self.unrepeated = Ledger(), dict[str, Span]()

    def build(self, text: str) -> Pairs:
        for event in yaml.parse(text, mistakes.LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._open(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close()
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        for name, span in self.unrepeated.items():
            self.ledger.note(_ANCHOR, span.place, f"&{name}")
        self.ledger.close(self.report)
        documents = [node for node in self.stack[0].children if not is_blank(node)]
        if len(documents) > 1:
            hint = "delete the `---` above it: a file holds one set of keys"
            raise Problem(documents[1].place, "syntax", "a second document starts here", hint)
        if documents and not isinstance(documents[0], Pairs):
            hint = "start with a line such as `title: My game`"
            raise Problem(documents[0].place, "syntax", "this file has no keys", hint)
        return next((node for node in documents if isinstance(node, Pairs)), Pairs(self.top))

    def _span(self, event: Any, style: str = "") -> Span:
        end = event.end_mark
        last = end.line - 1 if end.column == 0 and end.line > event.start_mark.line else end.line
        return YamlSpan(self.source, event.start_mark.line, event.start_mark.column, last, style)

    def _key(self) -> Text | None:
        """The key whose value is being read."""
        parent = self.stack[-1]
        if isinstance(parent.start, yaml.MappingStartEvent) and len(parent.children) % 2:
            return key if isinstance(key := parent.children[-1], Text) else None
        return None

    def _add(self, node: Node, anchor: str | None, size: Budget, height: int) -> None:
        if anchor:
            self.anchors[anchor] = (node, size, height)
        parent = self.stack[-1]
        parent.children.append(node)
        parent.height = max(parent.height, height)

    def _spend(self, span: Span, size: Budget, height: int) -> None:
        self.used.nodes += size.nodes
        self.used.characters += size.characters
        for used, limit, what in (
            (self.used.nodes, limits.NODES, "keys and values, counting each use of an alias"),
            (self.used.characters, limits.GAME_CHARACTERS, "characters, counting aliases"),
            (len(self.stack) - 1 + height, limits.NESTING, "levels of nesting"),
        ):
            if used > limit:
                place = self.source.place(span.line, span.column)
                raise limits.exceeded(place, what, limit, "make the game smaller or flatter")

    def _scalar(self, event: Any) -> None:
        span, size = self._span(event, event.style or ""), Budget(1, len(event.value))
        if event.tag and not _TAG.fullmatch(event.tag):
            raise _ReadAsSyntax(span)
        self._spend(span, size, 0)
        text = Text(hashes.restored(event.value).strip("\n"), span)
        if event.style == '"' and (match := UNPRINTABLE.search(text)):
            raise unprintable(text.place, match[0])
        if not event.style and (key := self._key()):
            is_cut = hashes.check_comment(
                key, text, event.end_mark.column, self.report, self.ledger
            )
            text.is_explained = is_cut and not text
        if event.anchor and not event.style:
            self.unrepeated[event.anchor] = span
        self.last_line = span.last_line
        self._add(text, event.anchor, size, 0)

    def _alias(self, event: Any) -> None:
        span = self._span(event)
        if event.anchor not in self.anchors:
            if self.source.lines[span.line][event.end_mark.column :].strip():
                raise _ReadAsSyntax(span)
            place = self.source.place(span.line, span.column)
            hint = f"mark an earlier value with `&{event.anchor}`, or put this text in quotes"
            raise Problem(place, "syntax", f"`*{event.anchor}` repeats nothing above it", hint)
        self.unrepeated.pop(event.anchor, None)
        node, size, height = self.anchors[event.anchor]
        self._spend(span, size, height)
        self._add(node, None, size, height)

    def _open(self, event: Any) -> None:
        span, key = self._span(event), self._key()
        if event.flow_style:
            typed = self.source.lines[span.line][span.column : span.column + 200]
            if typed.startswith("{{") or (key and key.lower() != "pages" and _LINK.match(typed)):
                raise _ReadAsSyntax(span)
        before = Budget(self.used.nodes, self.used.characters)
        self._spend(span, Budget(1, 0), 1)
        self.stack.append(_Open(event, span, before, []))

    def _close(self) -> None:
        done = self.stack.pop()
        span = YamlSpan(self.source, done.span.line, done.span.column, self.last_line)
        is_mapping = isinstance(done.start, yaml.MappingStartEvent)
        node = (self._table if is_mapping else self._items)(span, done)
        size = Budget(
            self.used.nodes - done.before.nodes, self.used.characters - done.before.characters
        )
        self._add(node, done.start.anchor, size, done.height + 1)

    def _items(self, span: Span, done: _Open) -> Items:
        items = Items(span)
        for item in done.children:
            if done.start.flow_style and items and _is_split_number(items[-1], item):
                items[-1] = self._rejoin(items[-1], item)
            else:
                items.append(item)
        return items

    def _table(self, span: Span, done: _Open) -> Pairs:
        table, merged = Pairs(span), []
        for key, value in zip(done.children[::2], done.children[1::2], strict=True):
            if not isinstance(key, Text):
                raise _ReadAsSyntax(key.span)
            if key == "<<":
                merged += listed(value)
            elif done.start.flow_style and table and is_blank(value) and _lacks_colon(key):
                last = next(reversed(table))
                table.put(last, self._rejoin(table[last], key))
            elif first := table.key(key):
                self.report.extend([duplicate(key, first).diagnostic])
            else:
                table.put(key, value)
        for other in merged:
            if not isinstance(other, Pairs):
                message = "`<<` copies keys, and this has none"
                raise Problem(other.place, "syntax", message, "write `<<: *name` of a mapping")
            for key, value in other.items():
                if table.key(key) is None:
                    table.put(key, value)
        return table

    def _rejoin(self, first: Node, rest: Node) -> Node:
        hint = "write one key or item per line, with no brackets round them"
        message = f"the comma before `{rest}` split this value in two"
        self.report.error(first.place, "comma-split", message, hint)
        return first.rewritten(f"{first},{rest}") if isinstance(first, Text) else first


def _lacks_colon(key: Text) -> bool:
    line = key.span.source.lines[key.span.line]
    return not _COLON.match(line, key.span.column + len(key))


def _is_split_number(first: Node, rest: Node) -> bool:
    """`[$1,000]` is one amount, but `[100,250]` is two numbers."""
    return (
        isinstance(first, Text)
        and isinstance(rest, Text)
        and rest.span.column == first.span.column + len(first) + 1
        and re.fullmatch(r"[$£€¥][\d,]+,\d{3}|[\d,]+,0\d\d", f"{first},{rest}") is not None
    )
