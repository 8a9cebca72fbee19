"""Reads a game's variants, and finds all that a choice of them brings with it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from colt_leaflet.diagnostics import AlreadyReported, Place, Problem, Report, suggest
from colt_leaflet.model import values
from colt_leaflet.model.fields import as_colour, one_line
from colt_leaflet.model.overlay import VARIANT_KEYS, Variant
from colt_leaflet.source.files import shown
from colt_leaflet.source.folder import GameFiles, language_code
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical, is_blank, listed

_OTHER_SUFFIXES = re.compile(r"pocket|letter|pocket-letter|low-ink|x\d+|.*\+.*")
_KEYS = {*map(canonical, VARIANT_KEYS), "color"}
# For those that choose none, in the order of their files.
_COLOURS = ("#6a3d9a", "#0b6e4f", "#b5480a", "#1f5fa8", "#a4245e", "#6b5d00", "#006d77", "#4a4e69")


class VariantFiles:
    def __init__(self, files: GameFiles) -> None:
        self.files, self._paths = files, files.variants()
        self.ids = sorted(self._paths)

    def with_needs(self, names: Sequence[str], report: Report) -> tuple[Variant, ...]:
        """In the order in which they apply: by id, but each after all that it needs."""
        found: dict[str, Variant] = {}
        depths: dict[str, int] = {}

        def visit(name: str, trail: list[Text]) -> int:
            if name.lower() not in depths:
                with report.stage() as own:
                    variant = self._from_file(name, own)
                found[name.lower()] = variant
                owners = [*(need.span.source.variant for need in trail), variant.id]
                for need in variant.needs:
                    if need in owners:
                        raise _circle([*trail, need][owners.index(need) :])
                below = [visit(need, [*trail, need]) for need in variant.needs]
                depths[variant.id] = 1 + max(below, default=0)
            return depths[name.lower()]

        for name in names:
            with report.catching():
                visit(name, [])
        if any(name.lower() not in depths for name in names):
            raise AlreadyReported
        return tuple(found[name] for name in sorted(found, key=lambda name: (depths[name], name)))

    def _from_file(self, name: str, report: Report) -> Variant:
        files, path = self.files, self._paths.get(name.lower())
        if path is None:
            hint = suggest(name, self.ids) if self.ids else f"write it as variants/{name}.yaml"
            raise Problem(files.place, "unknown-variant", f"there is no variant `{name}`", hint)
        if _OTHER_SUFFIXES.fullmatch(name.lower()) or language_code(name) in files.translations():
            message = f"a variant called `{name}` would overwrite the output of another build"
            raise Problem(Place(shown(path)), "reserved-name", message, "rename this file")
        tree = files.nodes(path, report, Budget(), variant=name.lower())
        if tree is None:
            raise AlreadyReported
        _check_keys(tree, report)
        given = {canonical(key): value for key, value in tree.items() if not is_blank(value)}
        colour = given.get("colour", given.get("color"))
        rule_at, open_to = (
            values.as_players(given[key]) if key in given else () for key in ("players", "open-to")
        )
        return Variant(
            name.lower(),
            tree,
            _COLOURS[self.ids.index(name.lower()) % len(_COLOURS)]
            if colour is None
            else as_colour(colour),
            icon=one_line(given["icon"]) if "icon" in given else None,
            needs=tuple(map(self._other, listed(given.get("needs")))),
            excludes=tuple(map(self._other, listed(given.get("excludes")))),
            rule_at=rule_at,
            counts=frozenset((*rule_at, *open_to)) or None,
        )

    def _other(self, node: Node) -> Text:
        """The id of a variant that this one names."""
        typed = values.as_text(node)
        alike = [name for name in self.ids if canonical(name) == canonical(typed)]
        if not alike:
            hint = suggest(typed, self.ids, otherwise="name a file in variants/, without its .yaml")
            raise Problem(typed.place, "unknown-variant", f"there is no variant `{typed}`", hint)
        name = typed.rewritten(typed.lower() if typed.lower() in alike else alike[0])
        if name == typed.span.source.variant:
            message = f"`{name}` names itself"
            raise Problem(typed.place, "variant-conflict", message, "name only other variants here")
        return name


def clashes(variants: Sequence[Variant]) -> Iterator[Problem]:
    """Why, by their own account, these cannot all be on together."""
    ids = {variant.id for variant in variants}
    for variant in variants:
        for other in filter(ids.__contains__, variant.excludes):
            message = f"`{variant.id}` excludes `{other}`, so they cannot be on together"
            needs = (need for one in variants for need in one.needs if need in (other, variant.id))
            hint = next(
                (f"`{n.span.source.variant}` needs `{n}`, at {n.place}" for n in needs),
                "choose one of them",
            )
            yield Problem(other.place, "variant-conflict", message, hint)
    if counts_of(variants) == frozenset():
        limited = [variant for variant in variants if variant.counts]
        apart = next((p for p in combinations(limited, 2) if not counts_of(p)), limited)
        names = " and ".join(f"`{variant.id}`" for variant in apart)
        message = f"{names} share no player count, so they cannot be on together"
        yield Problem(stated_counts(apart[-1]).place, "variant-conflict", message, "choose one")


def counts_of(variants: Iterable[Variant]) -> frozenset[int] | None:
    """The player counts that all of them allow; none, if none of them cares."""
    limits = [variant.counts for variant in variants if variant.counts]
    return frozenset.intersection(*limits) if limits else None


def stated_counts(variant: Variant) -> Text:
    return values.as_text(
        variant.tree.find("players") or variant.tree.find("open-to") or variant.name
    )


def _check_keys(tree: Pairs, report: Report) -> None:
    for key, value in tree.items():
        with report.catching():
            if canonical(key) not in _KEYS:
                hint = suggest(canonical(key), VARIANT_KEYS)
                report.error(key.place, "unknown-key", f"a variant has no key `{key}`", hint)
            elif canonical(key) in ("change", "add", "append"):
                values.as_pairs(value)
            elif canonical(key) == "name":
                values.as_text(value)
    if is_blank(tree.find("name")):
        hint = "add `name:`, which the cover shows"
        report.error(tree.place, "missing-key", "this variant has no `name`", hint)


def _circle(needs: list[Text]) -> Problem:
    """Told from its first id, so that it is one mistake whichever variant was asked for."""
    owners = [need.span.source.variant for need in needs]
    start = owners.index(min(owners))
    needs = needs[start:] + needs[:start]
    chain = ", which needs ".join(f"`{need}`" for need in needs)
    message = f"these variants need each other in a circle: `{min(owners)}` needs {chain}"
    hint = "take one of these `needs` away; variants that are never apart can be one file"
    return Problem(needs[0].place, "variant-conflict", message, hint)
