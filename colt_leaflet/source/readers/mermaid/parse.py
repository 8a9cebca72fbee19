"""Reads Mermaid's flow charts. What only styles one is passed over."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple, cast

from colt_leaflet.source import limits
from colt_leaflet.source.readers.mermaid.flowchart import (
    Edge,
    Flowchart,
    Node,
    Remark,
    Shape,
    Stretch,
    Stroke,
    Tip,
)

_FENCE = re.compile(
    r"(?ims)^(?P<margin>[ \t>]*+)(?:(?:[-*+]|\w{1,9}[.)]) +)?(?P<marks>`{3,}+|~{3,}+) *(?P<kind>"
    r"[\w-]*+)\n(?P<body>.*?)(?:^[ \t>]*+(?P=marks)[`~]* *$|\Z)"
)
_NOTHING = r"(?:[\s;]|%%\{(?:(?!\}%%)[^\0]){0,2000}+\}%%|%%.*)*+"
_BLANK = re.compile(_NOTHING)
_HEADER = re.compile(
    rf"\s*+(?:---[ \t]*\n(?P<front>(?:(?![ \t]*---).*\n)*+)[ \t]*---)?{_NOTHING}"
    r"(?:flowchart(?:-elk|-v2)?|graph)(?![\w-])(?:[ \t]+(?P<way>T[BD]\b|B[TR]\b|LR\b|RL\b|[<>^]))?"
)
_TITLE = re.compile(r"""(?m)^[ \t]*title:[ \t]*(["']?)(?P<words>.+?)\1[ \t]*$""")
_END = r"[ \t]*+(?=[;\n]|%%|\Z)"
_STYLING = re.compile(
    r"(?:style|classDef|class|linkStyle)[ \t]+(?![-=.~&\[({])[^\n;]*(?:;[ \t]*[\w-]+:[^\n;]*)*"
    rf"|direction[ \t]+\w\w{_END}"
)
_FOR_A_SITE = re.compile(
    r'click[ \t]+\w(?:"[^"\n]*"|[^\n;])*|acc(?:Title|Descr)[ \t]*(?::.*|\{[^{}]*\})'
)
_ID = r"(?:[^\s\[\](){}<>|;&:@\"=~,%\\-]|-(?![->.])|:(?=\w))++"
_NAME = re.compile(rf"[ \t]*+({_ID})")
_CLASS = re.compile(r":::\w+(?:-\w+)*")
_SUBGRAPH = re.compile(
    rf"""subgraph(?![^\s;])[ \t]*+(?:(?P<id>[^\n;\["]*?)[ \t]*+\[[ \t]*+(?=.*\]))?"""
    rf"""(?:"`?(?P<quoted>[^"]*?)`?"|(?P<bare>[^\n;"]*?))(?(id)[ \t]*\])(?::::[\w-]+)?{_END}"""
)
_DATA = re.compile(r'@\{(?:"[^"]*+"|[^"{}])*+\}')
_SETTING = re.compile(r"""(\w+)\s*:\s*(?:"`?([^"]*?)`?"|'([^']*)'|([^,\n}]*[^,\s}]))""")
_REFERENCE = r"\{\{[^{}\n]{0,300}+\}\}|\[\[[^\[\]\n]{0,300}+\]\]"
_SHAFT = r"--+[-xo>]|==+[=xo>]|-?\.+-[xo>]?|~~~+"
_QUOTED = r'"`?(?P<quoted>[^"]{0,2000}?)`?"'
_LINK = re.compile(rf"\s*+(?:\w+@)?(?P<link>(?P<tail>[<xo])?(?P<shaft>{_SHAFT}))")
_PIPED = re.compile(
    rf"[ \t]*+\|[ \t]*+(?:{_QUOTED}[ \t]*|(?P<bare>(?:{_REFERENCE}|[^|\n]){{0,2000}}+))\|"
)
_WORDED_LINK = re.compile(
    r"\s*+(?:\w+@)?(?P<link>(?P<tail>[<xo])?(?:(?P<solid>--)|(?P<thick>==)|-\.)[ \t]*+"
    rf"(?:{_QUOTED}[ \t]*|(?P<bare>(?:(?!-->).){{1,500}}?))"
    r"(?P<shaft>(?(solid)--+[-xo>]|(?(thick)==+[=xo>]|-?\.+-[xo>]?))))"
)
_ROUND = ("stadium", "pill", "terminal", "circle", "circ", "sm-circ", "small-circle", "start")
_STOPS = ("dbl-circ", "double-circle", "fr-circ", "framed-circle", "stop")
_NAMED_SHAPES: dict[str, Shape] = {
    **dict.fromkeys(("diam", "diamond", "decision", "question"), "question"),
    **dict.fromkeys((*_ROUND, *_STOPS), "end"),
}
_MOST_SLIPS = 20


def _bracketed(opening: str, closing: str, pair: str) -> re.Pattern[str]:
    """Brackets of its own `pair` may stand in the words, if they are closed."""
    left, right = map(re.escape, pair)
    plain = f"[^{left}{right}]"
    inner = f"{left}(?:{plain}|{left}{plain}*+{right})*+{right}"
    words = rf"\s*+(?:{_QUOTED}\s*|(?P<bare>(?>{inner}|{plain}){{0,2000}}?))"
    # A Markdown file's reader has put a backslash before any double bracket.
    return re.compile(rf"[ \t]*+\\?{opening}{words}{closing}")


# A third bracket opens a reference in the words, as in `A[[[gem]] moves]`.
_SHAPES = [
    (_bracketed(r"\(\(\(", r"\)\)\)", "()"), "end"),
    (_bracketed(r"\(\(", r"\)\)", "()"), "end"),
    (_bracketed(r"\(\[", r"\]\)", "[]"), "end"),
    (_bracketed(r"\(", r"\)", "()"), "step"),
    (_bracketed(r"\[\[(?!\[[^\[])", r"\]\]", "[]"), "step"),
    (_bracketed(r"\[\(", r"\)\]", "()"), "step"),
    (_bracketed(r"\[[/\\](?![\[{])", r"[/\\]\]", "[]"), "step"),
    (_bracketed(r"[\[>]", r"\]", "[]"), "step"),
    (_bracketed(r"\{\{(?!\{[^{])", r"\}\}", "{}"), "hexagon"),
    (_bracketed(r"\{", r"\}", "{}"), "question"),
]


@lru_cache(maxsize=64)
def fenced_charts(text: str) -> dict[int, Flowchart]:
    found = {}
    for fence in _FENCE.finditer(text):
        start, end = fence.span("body")
        if fence["kind"].lower() != "mermaid" or end == fence.end():
            continue
        body = fence["body"][: limits.TEXT_CHARACTERS]  # a longer text is refused anyway
        if ">" in fence["margin"]:
            body = re.sub(r"(?m)^[ \t>]+", lambda margin: " " * len(margin[0]), body)
        if header := _HEADER.match(" " * start + body, start):
            found[fence.start()] = _Reader(header).chart()
    return found


class _Unread(Exception):
    """With its message and hint."""


class _Group(NamedTuple):
    name: str
    title: Stretch
    at: Stretch
    outer: tuple["_Group", ...]


class _Reader:
    def __init__(self, header: re.Match[str]) -> None:
        self._header, self._text, self._at = header, header.string, header.end()
        self._nodes: dict[str, Node] = {}
        self._edges: list[Edge] = []
        self._labels: list[Stretch] = []
        self._remarks: list[Remark] = []
        self._groups: list[_Group] = []
        self._open: list[tuple[_Group, list[str]]] = []  # each with the nodes named in it
        self._homes: dict[str, _Group] = {}

    def chart(self) -> Flowchart:
        header, text = self._header, self._text
        title = _TITLE.search(text, *header.span("front")) if header["front"] else None
        words = title and self._label(title, "words")
        while self._take(_BLANK) and self._at < len(text) and self._has_room():
            start = self._at
            try:
                self._statement()
            except _Unread as slip:
                at = self._rest_of_line(self._at) or self._rest_of_line(start)
                self._remarks.append(Remark("unread", at or (start, start + 1), *slip.args))
                self._at = max(text.find("\n", self._at), start + 1)
        if self._has_room():
            for group, _ in self._open:
                message, hint = "this `subgraph` is left open", "close it with a line `end`"
                self._remarks.append(Remark("unread", group.at, message, hint))
            self._join_groups()
        whole, is_across = (header.start(), len(text)), header["way"] in ("LR", "RL", "<", ">")
        parts = self._nodes, self._edges, self._labels, self._remarks
        return Flowchart(whole, is_across, words, *parts)

    def _has_room(self) -> bool:
        """For another statement. If not, a remark has said why."""
        kinds = [remark.kind for remark in self._remarks]
        return not {"boxes", "arrows"} & set(kinds) and kinds.count("unread") < _MOST_SLIPS

    def _take(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        if match := re.compile(pattern).match(self._text, self._at):
            self._at = match.end()
        return match

    def _rest_of_line(self, at: int) -> Stretch | None:
        match = re.compile(r"[ \t]*(\S.*)").match(self._text, at)
        return match and match.span(1)

    def _label(self, match: re.Match[str], *names: str | int) -> Stretch | None:
        """The first of these groups that it has."""
        for name in names or ("quoted", "bare"):
            if match[name] is not None:
                self._labels.append(match.span(name))
                return match.span(name)
        return None

    def _statement(self) -> None:
        if found := self._take(_FOR_A_SITE):
            self._remarks.append(Remark("left-out", found.span()))
        elif found := self._take(_SUBGRAPH):
            title = self._label(found)
            assert title
            name = (found["id"] or self._text[slice(*title)]).strip()
            group = _Group(name, title, found.span(), tuple(one for one, _ in self._open))
            self._groups.append(group)
            self._open.append((group, []))
            if len(self._groups) > limits.CHART_BOXES:
                self._remarks.append(Remark("boxes", group.at))
        elif self._open and self._take(f"end{_END}"):
            group, names = self._open.pop()
            self._homes = dict.fromkeys(names, group) | self._homes
        elif re.compile(f"end{_END}").match(self._text, self._at):
            raise _Unread("this `end` closes no `subgraph`", "take it out; for a box, write `End`")
        elif not self._take(_STYLING) and not self._is_about_an_arrow():
            self._chain()

    def _is_about_an_arrow(self) -> bool:
        """As `e1@{ animate: true }` is."""
        return bool(self._take(r"\w+@\{\s*(?:animat(?:e|ion)|curve)\s*:[^{}]*\}"))

    def _chain(self) -> None:
        sources = self._ends()
        while link := self._take(_LINK) or self._take(_WORDED_LINK):
            worded = link if link.re is _WORDED_LINK else self._take(_PIPED)
            words = worded and self._label(worded)
            shaft, tail = link["shaft"], (link["tail"] or "").replace("<", ">")
            stroke = Stroke(
                "thick" if "=" in shaft else "solid" if "--" in shaft else "dotted",
                cast(Tip, shaft[-1].strip("-=~")),
                cast(Tip, tail),
            )
            self._take(rf"\s+(?={_ID}[ \t]*[\[({{;\n])(?!end\b)")  # it may be on the next line
            targets = self._ends()
            if "~" not in shaft or words:  # an unseen link only steers Mermaid's own layout
                self._add(Edge(link.span("link"), "", "", stroke, words), sources, targets)
            sources = targets
        if not self._take(_END):
            if re.compile(r"[ \t]*[\[({]").match(self._text, self._at):
                hint = 'close it; or put words that hold a bracket in quotes, as in `A["a ] b"]`'
                raise _Unread("this bracket is not closed as it should be", hint)
            hint = "write a box as `A[Its words]`, and an arrow as `A --> B` or `A -->|Yes| B`"
            raise _Unread("this cannot be read as part of a flow chart", hint)

    def _add(self, edge: Edge, sources: list[str], targets: list[str]) -> None:
        if len(self._edges) + len(sources) * len(targets) > limits.CHART_ARROWS:
            self._remarks.append(Remark("arrows", edge.at))
        else:
            self._edges += (edge._replace(source=a, target=b) for a, b in product(sources, targets))

    def _ends(self) -> list[str]:
        names = [self._node()]
        while self._take(r"[ \t]*&"):
            names.append(self._node())
        return names

    def _node(self) -> str:
        found = self._take(_NAME)
        if found is None:
            hint = "give it a short id and then its words, as in `B[It builds]`"
            raise _Unread("a box is missing here", hint)
        name, at = found[1], found.span(1)
        old = node = self._nodes.get(name) or Node(at)
        self._take(_CLASS)
        if self._text[self._at : self._at + 2].strip()[:1] in tuple("[({>\\"):
            for pattern, shape in _SHAPES:
                if match := self._take(pattern):
                    node = Node(at, self._label(match), cast(Shape, shape))
                    break
        if data := self._take(_DATA):
            node = self._with_settings(node, data)
        self._take(_CLASS)
        said = [self._text[slice(*one.words)].split() for one in (old, node) if one.words]
        if said[1:] and said[0] != said[1]:
            self._remarks.append(Remark("reworded", old.at))
        self._nodes[name] = node
        if len(self._nodes) == limits.CHART_BOXES + 1:
            self._remarks.append(Remark("boxes", at))
        if self._open:
            self._open[-1][1].append(name)
        return name

    def _with_settings(self, node: Node, data: re.Match[str]) -> Node:
        for setting in _SETTING.finditer(self._text, *data.span()):
            if setting[1] == "label":
                node = node._replace(words=self._label(setting, 2, 3, 4))
            elif setting[1] == "shape":
                name = setting[2] or setting[3] or setting[4]
                node = node._replace(shape=_NAMED_SHAPES.get(name, "step"))
            elif setting[1] in ("img", "icon"):
                self._remarks.append(Remark("left-out", setting.span()))
        return node

    def _join_groups(self) -> None:
        """An arrow to a group goes to where its boxes start, and one from it leaves where they end.

        A group with no boxes is a box.
        """
        names = {group.name for group in self._groups}
        homes = {n: (*g.outer, g) for n, g in self._homes.items() if n not in names}
        members: dict[str, list[str]] = {}
        for group in reversed(self._groups):
            inside = [n for n in self._nodes if group in homes.get(n, ())]
            if inside:
                members.setdefault(group.name, []).extend(inside)
                self._nodes.pop(group.name, None)
            elif group.name not in members:
                self._nodes[group.name], homes[group.name] = (
                    Node(group.at, group.title),
                    group.outer,
                )
        for name in self._nodes.keys() & homes:
            titles = tuple(group.title for group in homes[name])
            self._nodes[name] = self._nodes[name]._replace(groups=titles)
        if len(self._nodes) > limits.CHART_BOXES:
            self._remarks.append(Remark("boxes", self._groups[-1].at))
        written, self._edges = self._edges, []

        def outermost(name: str, is_start: bool) -> list[str]:
            inside = members[name]
            pairs = (
                [set(members.get(end, [end])).intersection(inside) for end in edge[1:3]]
                for edge in written
                if name not in edge[1:3]
            )
            taken = {n for pair in pairs if all(pair) for n in pair[is_start]}
            return [n for n in inside if n not in taken] or [inside[0 if is_start else -1]]

        ends = {name: (outermost(name, False), outermost(name, True)) for name in members}
        for edge in written:
            sources = ends[edge.source][0] if edge.source in ends else [edge.source]
            targets = ends[edge.target][1] if edge.target in ends else [edge.target]
            self._add(edge, sources, targets)
            if ends.keys() & edge[1:3]:
                self._remarks.append(Remark("to-a-group", edge.at))
