"""Ids for what has only a name: headings, rows and columns."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, count

from colt_leaflet.source.nodes import id_from

_LONGEST = 36  # so that two of them and a number still make an id


def slug(words: str, longest: int = _LONGEST) -> str:
    return id_from(words)[:longest].strip("-")


def free_ids(wanted: str, taken: set[str], first: int = 2) -> Iterator[str]:
    """The id, and then the same with a number: each that is free, which then joins `taken`."""
    for found in chain([wanted], (f"{wanted}-{number}" for number in count(first))):
        if found not in taken:
            taken.add(found)
            yield found


def ids_for(names: Mapping[int, str], parent: str, taken: set[str]) -> dict[int, str]:
    """For rows. Those that share a name are numbered in the order given. They all join `taken`."""
    sharing: dict[str, list[int]] = defaultdict(list)
    for row, name in names.items():
        own = slug(name)
        sharing[own if own and own not in taken else f"{slug(parent)}-{own or 'row'}"].append(row)
    # A row that is called "Loom 2" has first claim on `loom-2`.
    found = {rows[0]: wanted for wanted, rows in sharing.items() if wanted not in taken}
    taken.update(found.values())
    for wanted, rows in sorted(sharing.items()):
        found |= zip(
            [row for row in rows if row not in found], free_ids(wanted, taken), strict=False
        )
    return found
