"""Tells a `#` that is part of a sentence from one that starts a comment, as YAML does not.

One that was plainly meant is hidden from the parser by a stand-in, which is as wide.
"""

import re

from colt_leaflet.diagnostics import Report
from colt_leaflet.source.ledger import Ledger, Note
from colt_leaflet.source.nodes import Text, canonical

PROSE_KEYS = {"text", "summary", "tagline", "credits", "message", "name", "title", "q", "a"}
_HASH, _COLON = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use
_SIGN = re.compile(r"(?<!\S)#")
_NUMBER = re.compile(r"#\d+(?!\w)|# of ")
_ALONE = re.compile(r"#(\d+|[\da-fA-F]{3,8})(\s+#.*)?$")
# No value ends in these, though a formula may end in `a`.
_LEADS_ON = re.compile(r"(?i).*\b(?:(?:the|per|its|your|their) #|(?:any|same|total) # of )")
_PROSE_LEADS_ON = (" a ", " = ", " × ")
_DOUBTFUL = re.compile(r" ++(#\S+|# of )")
_MID_SENTENCE = re.compile(r"(?<=\w) (# [a-z\d].*)")
_COMMENT = Note(
    "a comment starts in what may be the middle of a sentence",
    "if it should print, put the text in quotes; if not, put two spaces before the `#`",
)


def protected(key: str, value: str, is_whole: bool) -> str:
    """`value` is the rest of a line. It `is_whole` if nothing is indented under it."""
    is_prose, has_sign = canonical(key) in PROSE_KEYS, False
    if value.startswith(("*", "&", "|", ">", '"', "'")):
        return value
    pieces = _SIGN.split(value)
    for number, after in enumerate(pieces[1:]):
        before, rest = pieces[number], f"#{after}"
        if number or before:
            is_meant = _goes_on(f"#{before}" if number else before, rest, is_prose)
        else:
            is_meant = is_whole and bool(_ALONE.match(value) or (is_prose and _NUMBER.match(rest)))
        if not is_meant:
            pieces = pieces[: number + 1]
            break
        has_sign = True
    if not has_sign:
        return value
    # What YAML would have passed over must not now break it, as "Rule #1: no peeking" would.
    is_flow = value.startswith(("[", "{")) or not key
    kept = _HASH.join([pieces[0], *(p if is_flow else p.replace(":", _COLON) for p in pieces[1:])])
    return kept + value[len(kept) :]


def _goes_on(before: str, rest: str, is_prose: bool) -> bool:
    """A comment follows two spaces, a finished sentence or a bare value."""
    if _LEADS_ON.match(before[-8:] + rest[:5]):
        return True
    if is_prose:
        is_open = re.search(r"[\w,;–—] $", before[-2:])
        return before.endswith(_PROSE_LEADS_ON) or bool(is_open and _NUMBER.match(rest))
    is_name = before.lstrip("[{")[:1].isupper() and before[-2:-1].isalpha()
    return is_name and re.match(r"#\d+(?!\w)", rest) is not None


def restored(value: str) -> str:
    return value.replace(_HASH, "#").replace(_COLON, ":")


def check_comment(key: Text, value: Text, end_column: int, report: Report, ledger: Ledger) -> bool:
    """Points out a comment that may not have been meant as one. Was it a warning or an error?"""
    source, line = value.span.source, value.span.last_line
    if line >= len(source.lines):
        return False
    typed, name = source.lines[line], canonical(key)
    match = _DOUBTFUL.match(typed, end_column)
    if match is None or not (match[1][1].isdigit() or name in PROSE_KEYS):
        if name in PROSE_KEYS and (rest := _MID_SENTENCE.match(typed, end_column)):
            ledger.note(_COMMENT, lambda: source.place(line, end_column + 1), rest[1])
        return False
    whole = f"{value} {typed[match.start(1) :]}".strip()
    (report.warning if value else report.error)(
        source.place(line, match.start(1)),
        "lost-to-comment",
        "the rest of this line, from `#`, is taken as a comment",
        f'to print it, use quotes: `{key}: "{whole}"`; if it is one, put a space after the `#`',
    )
    return True
