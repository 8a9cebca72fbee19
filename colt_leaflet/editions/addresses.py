"""Finds the path in a game's tree that a typed address means, and replaces what is at a path."""

from collections.abc import Iterator
from typing import TypeAlias

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.model.address import Address
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, canonical, listed
from colt_leaflet.source.origins import CHAPTERS

Path: TypeAlias = tuple[str, ...]
_SECTIONS = ("procedures", "examples", *CHAPTERS)


def ids_in(tree: Pairs) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for section in _SECTIONS:
        found.update(entries_in(tree.pairs(section), (section,)))
    return found


def entries_in(table: Pairs, path: Path = ()) -> Iterator[tuple[str, Path]]:
    for key, entry in table.items():
        name = canonical(key)
        yield name, (*path, name)
        if isinstance(entry, Pairs) and isinstance(inner := entry.find("entries"), Pairs):
            yield from entries_in(inner, (*path, name, "entries"))


def resolve(tree: Pairs, address: Text) -> Path:
    first, *rest = Address.typed(address).names
    home, facts = _home_of(first, tree), tree.pairs("facts")
    starts = [home, (*home, "facts")] if home and rest else []
    starts += [("facts", first)] if facts.key(first) else []
    starts += [home] if home and not rest else []
    starts += [(first,), ("procedures", first)]
    for start in starts:
        if (path := _descend(at(tree, start), rest)) is not None:
            return (*start, *path)
    nodes = [node for start in starts if (node := at(tree, start)) is not None]
    known = [".".join((first, *path)) for node in nodes for path in _addresses(node)]
    choices = known or [*ids_in(tree), *map(canonical, facts)]
    hint = suggest(canonical(address) if known else first, choices)
    raise Problem(address.place, "unknown-address", f"the game has no `{address}`", hint)


def _home_of(name: str, tree: Pairs) -> Path | None:
    """As in `ids_in`, without listing them all."""

    def within(table: Pairs, path: Path) -> Path | None:
        if table.key(name):
            return (*path, name)
        for key, entry in table.items():
            inner = entry.find("entries") if isinstance(entry, Pairs) else None
            if isinstance(inner, Pairs) and (
                found := within(inner, (*path, canonical(key), "entries"))
            ):
                return found
        return None

    homes = (within(tree.pairs(section), (section,)) for section in reversed(_SECTIONS))
    return next(filter(None, homes), None)


def at(node: Node | None, path: Path) -> Node | None:
    for name in path:
        node = _child(node, name)
    return node


def replaced(table: Pairs, path: Path, value: Node | None, blame: Text) -> Pairs:
    """A copy with `value` at `path`; with no value, without what was there."""

    def rebuilt(node: Node | None, path: Path) -> Node | None:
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


def _child(node: Node | None, name: str) -> Node | None:
    """Under a key or, in a list, at a position from 1."""
    if isinstance(node, Pairs):
        return node.find(name)
    positions = {str(number): item for number, item in enumerate(listed(node), 1)}
    return positions.get(name) if isinstance(node, Items) else None


def _descend(node: Node | None, names: list[str]) -> Path | None:
    """Keys may hold dots themselves, as `doc.money` does under `expect`."""
    if node is None or not names:
        return None if node is None else ()
    for count in range(len(names), 0, -1):
        name = ".".join(names[:count])
        if (rest := _descend(_child(node, name), names[count:])) is not None:
            return (name, *rest)
    return None


def _addresses(node: Node, depth: int = 2) -> Iterator[Path]:
    if isinstance(node, Pairs) and depth:
        for key, value in node.items():
            if canonical(key) not in ("entries", "facts"):
                yield (canonical(key),)
                yield from ((canonical(key), *rest) for rest in _addresses(value, depth - 1))
