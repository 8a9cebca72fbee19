"""A book in several files: the lines of a file that is mostly a list of links to its chapters."""

import posixpath
import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from colt_leaflet.source.readers.markdown.headings import Heading
from colt_leaflet.source.readers.markdown.outline import Chunk
from colt_leaflet.source.readers.markdown.traced import Traced, joined

_ENTRY = re.compile(
    r"(?P<indent>[ \t]*)(?:(?:[-*+]|[\d.]{1,9}[.)])[ \t]+)?[*_]*"
    r"(?:\[(?P<words>[^\[\]]+)\]\(<?(?P<file>[^()<>#:]+)(?:#[^()]*)?\)"
    r"|\[\[(?P<page>[^\[\]|#]+)[^\[\]]*\]\])[*_\\]*(?P<more>.*)\n?"
)
_SUFFIXES = (".md", ".mdx", ".markdown", "/index.md", "/README.md")


class Listed(NamedTuple):
    under: Heading
    line: Traced
    file: str
    words: Traced
    indent: int
    says_more: bool


def files_meant(link: str, folder: str) -> list[str]:
    """A site's links may leave out `.md`, have `.html` for it, or start above the game's folder."""
    path = posixpath.normpath(posixpath.join(folder, unquote(link).strip()))
    if path.startswith("/"):
        parts = path.split("/")[1:][-5:]
        return [one for n in range(len(parts)) for one in files_meant("/".join(parts[n:]), "")]
    stem = re.sub(r"(?i)\.(?:html?|mdx?|markdown)$", "", path)
    return [path] * path.lower().endswith(_SUFFIXES) + [stem + suffix for suffix in _SUFFIXES]


def listed_chapters(headings: Sequence[Heading]) -> list[Listed]:
    """Nothing, unless they are at least half of its lines."""
    lines = [(heading, line) for heading in headings for line in _lines(heading)]
    links = [(*one, match) for one in lines if (match := _ENTRY.fullmatch(one[1].text))]
    if 2 * len(links) < len(lines) or (len(links) < 2 and lines[1:]):
        return []
    found = []
    for heading, line, link in links:
        page = heading.outline.page
        names = files_meant(link["file"] or link["page"], page.source.folder)
        file = next(filter(None, map(page.neighbours.find, names)), None)
        if file and file != page.path:
            words = line.group(link, "words" if link["words"] else "page")
            indent, more = len(link["indent"].expandtabs(4)), bool(re.search(r"\w", link["more"]))
            found.append(Listed(heading, line, file, words, indent, more))
    return found


def drop_list(listed: Sequence[Listed]) -> None:
    """The chapters take its place, unless it says more of them than their names."""
    if any(one.says_more for one in listed):
        return
    starts = {one.line.origins[0] for one in listed}
    for heading in {one.under for one in listed}:
        heading.section.pieces = [
            Chunk(kind, joined(line for line in text.lines() if line.origins[0] not in starts))
            for kind, text in heading.section.pieces
        ]


def _lines(heading: Heading) -> list[Traced]:
    """With its own, if that is only a link."""
    pieces = (piece for piece in heading.section.pieces if piece.kind != "divider")
    lines = [line for piece in pieces for line in piece.text.lines() if line.text.strip()]
    own = heading.section.heading
    return lines or [own] * bool(_ENTRY.fullmatch(own.text))
