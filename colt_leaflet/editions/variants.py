"""A game's tree and its variants' files in, a changed copy of the tree out."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from colt_leaflet.diagnostics import AlreadyReported, Place, Problem, Report, suggest
from colt_leaflet.model.overlay import VARIANT_KEYS, Edits, Variant
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.files import shown
from colt_leaflet.source.folder import GameFiles, language_code
from colt_leaflet.source.importing import with_origins_read
from colt_leaflet.source.nodes import (
    Items,
    Node,
    Pairs,
    Text,
    canonical,
    duplicate,
    is_blank,
    listed,
)
from colt_leaflet.source.origins import CHAPTERS

_Path: TypeAlias = tuple[str, ...]
_OTHER_SUFFIXES = re.compile(r"pocket|letter|pocket-letter|low-ink|x\d+|.*\+.*")


def read_variant(files: GameFiles, name: str, report: Report) -> Variant:
    known = files.variants()
    path = known.get(name.lower())
    if path is None:
        hint = suggest(name, known) if known else f"write it as variants/{name}.yaml"
        raise Problem(files.place, "unknown-variant", f"there is no variant `{name}`", hint)
    if _OTHER_SUFFIXES.fullmatch(name.lower()) or language_code(name) in files.translations():
        message = f"a variant called `{name}` would overwrite the output of another build"
        raise Problem(Place(shown(path)), "reserved-name", message, "rename this file")
    tree = files.nodes(path, report, Budget(), variant=name.lower())
    if tree is None:
        raise AlreadyReported
    for key, value in tree.items():
        if canonical(key) not in VARIANT_KEYS:
            hint = suggest(canonical(key), VARIANT_KEYS)
            report.error(key.place, "unknown-key", f"a variant has no key `{key}`", hint)
        elif canonical(key) in ("change", "add"):
            with report.catching():
                _mapping(value)
    if is_blank(tree.find("name")):
        hint = "add `name:`, which the cover shows"
        report.error(tree.place, "missing-key", "this variant has no `name`", hint)
    return Variant(name.lower(), tree)


def apply_variants(
    files: GameFiles, tree: Pairs, variants: Sequence[Variant], report: Report
) -> tuple[Pairs, Edits]:
    overlay = _Overlay(tree)
    for variant in variants:
        for parent, entries in variant.tree.pairs("add").items():
            with report.catching():
                overlay.add(parent, _mapping(entries))
            overlay.read_origins(files, report)
        for address, value in variant.tree.pairs("change").items():
            with report.catching():
                overlay.change(address, value)
        overlay.read_origins(files, report)
        for item in listed(variant.tree.find("remove")):
            with report.catching():
                overlay.remove(item)
    return overlay.tree, overlay.edits


def _mapping(node: Node) -> Pairs:
    if isinstance(node, Pairs):
        return node
    if is_blank(node):
        return Pairs(node.span)
    hint = "write one `key: value` per line, indented"
    raise Problem(node.place, "wrong-type", "expected keys and values here", hint)


class _Overlay:
    def __init__(self, tree: Pairs) -> None:
        self.tree, self.edits = tree, Edits()
        self.touched: dict[_Path, Text] = {}

    def change(self, address: Text, value: Node) -> None:
        path, owner = self._resolve(address)
        self._claim(path, address)
        self.tree = _replaced(self.tree, path, value, address)
        # A changed fact of the game belongs to no entry; its address marks those that quote it.
        self.edits.changed |= {owner, ".".join(map(canonical, address.split(".")))}

    def add(self, parent: Text, entries: Pairs) -> None:
        name = canonical(parent)
        if name in (*CHAPTERS, "examples", "facts", "procedures"):
            home: _Path = (name,)
        else:
            path, _ = self._resolve(parent)
            home = path if path[-1] == "facts" else (*path, "entries")
        for key, value in entries.items():
            siblings = _at(self.tree, home)
            if isinstance(siblings, Pairs) and (first := siblings.key(key)):
                raise duplicate(key, first)
            self.tree = _replaced(self.tree, (*home, key), value, key)
            self.edits.changed.add(canonical(key))

    def read_origins(self, files: GameFiles, report: Report) -> None:
        """Of what was just added. Rows that join older entries are marked as new."""
        tree = with_origins_read(files, self.tree, report)
        if tree is not self.tree:
            before, self.tree = self._ids(), tree
            old = {path for name, path in before.items() if name not in self.edits.changed}
            self.edits.changed |= {
                name
                for name, path in self._ids().items()
                if name not in before and (len(path) == 2 or path[:-2] in old)
            }

    def remove(self, item: Node) -> None:
        if not isinstance(item, Text):
            raise Problem(item.place, "wrong-type", "expected an id here", "list ids to remove")
        path, owner = self._resolve(item)
        self._claim(path, item)
        before = set(self._ids())
        self.tree = _replaced(self.tree, path, None, item)
        gone = before - set(self._ids())
        self.edits.removed |= dict.fromkeys(gone, item)
        self.edits.changed |= {owner} - gone

    def _ids(self) -> dict[str, _Path]:
        found: dict[str, _Path] = {}
        for section in ("procedures", "examples", *CHAPTERS):
            found.update(_entries(self.tree.pairs(section), (section,)))
        return found

    def _resolve(self, address: Text) -> tuple[_Path, str]:
        """The path of an address such as `gem.value`, and the id that it starts with."""
        first, *rest = map(canonical, address.split("."))
        if first in self.edits.removed:
            raise self._conflict(address, self.edits.removed[first])
        ids, facts = self._ids(), self.tree.pairs("facts")
        starts: list[_Path] = []
        if first in ids and rest:
            starts += [ids[first], (*ids[first], "facts")]
        starts += [("facts", first)] if facts.key(first) else []
        starts += [ids[first]] if first in ids and not rest else []
        starts += [(first,), ("procedures", first)]
        for start in starts:
            if (path := _descend(_at(self.tree, start), rest)) is not None:
                return (*start, *path), first
        nodes = [node for start in starts if (node := _at(self.tree, start)) is not None]
        known = [".".join((first, *path)) for node in nodes for path in _addresses(node)]
        choices = known or [*ids, *map(canonical, facts)]
        hint = suggest(canonical(address) if known else first, choices)
        raise Problem(address.place, "unknown-address", f"the game has no `{address}`", hint)

    def _claim(self, path: _Path, address: Text) -> None:
        for other, first in self.touched.items():
            overlaps = other[: len(path)] == path[: len(other)]
            if overlaps and first.span.source.variant != address.span.source.variant:
                raise self._conflict(address, first)
        self.touched[path] = address

    @staticmethod
    def _conflict(address: Text, first: Text) -> Problem:
        variant = first.span.source.variant
        message = f"`{variant}` already changes or removes `{first}`, at {first.place}"
        hint = "use these variants apart, or write one that says which wins"
        return Problem(address.place, "variant-conflict", message, hint)


def _entries(table: Pairs, path: _Path) -> Iterator[tuple[str, _Path]]:
    for key, entry in table.items():
        here = (*path, canonical(key))
        yield canonical(key), here
        if isinstance(entry, Pairs):
            yield from _entries(entry.pairs("entries"), (*here, "entries"))


def _child(node: Node | None, name: str) -> Node | None:
    """Under a key or, in a list, at a position from 1."""
    if isinstance(node, Pairs):
        return node.find(name)
    positions = {str(number): item for number, item in enumerate(listed(node), 1)}
    return positions.get(name) if isinstance(node, Items) else None


def _at(node: Node | None, path: _Path) -> Node | None:
    for name in path:
        node = _child(node, name)
    return node


def _descend(node: Node | None, names: list[str]) -> _Path | None:
    """Keys may hold dots themselves, as `doc.money` does under `expect`."""
    if node is None or not names:
        return None if node is None else ()
    for count in range(len(names), 0, -1):
        name = ".".join(names[:count])
        if (rest := _descend(_child(node, name), names[count:])) is not None:
            return (name, *rest)
    return None


def _addresses(node: Node, depth: int = 2) -> Iterator[_Path]:
    if isinstance(node, Pairs) and depth:
        for key, value in node.items():
            if canonical(key) not in ("entries", "facts"):
                yield (canonical(key),)
                yield from ((canonical(key), *rest) for rest in _addresses(value, depth - 1))


def _replaced(table: Pairs, path: _Path, value: Node | None, blame: Text) -> Pairs:
    """A copy with `value` at `path`; with no value, without what was there."""

    def rebuilt(node: Node | None, path: _Path) -> Node | None:
        if not path:
            return value
        child = rebuilt(_child(node, path[0]), path[1:])
        if isinstance(node, Items) and _child(node, path[0]) is not None:
            index, middle = int(path[0]) - 1, [] if child is None else [child]
            return Items(node.span, [*node[:index], *middle, *node[index + 1 :]])
        old = node if isinstance(node, Pairs) else Pairs(blame.span)
        key = old.key(path[0]) or blame.rewritten(path[0])
        pairs = {**old, key: child}.items()
        return Pairs(old.span, [(name, item) for name, item in pairs if item is not None])

    result = rebuilt(table, path)
    assert isinstance(result, Pairs)
    return result
