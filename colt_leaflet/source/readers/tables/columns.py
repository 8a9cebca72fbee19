"""Decides which of a table's columns fill an entry's keys, and which are facts."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial

from colt_leaflet.diagnostics import every, suggest
from colt_leaflet.source.cells import HeadingSpan, column_letters
from colt_leaflet.source.ids import free_ids, slug
from colt_leaflet.source.literals import colour_in, names_a_picture, point_in
from colt_leaflet.source.nodes import Text
from colt_leaflet.source.readers.tables.grid import bad_spreadsheet
from colt_leaflet.source.readers.tables.headings import alike, is_a_number
from colt_leaflet.source.readers.tables.table import Table

_SPELLINGS = {"color": "colour"}
_KEYS = ("id", "name", "summary", "text", "icon", "colour", *_SPELLINGS)
_EMOJI_MARKS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_LONGEST_NAME = 32  # letters
_NO_NAME = re.compile(r"(?i)yes|no|true|false|x|#\w+|\w+://\S+")


@dataclass(frozen=True)
class Columns:
    """`keys` includes `group-by`. A column that nobody chose fills a key only where it `fits`."""

    keys: Mapping[str, int]
    fits: Mapping[str, Callable[[str], bool]]
    facts: Mapping[int, Text]


def columns_in(table: Table, chosen: Mapping[str, Text], icons: Collection[str]) -> Columns:
    """`icons` are the names of the files in the game's icons folder, in lower case."""
    numbers = every(partial(_column, table, heading) for heading in chosen.values())
    keys = dict(zip(chosen, numbers, strict=True))
    taken = {column for key, column in keys.items() if key != "group-by"}
    hidden = table.grid.hidden_columns
    for word in _KEYS:
        column = table.headed(word)
        is_free = column not in taken or ("colo" in word and column == keys.get("name"))
        is_free &= word == "id" or column not in hidden
        if column is not None and is_free:
            keys.setdefault(_SPELLINGS.get(word, word), column)
    if "name" not in keys:
        keys["name"] = _name_column(table, keys)
    tests: dict[str, Callable[[str], bool]] = {
        "colour": lambda text: colour_in(text) is not None,
        "icon": partial(_is_icon, icons),
    }
    fits = {key: test for key, test in tests.items() if key in keys and key not in chosen}
    used = {
        column
        for key, column in keys.items()
        if key != "group-by" and all(map(fits.get(key, bool), set(table.filled(column))))
    }
    is_swatch = "colour" in fits and keys["colour"] != keys["name"]
    if is_swatch and any(map(str.isalpha, table.filled(keys["colour"]))):
        used.discard(keys["colour"])  # in grey, the word is all that is left of it
    facts: dict[int, Text] = {}
    names = {"name"}  # which `labels` keeps for the first column
    for column, heading in table.headings.items():
        if column not in used:
            name = next(free_ids(slug(heading.own) or slug(_by_letter(column)), names))
            is_on_a_map = name == "at" and all(map(point_in, table.filled(column)))
            is_listed = column != keys.get("group-by") and not is_on_a_map and column not in hidden
            facts[column] = key_of(table, column, name, is_listed)
    return Columns(keys, fits, facts)


def key_of(table: Table, column: int, name: str, is_listed: bool = True) -> Text:
    row, label = table.heading_row, table.label(column)
    return Text(name, HeadingSpan(table.grid.sheet, row, column, row, label, is_listed))


def name_of(table: Table, column: int) -> str:
    """What `from` may call a column: its heading, or else its letter."""
    whole = table.headings[column].whole
    return whole if whole and table.headed(whole) == column else _by_letter(column)


def _by_letter(column: int) -> str:
    return f"column {column_letters(column)}"


def _column(table: Table, heading: Text) -> int:
    lettered = (column for column in table.headings if alike(_by_letter(column)) == alike(heading))
    column, sheet = table.headed(heading), table.grid.sheet
    if column is None and (column := next(lettered, None)) is None:
        where = f"the sheet `{sheet.tab}` of `{sheet.name}`" if sheet.tab else f"`{sheet.name}`"
        message = f"{where} has no column `{heading}` in row {table.heading_row + 1}"
        hint = suggest(heading, (name_of(table, column) for column in table.headings))
        raise bad_spreadsheet(heading.place, message, hint)
    return column


def _name_column(table: Table, keys: Mapping[str, int]) -> int:
    """The first that is free, and holds short words that tell the rows apart."""
    filled = {column: texts for column in table.headings if (texts := table.filled(column))}
    first = min(filled, key=table.grid.hidden_columns.__contains__)
    words = {column: list(filter(_is_words, texts)) for column, texts in filled.items()}

    def has_few_kinds(column: int) -> bool:
        """A title may come in several strengths, and still be the name."""
        return 2 * len(set(words[column])) <= len(table.rows) and column != table.headed("title")

    def faults(column: int) -> tuple[bool, ...]:
        """The worst comes first."""
        texts = filled[column]
        is_numeric = 2 * len(words[column]) <= len(texts)
        sentences = [text for text in texts if len(text) > _LONGEST_NAME or text[-1] in ".。"]
        return (
            column in table.grid.hidden_columns,
            any(column == taken for key, taken in keys.items() if key != "colour"),
            4 * len(texts) < len(table.rows),  # a stray remark or two
            is_numeric and len(set(texts)) < len(texts),  # the faces of a die may name their rows
            2 * len(sentences) > len(texts),
            is_numeric,
            column == keys.get("colour"),
            has_few_kinds(column),
        )

    best = min(filled, key=faults)
    is_named_by_id = keys.get("id") == first and has_few_kinds(best)
    return first if is_named_by_id and (words[first] or not words[best]) else best


def _is_words(text: str) -> bool:
    is_a_value = is_a_number(text) or _NO_NAME.fullmatch(text) or names_a_picture(text)
    return not is_a_value and any(map(str.isalpha, text))


def _is_icon(files: Collection[str], text: str) -> bool:
    name = text.lower().removeprefix("icons/")
    symbols = _EMOJI_MARKS.sub("", text).split("\u200d")  # one emoji may be several, joined
    return (
        (name in files and names_a_picture(name))
        or all(len(one) == 1 and unicodedata.category(one) == "So" for one in symbols)
        or name.startswith("mdi:")
    )
