"""Turns a column of cells such as `2 ore, wood` into lists, once every id is known."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from colt_leaflet.source.cells import CellSpan
from colt_leaflet.source.nodes import Items, Pairs, Text, canonical

_ITEM = re.compile(r"(?:([1-9]\d?) +)?(\S*[^\W\d]\S*)")
_LONGEST = 200  # characters


class FactColumn(NamedTuple):
    key: Text
    rows: Mapping[int, Pairs]  # each row's facts


def make_lists(column: FactColumn, ids: Collection[str]) -> None:
    """The column decides, so that one `1 shield` among sentences stays words."""
    key = column.key
    cells = {row: facts[key] for row, facts in column.rows.items() if key in facts}
    lists = {row: found for row, cell in cells.items() if (found := _items(str(cell), ids))}
    as_spelt = sum(all(item[2] in ids for item in items) for items in lists.values())
    # A column of single ids is better as it is: a formula can compare those.
    has_several = any(items[1:] or items[0][1] for items in lists.values())
    if not has_several or (len(lists) < len(cells) and 2 * as_spelt <= len(cells)):
        return
    for row, facts in column.rows.items():
        if row in lists or row not in cells:
            span = CellSpan(key.span.source, row, key.span.column, row)
            facts.put(key, Items(span, (Text(item[0], span) for item in lists.get(row, ()))))


def _items(text: str, ids: Collection[str]) -> list[re.Match[str]]:
    """None, unless they are all ids."""
    found = []
    for part in re.split("[,;\n]", text) if len(text) <= _LONGEST else ():
        item = _ITEM.fullmatch(part.strip())
        if item is None or canonical(item[2]) not in ids:
            return []
        found.append(item)
    return found
