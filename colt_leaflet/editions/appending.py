"""`append`: a list, a mapping, a text, a formula or a number, with a variant's addition."""

import re

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.editions.addresses import Path, at, replaced, resolve
from colt_leaflet.model import values
from colt_leaflet.model.address import Address
from colt_leaflet.model.fields import bounded, one_line
from colt_leaflet.model.overlay import Edits
from colt_leaflet.model.records import Record
from colt_leaflet.model.schema import Entry, Example, Procedure, Rulebook
from colt_leaflet.source.joined import Joined, Part, in_a_row, parts_of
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

_LISTS = (
    *("aliases", "asked", "columns", "faq", "allow", "requires", "outcomes", "checks", "phone"),
    *("play", "refused", "pages", "arrows", "mark", "links", "sides", "pips"),
    *("breaks", "back", "text-font", "fallback-fonts"),
)
PROSE = ("summary", "text", "q", "a", "message", "tagline", "credits")
_LINES = ("name", "title")
_OPERATOR = re.compile(r"\s*(?:[-+*%]|//|(?:and|or)\b)", re.IGNORECASE)


def target(tree: Pairs, address: Text) -> Path:
    """As `resolve`, but the last name may be a key that its owner has yet to use."""
    try:
        return resolve(tree, address)
    except Problem:
        typed = Address.typed(address)
        key, path = typed.key, resolve(tree, address.rewritten(typed.parent)) if typed.inner else ()
        if key.replace("-", "_") not in _keys_at(path):
            raise
        return (*path, key)


def is_value(path: Path) -> bool:
    """Is it within a fact, or within an example's inputs or results?"""
    inner = path[2:] if path[0] in (*CHAPTERS, "examples") else path[:1]
    while inner[:1] == ("entries",):
        inner = inner[2:]
    return inner[:1] in (("facts",), ("given",), ("expect",))


def is_prose(path: Path) -> bool:
    return path[-1] in PROSE or path[-2:-1] in (("changes",), ("hints",))


def is_caption(path: Path) -> bool:
    """Is it a name, a label or a player count? A marked aid sets a variant's beside the game's."""
    is_key = path[-1] in (*_LINES, "players", "labels") and not _is_the_authors_name(path)
    return (is_key or (path[-2:-1] == ("labels",) and is_caption(path[:-1]))) and not is_value(path)


def appended(
    tree: Pairs, path: Path, address: Text, more: Node, edits: Edits, report: Report
) -> Pairs:
    """A copy of the tree. `edits` learns what is new in it."""
    if edits.is_marked and is_caption(path):
        return tree
    old = at(tree, path)
    if is_blank(more):
        message = f"nothing is appended to `{address}`"
        raise Problem(address.place, "missing-key", message, "write it after the colon")
    is_of_entries = path[-1] in ("entries", *CHAPTERS, "examples", "procedures")
    if is_of_entries and not is_value(path) and not is_prose(path):
        hint = "put this under `add`, which can also say `before` or `after`"
        raise Problem(address.place, "wrong-type", "entries cannot be appended", hint)
    if old is None or is_blank(old):
        old = Text("", address.span)
    if _is_list(path, old, more):
        for number, item in enumerate(listed(more), 1):
            _note(item, number, edits)
        return replaced(tree, path, Items(old.span, [*listed(old), *listed(more)]), address)
    if isinstance(more, Pairs) and (isinstance(old, Pairs) or is_blank(old)):
        for key, value in more.items():
            inner = (*path, canonical(key))
            if isinstance(old, Pairs) and (first := old.key(key)) and not _keys_at(path):
                raise duplicate(key, first)
            if _keys_at(path):
                tree = appended(tree, inner, key, value, edits, report)
            else:
                edits.appended[key.span] = 0
                tree = replaced(tree, (*path, key), value, key)
        return tree
    return replaced(tree, path, _one_value(path, address, old, more, report), address)


def with_steps_in_order(tree: Pairs, edits: Edits) -> Pairs:
    """Each appended step moves up, to stand before the first step that uses it."""
    for key, procedure in tree.pairs("procedures").items():
        if isinstance(procedure, Pairs):
            steps = procedure.pairs("steps")
            if new := [name for name in steps if edits.appender(name)]:
                tree = replaced(tree, ("procedures", key, "steps"), _in_order(steps, new), key)
    return tree


def _in_order(steps: Pairs, waiting: list[Text]) -> Pairs:
    ordered = Pairs(steps.span)

    def take(name: Text) -> None:
        used = {canonical(word) for word in re.findall(r"\w+", str(steps[name]))}
        if name in waiting:
            waiting.remove(name)
        while wanted := next((one for one in waiting if canonical(one) in used), None):
            take(wanted)
        ordered.put(name, steps[name])

    for name in steps:
        take(name)
    return ordered


def _keys_at(path: Path) -> list[str]:
    """Of the record at this path; none, if what is there is no record."""
    if not path:
        return Rulebook.known_keys()
    if is_value(path) or len(path) % 2:
        return []
    if path[0] in CHAPTERS and all(name == "entries" for name in path[2::2]):
        return Entry.known_keys()
    records: dict[str, type[Record]] = {"examples": Example, "procedures": Procedure}
    return records[path[0]].known_keys() if path[0] in records and not path[2:] else []


def _is_list(path: Path, old: Node, more: Node) -> bool:
    if is_value(path):
        return isinstance(old, Items) or (isinstance(more, Items) and isinstance(old, Text))
    if _is_the_authors_name(path):
        return False
    return (
        path[-1] in _LISTS
        or (path[0] == "leaflet" and "pages" in path[-2:-1])
        or (path[0], path[-1]) == ("procedures", "show")
    )


def _is_the_authors_name(path: Path) -> bool:
    """Does it end in an id or a name, such as an entry called `play`, and not in a key of ours?"""
    holder = path[-2] if path[1:] else ""
    return holder not in ("leaflet", "theme") and holder in _keys_at(path[:-2])


def _note(node: Node, number: int, edits: Edits) -> None:
    edits.appended[node.span] = number
    if isinstance(node, Pairs):
        for value in node.values():
            _note(value, number, edits)


def _one_value(path: Path, address: Text, old: Node, more: Node, report: Report) -> Node:
    variant, key, holder = address.span.source.variant, path[-1], path[-2:-1]
    if is_value(path):
        return _fact(old, values.as_text(more), address)
    is_worked_out = path[0] == "procedures" and path[2:-1] in (("steps",), ("totals",))
    if is_worked_out or (key in ("rule", "when", "until") and not _is_the_authors_name(path)):
        return _formula(one_line(old), more, variant)
    if is_prose(path):
        old, more = (
            n if isinstance(n, Joined) else n.span.as_prose(n, key, report) for n in (old, more)
        )
        return in_a_row([*parts_of(bounded(old)), Part(variant, bounded(more))])
    if key in _LINES or holder == ("labels",):
        return in_a_row([*parts_of(one_line(old)), Part(variant, one_line(more))])
    if isinstance(old, Pairs):
        hint = f"write `key: value` lines under it, or name one of its keys: `{address}.KEY`"
        raise values.expected(more, "keys and values", hint)
    message = f"`{address}` holds one value, so nothing can be appended to it"
    raise Problem(address.place, "wrong-type", message, "put it under `change`")


def _fact(old: Node, more: Text, address: Text) -> Node:
    if isinstance(old, Pairs) and values.by_players(old):
        return Pairs(old.span, ((key, _fact(case, more, address)) for key, case in old.items()))
    if not isinstance(old, Text):
        hint = f"write `key: value` lines under it, or name one of its keys: `{address}.KEY`"
        raise values.expected(more, "keys and values", hint)
    number, step = values.parse_number(old), values.parse_number(more)
    if number is None:
        return more.rewritten(f"{old} {more}".strip())
    if step is None or more.strip()[0] not in "+-−":
        hint = "write `+2` or `-2` to add to it, or give its new value under `change`"
        raise values.expected(more, "a number with its sign", hint)
    if isinstance(step, values.Amount) and step.symbol != getattr(number, "symbol", ""):
        message = f"`{more}` is not in the currency of `{address}`, which is {old}"
        raise Problem(more.place, "wrong-type", message, "write the number alone, with its sign")
    total = values.magnitude(number) + values.magnitude(step)
    if not isinstance(number, values.Amount):
        return more.rewritten(str(total))
    digits = f"{abs(total):,}" if number.is_grouped else abs(total)
    return more.rewritten(f"{'-' if total < 0 else ''}{number.symbol}{digits}")


def _formula(old: Text, node: Node, variant: str) -> Joined:
    """`(old) + more`, so that neither can change what the other means."""
    operator = _OPERATOR.match(node) if isinstance(node, Text) else None
    if operator is None:
        hint = 'start it with its sign, as in `+ bonus`; `"- debt"` and `"* 2"` need their quotes'
        raise values.expected(node, "more of a formula", hint)
    more = one_line(node)
    parts = [part._replace(start=part.start + 1) for part in parts_of(old)]
    opening = f"({old}) "
    if not re.search(r"\bif\b", more, re.IGNORECASE):
        return Joined(opening + more, [*parts, Part(variant, more, len(opening))])
    # Otherwise `+ 3 if won else 0` would make the whole total 0.
    whole = f"{opening}{operator[0]}({more[operator.end() :]})"
    return Joined(whole, [*parts, Part(variant, more, len(opening) + 1)])
