"""Splits a paragraph where a small table or a placed picture leaves the line."""

import re

from colt_leaflet.document.blocks import Block, Blocks, Paragraph, PlacedPicture, PlayerTable
from colt_leaflet.document.inlines import (
    Cases,
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    TickBox,
)

_STRANDED = re.compile(r"^\s*[.,;。](?=\s|$)")  # would stand alone under what is displayed


def displayed(content: Inlines) -> Blocks:
    if not any(map(_leaves_the_line, content)):
        return (Paragraph(content),) if content else ()
    blocks: list[Block] = []
    line: list[Inline] = []
    for inline in content:
        if not _leaves_the_line(inline):
            is_first = isinstance(inline, str) and blocks and not line
            line.append(_STRANDED.sub("", str(inline)) if is_first else inline)
        elif isinstance(inline, Cases):
            blocks, line = [*blocks, *_paragraph(line), PlayerTable(inline.cases)], []
        elif isinstance(inline, Illustration):
            # A picture at the side goes ahead of its paragraph, which then runs round it.
            is_ticked = bool(line) and isinstance(line[0], TickBox)
            if inline.side not in ("left", "right") or is_ticked:
                blocks, line = [*blocks, *_paragraph(line)], []
            blocks.append(PlacedPicture(inline))
    return (*blocks, *_paragraph(line))


def trimmed(content: Inlines) -> Inlines:
    """Without spaces and line breaks at either end."""
    kept = [n for n, inline in enumerate(content) if not _is_blank(inline)]
    return content[kept[0] : kept[-1] + 1] if kept else ()


def _is_blank(inline: Inline) -> bool:
    return isinstance(inline, LineBreak) or (isinstance(inline, str) and not inline.strip(" "))


def _leaves_the_line(inline: Inline) -> bool:
    if isinstance(inline, Illustration):
        return bool(inline.side or inline.caption)
    return isinstance(inline, Cases) and inline.as_table


def _paragraph(line: list[Inline]) -> Blocks:
    content = trimmed(tuple(line))
    return (Paragraph(content),) if content else ()
