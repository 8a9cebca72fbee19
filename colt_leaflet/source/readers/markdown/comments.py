"""Takes the comments out of a file: HTML's, MDX's, Obsidian's and Liquid's."""

import re

from colt_leaflet.source.readers.markdown.syntax import CODE_SPAN, masked
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined

_OPENING = re.compile(
    rf"\\.|{CODE_SPAN}|(?P<margin>^[ \t>]*+)?"
    r"(?P<mark><!--|\{/\*|(?<![\d%])%%(?!%)|\{%-? *comment *-?%\})",
    re.MULTILINE,
)
_CLOSINGS = {
    "<!": re.compile(r"--!?>"),
    "{/": re.compile(r"\*/\}"),
    "%%": re.compile("%%"),
    "{%": re.compile(r"\{%-? *endcomment *-?%\}"),
}
_AFTER = re.compile(r"[ \t]*\n?")


def without_comments(body: Traced, page: Page) -> Traced:
    if not any(mark in body.text for mark in ("<!--", "{/*", "%%", "comment")):
        return body
    text = masked(body.text, spans=False, indented=True)
    kept, done, at, unclosed = [], 0, 0, set[str]()
    while opening := _OPENING.search(text, at):
        at, kind = opening.end(), (opening["mark"] or "")[:2]
        if not kind:
            continue
        inside = at - 2 * (kind == "<!")  # `<!-->` is a whole comment
        closing = None if kind in unclosed else _CLOSINGS[kind].search(body.text, inside)
        if closing is None:
            unclosed.add(kind)
        if kind == "<!" and (closing is None or _was_left_open(body.text, at, closing)):
            message = "this comment is not closed, so it prints as typed"
            page.warn(body.group(opening, "mark"), message, "end it with `-->`")
        elif closing:
            page.pass_over(body[opening.start() : closing.end()])
            after = _AFTER.match(text, closing.end())
            assert after
            is_first, is_last = opening["margin"] is not None, after[0].endswith("\n")
            kept.append(body[done : opening.start(0 if is_first and is_last else "mark")])
            done = at = after.end() if is_first else after.end() - 1 if is_last else after.start()
    return joined([*kept, body[done:]])


def _was_left_open(text: str, start: int, closing: re.Match[str]) -> bool:
    """Its `-->` is that of a later comment, and none follows that could be its own."""
    if text.find("<!--", start, closing.start()) < 0:
        return False
    following = re.compile("<!--|-->").search(text, closing.end())
    return not following or following[0] == "<!--"
