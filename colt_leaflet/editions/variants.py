"""Lays variants over a game's tree, and gives a changed copy.

All of them change, then all add, append and remove, so that none undoes another's addition.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.editions import appending
from colt_leaflet.editions.addresses import Path, at, ids_in, replaced, resolve
from colt_leaflet.editions.overruling import note_overruled
from colt_leaflet.editions.placing import Placer, in_plans
from colt_leaflet.editions.variant_files import counts_of, stated_counts
from colt_leaflet.model import values
from colt_leaflet.model.address import Address
from colt_leaflet.model.overlay import Edits, Variant
from colt_leaflet.source import limits
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.importing import with_origins_read
from colt_leaflet.source.nodes import (
    Items,
    Node,
    Pairs,
    Text,
    canonical,
    duplicate,
    listed,
    texts_in,
)
from colt_leaflet.source.numerals import notation_in, with_figures
from colt_leaflet.source.origins import CHAPTERS

_Edit = Callable[[], None]


def apply_variants(
    files: GameFiles, tree: Pairs, variants: Sequence[Variant], report: Report
) -> tuple[Pairs, Edits]:
    notation = notation_in(tree)
    variants = [replace(one, tree=with_figures(one.tree, notation)) for one in variants]
    overlay = Overlay(files, tree, variants, report)
    overlay.lay()
    note_overruled(tree, overlay.tree, overlay.touched, overlay.below, overlay.edits, report)
    return overlay.tree, overlay.edits


class Overlay:
    """Its variants come in the order in which they apply, with all that they need."""

    def __init__(
        self, files: GameFiles, tree: Pairs, variants: Sequence[Variant], report: Report
    ) -> None:
        self.tree, self.edits = tree, Edits()
        self._files, self._variants, self._report = files, variants, report
        self.touched: dict[Path, Text] = {}
        self._placer = Placer()
        self.below: dict[str, set[str]] = {}  # each one's own id, and all that it needs
        for variant in variants:
            self.below[variant.id] = {variant.id}.union(*map(self.below.__getitem__, variant.needs))

    def lay(self) -> None:
        self._in_any_order(list(self._changes_and_additions()))
        for variant in self._variants:
            for address, more in variant.tree.pairs("append").items():
                with self._report.catching():
                    self.append(address, more)
        self.tree = appending.with_steps_in_order(self.tree, self.edits)
        self.remove_all()
        self.set_players()

    def change(self, address: Text, value: Node) -> None:
        path = resolve(self.tree, address)
        self._claim(path, address)
        self.tree = replaced(self.tree, path, value, address)
        self._mark(address)
        if isinstance(value, Pairs) or "from" in path:
            self._read_origins(address)

    def add(self, parent: Text, key: Text, entry: Node) -> None:
        name = canonical(parent)
        if name in (*CHAPTERS, "examples", "facts", "procedures") or (
            name == "boards" and name not in ids_in(self.tree)
        ):
            home: Path = (name,)
        else:
            is_inside = Address.typed(parent).inner in (("facts",), ("can",))
            path = (appending.target if is_inside else resolve)(self.tree, parent)
            home = path if is_inside or path[-1] == "facts" else (*path, "entries")
        siblings = at(self.tree, home)
        if isinstance(siblings, Pairs) and (first := siblings.key(key)):
            raise duplicate(key, first)
        self.tree = self._placer.placed(self.tree, home, key, entry)
        if home[-1] in ("facts", "can"):
            self._mark(
                key if name == "facts" else key.rewritten(Address(Address.typed(parent).owner, key))
            )
        elif home != ("boards",):
            self.edits.added[canonical(key)] = key.span.source.variant
        self._read_origins(key)

    def append(self, address: Text, more: Node) -> None:
        path = appending.target(self.tree, address)
        first = self.touched.get(path)
        if first and first.span.source.variant == address.span.source.variant:
            message = f"`{address}` is also changed, at {first.place}"
            raise Problem(address.place, "duplicate", message, "write it all under `change`")
        self.tree = appending.appended(self.tree, path, address, more, self.edits, self._report)
        if appending.is_value(path):
            self._mark(address)

    def remove_all(self) -> None:
        """Each variant counts a list's items as if it alone removed any."""
        doomed = {
            path: item for variant in self._variants for path, item in self._removals(variant)
        }
        for path in sorted(doomed, key=lambda path: [(len(n), n) for n in path], reverse=True):
            item, before = doomed[path], set(ids_in(self.tree))
            self.tree = replaced(self.tree, path, None, item)
            gone = before - set(ids_in(self.tree))
            self.edits.removed |= dict.fromkeys(gone, item)
            if Address.typed(item).owner not in gone:
                self._mark(item)

    def set_players(self) -> None:
        counts = counts_of(self._variants)
        if counts and ("players",) not in self.touched:
            stated, kept = stated_counts(next(v for v in self._variants if v.counts)), set(counts)
            if limits.PLAYERS in counts and (node := self.tree.find("players")):
                own = values.as_players(node)  # `3+` skips what the game does, and ends with it
                kept = {n for n in counts if n <= own[-1]}.difference(own.gaps) or {min(counts)}
            players = stated.rewritten(", ".join(map(str, sorted(kept))))
            self.tree = replaced(self.tree, ("players",), players, stated)

    def _changes_and_additions(self) -> Iterator[_Edit]:
        for variant in self._variants:
            for address, value in variant.tree.pairs("change").items():
                yield partial(self.change, address, value)
        for variant in self._variants:
            for parent, entries in variant.tree.pairs("add").items():
                with self._report.catching():
                    for key, entry in values.as_pairs(entries).items():
                        yield partial(self.add, parent, key, entry)

    def _in_any_order(self, edits: list[_Edit]) -> None:
        """One that names what is not there yet waits for the others."""
        while True:
            waiting: dict[_Edit, Problem] = {}
            for edit in edits:
                with self._report.catching():
                    try:
                        edit()
                    except Problem as problem:
                        if problem.diagnostic.code not in ("unknown-address", "unknown-id"):
                            raise
                        waiting[edit] = problem
            if len(waiting) == len(edits):
                self._report.extend(problem.diagnostic for problem in waiting.values())
                return
            edits = list(waiting)

    def _removals(self, variant: Variant) -> Iterator[tuple[Path, Text]]:
        """Their paths in the tree as it was before any of them."""
        tree, positions = self.tree, dict[Path, list[str]]()
        for item in listed(variant.tree.find("remove")):
            with self._report.catching():
                if not isinstance(item, Text):
                    raise Problem(
                        item.place, "wrong-type", "expected an id here", "list ids to remove"
                    )
                path, original = resolve(tree, item), Path()
                for name in path:
                    if isinstance(items := at(self.tree, original), Items):
                        left = positions.setdefault(
                            original, [str(n + 1) for n in range(len(items))]
                        )
                        original += (left[int(name) - 1],)
                    else:
                        original += (name,)
                self._claim(original, item)
                if original[:-1] in positions:
                    positions[original[:-1]].remove(original[-1])
                tree = replaced(tree, path, None, item)
                yield original, item

    def _read_origins(self, blame: Text) -> None:
        """Of what was just laid. Rows that join older entries are marked as new."""
        tree = with_origins_read(self._files, self.tree, self._report)
        if tree is not self.tree:
            before, self.tree = ids_in(self.tree), tree
            marked = {*self.edits.changed, *self.edits.added}
            old = {path for name, path in before.items() if name not in marked}
            for name, path in ids_in(tree).items():
                if name not in before and (len(path) == 2 or path[:-2] in old):
                    self.edits.added[name] = blame.span.source.variant

    def _mark(self, address: Text) -> None:
        # A changed fact of the game belongs to no entry; its address marks those that quote it.
        typed = Address.typed(address)
        for name in (typed.owner, Address(*typed.names[:2]), typed):
            self.edits.changed.setdefault(name, set()).add(address.span.source.variant)

    def _claim(self, path: Path, address: Text) -> None:
        """A variant may overrule itself, and those that it needs."""
        for other, first in self.touched.items():
            overlaps, variant = other[: len(path)] == path[: len(other)], first.span.source.variant
            if overlaps and variant not in self.below[address.span.source.variant]:
                message = f"`{variant}` already changes or removes `{first}`, at {first.place}"
                hint = "use these variants apart, or let both `append` to it"
                raise Problem(address.place, "variant-conflict", message, hint)
        self.touched[path] = address


class MarkedOverlay(Overlay):
    """For a marked aid: nothing is changed or removed, and a variant's wording is appended."""

    def lay(self) -> None:
        self._plans: list[Node] = []
        self.edits.is_marked = True
        super().lay()
        for plan in self._plans:  # each says where its own variant's entries go
            names = list(texts_in(plan))
            for number, name in enumerate(names):
                if canonical(name) in self.edits.added:
                    self.tree = in_plans(self.tree, name, names[:number][-1:], is_after=True)
                    self.tree = in_plans(self.tree, name, names[number + 1 :], is_after=False)

    def change(self, address: Text, value: Node) -> None:
        self._beside(resolve(self.tree, address), address, value)

    def append(self, address: Text, more: Node) -> None:
        path = appending.target(self.tree, address)
        if not appending.is_value(path) or isinstance(more, Pairs):
            self._append(path, address, more)

    def remove_all(self) -> None:
        pass

    def set_players(self) -> None:
        pass

    def _beside(self, path: Path, address: Text, value: Node) -> None:
        old = at(self.tree, path)
        if old == value or path[0] == "examples" or appending.is_caption(path):
            return
        if path[0] == "leaflet":
            self._plans.append(value)
        elif old is None and path[-1] not in appending.PROSE and path[-1] != "faq":
            self.edits.appended[address.span] = 0
            if path[-2:-1] == ("entries",):
                self.edits.added[path[-1]] = address.span.source.variant
            self.tree = replaced(self.tree, (*path[:-1], address), value, address)
        elif appending.is_value(path) and not (path[-1] == "facts" and isinstance(value, Pairs)):
            return  # shown both ways wherever it is quoted
        elif path[-1] == "faq":
            for question in (one for one in listed(value) if one not in listed(old)):
                self._append(path, address, question)
        elif isinstance(value, Pairs):
            for key, inner in value.items():
                self._beside((*path, canonical(key)), key, inner)
        elif value and appending.is_prose(path) and (path[0] != "procedures" or "hints" in path):
            self._append(path, address, value)

    def _append(self, path: Path, address: Text, more: Node) -> None:
        self.tree = appending.appended(self.tree, path, address, more, self.edits, self._report)
