"""The slips that YAML invites, explained in an author's words and mended so that reading goes on.

Mending changes only the copy given to the parser, and never the number of lines.
"""

import re
import unicodedata

import yaml

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source.nodes import Source, Text, canonical

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PROSE_KEYS = {"text", "summary", "tagline", "credits", "message", "name", "title", "q", "a"}
_PAIR = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>\w[\w. -]*?) *:(?: +(?P<value>.*))?$")
_OPENS_BLOCK = re.compile(r"[:-] +[|>][+\d-]*( +#.*)?$")
_ODD_SPACE = re.compile(r"^[ -]*([^\S ])|^ *[\w.-]+:([^\S \t])")


def needs_block(place: Place, key: str) -> Problem:
    return Problem(
        place,
        "needs-block",
        "YAML takes the punctuation in this text for its own",
        f"write `{key}: |` and put the text on the next line, indented",
    )


def check_indents(source: Source, report: Report) -> list[str] | None:
    """The lines to parse; nothing if a tab makes the author's nesting a guess."""
    lines, tabs = list(source.lines), 0
    block_indent: int | None = None
    for number, line in enumerate(source.lines):
        if not line or (block_indent is not None and _indent(line) > block_indent):
            continue
        if line.lstrip().startswith("#"):
            lines[number] = ""
        elif match := _ODD_SPACE.match(line):
            character = match[1] or match[2]
            tabs += character == "\t"
            name = "tab" if character == "\t" else unicodedata.name(character).lower()
            if tabs <= 5:
                place = source.place(number, match.end() - 1, 1)
                message = f"a {name} stands where YAML needs ordinary spaces"
                report.error(place, "bad-indent", message, f"replace each {name} with spaces")
            lines[number] = re.sub(r"\s", " ", line)
        pair = _PAIR.match(lines[number])
        opens = _OPENS_BLOCK.search(line)
        block_indent = (len(pair["lead"]) if pair else _indent(line)) if opens else None
    return None if tabs else lines


def check_comment(key: Text, value: Text, end_column: int, report: Report) -> None:
    """Catch `Player #1` and `colour: #f00`, where the author meant no comment."""
    source, line = value.span.source, value.span.last_line
    if value.style or line >= len(source.lines):
        return
    match = re.compile(r" +(#\S+)").match(source.lines[line], end_column)
    if match is None:
        return
    is_colour = not value and re.fullmatch(r"#[0-9a-fA-F]{3,8}", match[1])
    if is_colour or match[1][1].isdigit() or canonical(key) in _PROSE_KEYS:
        whole = f"{value} {source.lines[line][match.start(1) :]}".strip()
        (report.warning if value else report.error)(
            source.place(line, match.start(1)),
            "lost-to-comment",
            "YAML took the rest of this line, from `#`, as a comment",
            f'put it in quotes: `{key}: "{whole}"`',
        )


def mend(source: Source, lines: list[str], suspects: list[int]) -> Problem | None:
    """If unprotected prose broke one of these lines, protect it and say so."""
    for number in suspects:
        if number >= len(lines):
            continue
        pair = _PAIR.match(lines[number])
        if pair and pair["value"] and _is_prose(pair["key"], pair["value"]):
            place = source.place(number, pair.start("value"))
            return _protect(lines, number, pair, place)
        owner = _owner(lines, number)
        parent = _PAIR.match(lines[owner])
        if parent and canonical(parent["key"]) in _PROSE_KEYS and _is_run_on(lines, owner, number):
            return _protect(lines, owner, parent, source.place(number, _indent(lines[number])))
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
    if "mapping values" in said and (earlier := _owner(source.lines, line, level=True)) != line:
        line = line if _PAIR.match(source.lines[earlier]) else earlier
    place = source.place(line, _indent(source.lines[line]))
    if not _PAIR.match(source.lines[line]) and not source.lines[line].lstrip().startswith("- "):
        hint = "write `key: value`, with a space after the colon; prose goes indented under `|`"
        return Problem(place, "syntax", "this line is neither a key nor part of a text", hint)
    hint = "keys that belong together start in the same column, further in than their parent"
    return Problem(place, "bad-indent", "this line does not line up with those above it", hint)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _owner(lines: list[str] | tuple[str, ...], number: int, level: bool = False) -> int:
    """The nearest earlier line that is indented less (or, with `level`, no more)."""
    limit = _indent(lines[number]) + level
    earlier = range(number - 1, -1, -1)
    return next((n for n in earlier if lines[n].strip() and _indent(lines[n]) < limit), number)


def _is_prose(key: str, value: str) -> bool:
    if re.match(r"\{\{|[*!]", value) or (value.startswith("[[") and canonical(key) != "pages"):
        return True
    if value[0] in "[{" and canonical(key) not in _PROSE_KEYS:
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
    parent, pair = _PAIR.match(lines[owner]), _PAIR.match(lines[number])
    if owner == number or parent is None or _OPENS_BLOCK.search(lines[owner]):
        return False
    return not (parent["value"] and pair and re.fullmatch(r"[a-z_-]+", pair["key"]))


def _protect(lines: list[str], number: int, pair: re.Match[str], place: Place) -> Problem:
    following = next((line for line in lines[number + 1 :] if line.strip()), "")
    quoted = "'" + (pair["value"] or "").replace("'", "''") + "'"
    value = "|" if _indent(following) > len(pair["lead"]) else quoted
    lines[number] = f"{pair['lead']}{pair['key']}: {value}"
    return needs_block(place, pair["key"])
