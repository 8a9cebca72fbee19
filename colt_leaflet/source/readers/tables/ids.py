"""Ids for rows and columns, which do not change when the rows are sorted."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count

from colt_leaflet.source.nodes import id_from

_LONGEST = 36  # so that two of them and a number still make an id


def slug(words: str) -> str:
    return id_from(words)[:_LONGEST].strip("-")


def free_id(wanted: str, taken: set[str]) -> str:
    """It joins those that are `taken`."""
    found = wanted
    for number in count(2):
        if found not in taken:
            break
        found = f"{wanted}-{number}"
    taken.add(found)
    return found


def ids_for(names: Mapping[int, str], parent: str, taken: set[str]) -> dict[int, str]:
    """Those that share a name are numbered in the order given. They all join `taken`."""
    sharing: dict[str, list[int]] = defaultdict(list)
    for row, name in names.items():
        own = slug(name)
        sharing[own if own and own not in taken else f"{slug(parent)}-{own or 'row'}"].append(row)
    # A row that is called "Loom 2" has first claim on `loom-2`.
    found = {rows[0]: wanted for wanted, rows in sharing.items() if wanted not in taken}
    taken.update(found.values())
    for wanted, rows in sorted(sharing.items()):
        numbered = (f"{wanted}-{number}" for number in count(2))
        for row in rows:
            if row not in found:
                found[row] = next(name for name in numbered if name not in taken)
                taken.add(found[row])
    return found
