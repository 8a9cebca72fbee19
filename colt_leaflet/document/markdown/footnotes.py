"""Gives one text's footnotes their numbers, in the order that their marks are met."""

from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.document.blocks import Blocks, Footnote


class Numbering:
    """`numbers` is shared by all of a game's texts."""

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
