"""`before` and `after`: where an added entry stands among its siblings, and in each page plan."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.editions.addresses import Path, at, entries_in, ids_in, replaced
from colt_leaflet.model import values
from colt_leaflet.model.game import BUILT_IN_CHAPTERS
from colt_leaflet.model.overlay import PLACING_KEYS
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, canonical, is_blank, listed

_PLANS: tuple[Path, ...] = (
    ("leaflet", "pages"),
    ("leaflet", "pocket", "pages"),
    ("leaflet", "sheet", "pages"),
    ("leaflet", "trifold", "pages"),
    ("leaflet", "zine", "pages"),
    ("leaflet", "cards", "pages"),
)


@dataclass
class Placer:
    """Of several that go after one entry, each goes after the last."""

    _followers: dict[str, list[str]] = field(default_factory=dict)

    def placed(self, tree: Pairs, home: Path, key: Text, entry: Node) -> Pairs:
        """The tree with this entry among the children at `home`."""
        sides = [
            side
            for side in PLACING_KEYS
            if isinstance(entry, Pairs) and home[-1] not in ("facts", "can") and entry.key(side)
        ]
        if not sides or not isinstance(entry, Pairs):
            return replaced(tree, (*home, key), entry, key)
        if sides[1:]:
            message = f"`{key}` has both `before` and `after`"
            place = (entry.key("after") or key).place
            raise Problem(place, "duplicate", message, "keep one of them")
        is_after, found = sides == ["after"], at(tree, home)
        siblings = found if isinstance(found, Pairs) else Pairs(key.span)
        neighbour = _neighbour(tree, home, siblings, entry.find(sides[0]) or key.rewritten(""))
        own = Pairs(entry.span, (p for p in entry.items() if canonical(p[0]) not in PLACING_KEYS))
        group = self._with_followers(neighbour) if is_after else [neighbour]
        pairs = list(siblings.items())
        index = _index_beside([name for name, _ in pairs], group, is_after)
        pairs.insert(len(pairs) if index is None else index, (key, own))
        tree = replaced(tree, home, Pairs(siblings.span, pairs), key)
        if is_after:
            self._followers.setdefault(neighbour, []).append(canonical(key))
        is_printed = canonical(str(own.find("only"))) != "web" and home != ("procedures",)
        return in_plans(tree, key, _families(tree, group), is_after) if is_printed else tree

    def _with_followers(self, name: str) -> list[str]:
        later = self._followers.get(name, ())
        return [name, *(one for follower in later for one in self._with_followers(follower))]


def _neighbour(tree: Pairs, home: Path, siblings: Pairs, node: Node) -> str:
    if is_blank(node):
        raise values.expected(node, "an id", "name the entry that this one goes beside")
    name, known = canonical(values.as_text(node)), [canonical(key) for key in siblings]
    if name in known or (home == ("rules",) and name in BUILT_IN_CHAPTERS and tree.pairs(name)):
        return name
    if path := ids_in(tree).get(name):
        parent = path[-3] if path[2:] else path[0]
        message = f"`{node}` has another parent, so this cannot stand beside it"
        hint = f"add this under `{parent}`, or name one of its own siblings"
        raise Problem(node.place, "unknown-id", message, hint)
    otherwise = "name a sibling; if another variant adds it, list that one under `needs`"
    hint = suggest(name, known, otherwise=otherwise)
    raise Problem(node.place, "unknown-id", f"nothing has the id `{node}`", hint)


def _families(tree: Pairs, names: list[str]) -> set[str]:
    """These and all under them, since a plan may name a chapter by its children alone."""
    ids, found = ids_in(tree), set(names)
    for name in names:
        entry = at(tree, ids[name]) if name in ids else None
        if isinstance(entry, Pairs):
            found.update(child for child, _ in entries_in(entry.pairs("entries")))
        if name in BUILT_IN_CHAPTERS:
            found.update(child for child, _ in entries_in(tree.pairs(name)))
    return found


def in_plans(tree: Pairs, key: Text, beside: Collection[str], is_after: bool) -> Pairs:
    """A plan that names none of them has them inside their parent, or not at all."""
    for path in _PLANS:
        plan = at(tree, path)
        pages = listed(plan)
        named = [name for page in pages for name in listed(page)]
        if plan is None or _index_beside(named, [key], is_after) is not None:
            continue
        for number in range(len(pages))[:: -1 if is_after else 1]:
            items = listed(pages[number])
            if (index := _index_beside(items, beside, is_after)) is not None:
                pages[number] = Items(pages[number].span, [*items[:index], key, *items[index:]])
                tree = replaced(tree, path, Items(plan.span, pages), key)
                break
    return tree


def _index_beside(items: Sequence[Node], names: Collection[str], is_after: bool) -> int | None:
    """Before the first of these names, or after the last."""
    wanted = set(map(canonical, names))
    found = [
        n for n, item in enumerate(items) if isinstance(item, Text) and canonical(item) in wanted
    ]
    if not found:
        return None
    return found[-1] + 1 if is_after else found[0]
