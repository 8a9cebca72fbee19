"""The dialects of MkDocs, Jekyll, Hugo, GitBook, Docusaurus and Obsidian, restated as HTML.

A call-out becomes an `aside` and a tab a `details`, so that one reader nests them all.
"""

import re

from colt_leaflet.source.readers.markdown.syntax import ALARMS, attribute, masked
from colt_leaflet.source.readers.markdown.template_tags import (
    SITE_TAG,
    html_for,
    without_template_tags,
)
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined

_INDENTED = re.compile(
    r"(?P<margin>[ \t]*)(?:(?:!!!|\?\?\?\+?) ?(?P<kind>[^\W\d][\w-]*)(?: inline| end)*|===[+!]*)"
    r"""(?: +(?P<quote>["“']?)(?P<title>.*?)["”']?)?\n"""
)
_COLONS = re.compile(
    r"(?m)^(?P<margin>[ \t>]*)(?::{3,}|/{3,}) *(?:\{? ?\.?(?:callout-)?(?P<kind>[^\W\d][\w-]*)"
    r"(?:[^{}\n]*\})?[ |]*\[?(?P<title>.*?)\]?(?: *:{3,})?)?$"
)
_READ_BY_PROSE = re.compile(r"(?i)[ \t>]*:+ *(?:note|tip|important|warning|caution)(?!\S)")
_BASE_ADDRESS = re.compile(
    r"\{\{ *(?:site\.(?:github\.)?(?:base_?)?url *"
    r"""|["'](?P<path>[^"'\n]{1,300})["'] *\| *(?:\w+_url|prepend:[\w. ]+) *)\}\}"""
)
_INCLUDED = re.compile(
    r"""(?m)^import (?:[^\n'"]|\n(?!\n)){0,300}?(?<![^ ])['"][^'"\n]+['"];?$"""
    r"|^export (?:const|default|function) (?:.|\n(?!\n)){0,5000}"
    r"|^\\(?:[a-z]{3,20}|[hv]space\*?\{[^{}\n]*\})$"
    r"|^[ \t]*--8<-- .*|\{\{ ?#(?:include|title|toc)\b[^{}\n]*\}\}"
    r"|:(?:material|fontawesome|octicons)-[\w-]+:(?:\{[^{}\n]*\})?"
)
_CLASS_ABOVE = re.compile(
    rf"(?m)(?<=\n\n)\{{: *\.(?P<kind>{'|'.join(ALARMS)})(?:-title)? *\}}\n(?P<text>(?:.+\n)+)"
)
# Those of a picture or a heading are read with it.
_ATTRIBUTES = re.compile(
    r"(?m)(?P<kept>!\[[^\[\]]{0,999}\]\([^()]{0,999}\)\{:|\{: *#(?=[^{}\n]*\}$)(?<!^\{:#))"
    r"|^[ \t]*(?:[-*]|\d\.) .*\n[ \t]*\{: *toc *\}\n"
    r"|^[ \t>]*\{:[^{}\n]{0,300}\}\n|\{:[^{}\n]{0,300}\}"
    r"|(?<=\S) \^[a-z\d]{6}$"
)
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?P<words>[^\s=](?:[^=\n]{0,500}[^\s=])?)==(?![\w=])")
_DEFINED = re.compile(
    r"(?m)^(?P<term>[^\s:#>|<\0].{0,200})\n\n?"
    r"(?P<meanings>(?::[ \t]+\S.*\n(?:\n?(?: {2,}|\t)\S.*\n)*(?:\n(?=:[ \t]))?)+)"
)
_ABBREVIATION = re.compile(r"(?m)^\*\[(?P<term>[^\[\]\n]{1,100})\]: ")
_LEFT_OVER = re.compile(
    r"""(?m)^[ \t>]*(?:(?:!!!|\?\?\?) [a-z]+(?: ".*)?$|=== ".*")|\{%.*%\}"""
    r"|\$[^$\n]{0,200}\\[a-z]{2}[^$\n]{0,200}\$|\\[a-z]{3,20}\{|^\$\$"
)


def with_indented_blocks_tagged(body: Traced, page: Page) -> Traced:
    """MkDocs' `!!!`, `???` and `===`, each of which holds the indented lines under it."""
    if not re.search(r"(?m)^[ \t]*(?:!!!|\?\?\?|===[+!]* )", body.text):
        return body
    lines, hidden = body.lines(), masked(body.text).split("\n")
    indents = [len(re.sub(r"\S.*", "", one.text[:-1]).expandtabs(4)) for one in lines]
    found: list[Traced] = []
    above: list[tuple[int, int, Traced]] = []  # each block's indent, the cut inside it, its end
    for number, line in enumerate(lines):
        indent = indents[number]
        while above and line.text.strip() and indent <= above[-1][0]:
            found.append(above.pop()[2])
        cut = min(above[-1][1], indent) if above else 0
        margin = line.saying(" " * (indent - cut))
        opening = (
            _INDENTED.fullmatch(line.text) if "\0" not in hidden[number].lstrip()[:1] else None
        )
        below = (indents[n] for n in range(number + 1, len(lines)) if lines[n].text.strip())
        step = next(below, 0) - indent if opening else 0
        if opening and (
            opening["quote"] or (opening["kind"] and (step > 0 or not opening["title"]))
        ):
            page.pass_over(line)
            start, end = html_for(line, opening["kind"] or "tab", line.group(opening, "title"))
            found.append(margin + start + "\n")
            above.append((indent, cut + min(max(step, 0), 4), margin + end + "\n\n"))
        else:
            found.append(margin + line[-len(line.text.lstrip(" \t")) :] if cut else line)
    return joined([*found, *(end for _, _, end in reversed(above))])


def without_site_markup(body: Traced, page: Page) -> Traced:
    def address(match: re.Match[str]) -> Traced:
        page.pass_over(body.group(match))
        return body.group(match, "path")

    def spelt_out(match: re.Match[str]) -> Traced:
        return body.group(match).saying("\n") + body.group(match, "term") + ": "

    def left_out(match: re.Match[str]) -> str:
        page.note(SITE_TAG, body.group(match))
        return ""

    def boxed(match: re.Match[str]) -> Traced | str:
        start, end = html_for(body.group(match), match["kind"], body[:0])
        text = body.group(match, "text").sub(re.compile(r"(?m)^> ?"), "")
        page.pass_over(body[match.start() : match.start("text")])
        return start + "\n" + text + end + "\n"

    def defined(match: re.Match[str]) -> Traced:
        meanings = body.group(match, "meanings").sub(re.compile(r"\n+:[ \t]+"), "\n\n")
        meanings = meanings.sub(re.compile(r"(?m)^:?[ \t]+"), "")
        term = body.group(match, "term")
        return term.saying("<b>") + term + "</b>\\\n" + meanings

    def attributes(match: re.Match[str]) -> Traced | str:
        return body.group(match) if match["kept"] else page.pass_over(body.group(match))

    def bold(match: re.Match[str]) -> Traced:
        return body.group(match).saying("<b>") + body.group(match, "words") + "</b>"

    body = without_template_tags(_with_colon_blocks_tagged(body, page), page)
    for pattern, by in (
        (_BASE_ADDRESS, address),
        (_INCLUDED, left_out),
        (_CLASS_ABOVE, boxed),
        (_ATTRIBUTES, attributes),
        (_HIGHLIGHT, bold),
        (_ABBREVIATION, spelt_out),
        (_DEFINED, defined),
    ):
        if pattern.search(body.text):
            body = body.sub(pattern, by, masked(body.text))
    for found in _LEFT_OVER.finditer(masked(body.text) if _LEFT_OVER.search(body.text) else ""):
        message = f"`{found[0].strip()[:40]}` is markup that we cannot read, so it prints as typed"
        page.warn(body.group(found), message)
    return body


def _with_colon_blocks_tagged(body: Traced, page: Page) -> Traced:
    """From `:::tip` to `:::`, or from `/// tip` to `///`."""
    if not _COLONS.search(body.text):
        return body
    text, opened, tags = masked(body.text), list[re.Match[str]](), dict[int, Traced]()
    for mark in _COLONS.finditer(text):
        if mark["kind"]:
            opened.append(mark)
        elif opened:
            first = opened.pop()
            is_plain = not re.compile(r"\n#|:::").search(text, first.end(), mark.start())
            if not (is_plain and _READ_BY_PROSE.match(first[0])):
                line = body.group(first)
                title = attribute(line, "title") or body.group(first, "title")
                start, end = html_for(line, first["kind"], title)
                page.pass_over(line)
                tags[first.start()] = body.group(first, "margin") + start
                tags[mark.start()] = body.group(mark, "margin") + end
    for mark in opened:
        message = "this block is not closed, so its first line prints as typed"
        page.warn(body.group(mark), message, "end it with a line of the same marks")
    return body.sub(_COLONS, lambda mark: tags.get(mark.start()) or body.group(mark), text)
