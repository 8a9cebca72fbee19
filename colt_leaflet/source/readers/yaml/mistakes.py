"""The slips that YAML invites, explained in an author's words and mended so that reading goes on.

Mending changes only the copy given to the parser, and never the number of lines.
"""

import re

import yaml

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source.nodes import Source, canonical
from colt_leaflet.source.readers.yaml.hashes import PROSE_KEYS
from colt_leaflet.source.readers.yaml.lines import BLOCK, KEY, PAIR, following, indent

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORMULA = re.compile(r"\[(?=.* for \w+ in |.*\] *[\[=!]|.*\w\[).*[^,\[]")


def needs_block(place: Place, key: str) -> Problem:
    return Problem(
        place,
        "needs-block",
        "YAML takes the punctuation in this text for its own",
        f"write `{key}: |` and put the text on the next line, indented",
    )


def mend(source: Source, lines: list[str], suspects: list[int]) -> Problem | None:
    """If unprotected prose broke one of these lines, protect it and say so."""
    for number in suspects:
        if number >= len(lines):
            continue
        pair = PAIR.match(lines[number])
        if pair and pair["value"] and _is_prose(pair["key"], pair["value"]):
            place = source.place(number, pair.start("value"))
            return _protect(lines, number, pair, place)
        owner = _owner(lines, number)
        parent = PAIR.match(lines[owner])
        if parent and canonical(parent["key"]) in PROSE_KEYS and _is_run_on(lines, owner, number):
            return _protect(lines, owner, parent, source.place(number, indent(lines[number])))
    return None


def explain(source: Source, error: yaml.MarkedYAMLError) -> Problem:
    """Any other break in the syntax."""
    said = f"{error.context} {error.problem}"
    opened, mark = error.context_mark, error.problem_mark or error.context_mark
    if opened and ("quoted scalar" in said or "flow" in said):
        thing = "quotation mark" if "quoted" in said else "bracket"
        place = source.place(opened.line, opened.column, 1)
        if "escape" in said:
            hint = "write the backslash twice, or use single quotes"
            return Problem(place, "syntax", "a backslash in double quotes starts a code", hint)
        hint = "close it, or write one item per line and put prose under `|`"
        return Problem(place, "syntax", f"this {thing} is not closed where YAML expects", hint)
    line = opened.line if opened and "simple key" in said else mark.line if mark else 0
    line = min(line, len(source.lines) - 1)
    if quote := _open_quote(source, line):
        return Problem(quote, "syntax", "this quotation mark is not closed on its line", "close it")
    if "mapping values" in said and (earlier := _owner(source.lines, line, level=True)) != line:
        line = line if PAIR.match(source.lines[earlier]) else earlier
    place = source.place(line, indent(source.lines[line]))
    if not PAIR.match(source.lines[line]) and not source.lines[line].lstrip().startswith("- "):
        hint = "write `key: value`, with a space after the colon; prose goes indented under `|`"
        return Problem(place, "syntax", "this line is neither a key nor part of a text", hint)
    hint = "keys that belong together start in the same column, further in than their parent"
    if source.lines[line].lstrip().startswith("- "):
        hint = "items of a list line up under a key with nothing after it; other keys take no `-`"
    return Problem(place, "bad-indent", "this line does not line up with those above it", hint)


def _open_quote(source: Source, number: int) -> Place | None:
    """A quotation mark left open above, which one on this line closed by accident."""
    for mark in "\"'":
        earlier = (n for n in range(number - 1, -1, -1) if mark in source.lines[n])
        if mark in source.lines[number] and (above := next(earlier, None)) is not None:
            pair = PAIR.match(source.lines[above])
            if pair and pair["value"] and pair["value"].rfind(mark) == 0:
                return source.place(above, pair.start("value"), 1)
    return None


def _owner(lines: list[str] | tuple[str, ...], number: int, level: bool = False) -> int:
    """The nearest earlier line that is indented less (or, with `level`, no more)."""
    limit = indent(lines[number]) + level
    earlier = range(number - 1, -1, -1)
    return next((n for n in earlier if lines[n].strip() and indent(lines[n]) < limit), number)


def _is_prose(key: str, value: str) -> bool:
    if re.match(r"\{\{|[*!]", value) or (value.startswith("[[") and canonical(key) != "pages"):
        return True
    if value[0] in "[{" and canonical(key) not in PROSE_KEYS and not _FORMULA.fullmatch(value):
        return False
    if value[0] in "\"'" and value.count(value[0]) == 1:
        return False
    try:
        list(yaml.parse(f"key: {value[:2000]}", LOADER))
    except yaml.YAMLError:
        return True
    return False


def _is_run_on(lines: list[str], owner: int, number: int) -> bool:
    """Is the line more of its owner's prose, rather than a key that slipped to the right?"""
    parent, pair = PAIR.match(lines[owner]), PAIR.match(lines[number])
    if owner == number or parent is None or BLOCK.match(parent["value"] or ""):
        return False
    if not parent["value"] and KEY.match(following(lines, owner)):
        return False  # an id such as `title`, with keys of its own
    return not (parent["value"] and pair and re.fullmatch(r"[a-z_-]+", pair["key"]))


def _protect(lines: list[str], number: int, pair: re.Match[str], place: Place) -> Problem:
    quoted = "'" + (pair["value"] or "").replace("'", "''") + "'"
    value = "|" if indent(following(lines, number)) > len(pair["lead"]) else quoted
    lines[number] = f"{pair['lead']}{pair['key']}: {value}"
    return needs_block(place, pair["key"])
