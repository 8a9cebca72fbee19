"""Picks what is worth repeating from the chapters: the game at a glance, and a key to icons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from colt_leaflet.document.blocks import Blocks, is_one_paragraph
from colt_leaflet.document.sections import Section, sections_in


class Glimpse(NamedTuple):
    """An entry, and those under it that can be told in a line."""

    head: Section
    summary: Blocks
    lines: list[tuple[Section, Blocks]]


def at_a_glance(chapters: Sequence[Section], chosen: Sequence[str]) -> list[Glimpse]:
    """Of the entries `chosen` for the phone's first screen; or else of each chapter."""
    sections = {str(one.entry.id): one for one in sections_in(chapters)}
    heads = [sections[name] for name in chosen if name in sections] or chapters
    glimpses = (Glimpse(head, _line(head), list(_lines(head))) for head in heads)
    return [one for one in glimpses if one.lines or one.summary]


def _line(section: Section) -> Blocks:
    return section.summary if is_one_paragraph(section.summary) else ()


def _lines(parent: Section) -> Iterator[tuple[Section, Blocks]]:
    """A table or a key is for looking things up in, and is no summary."""
    for child in parent.children if parent.entry.show != "table" and not parent.is_key else ():
        if _line(child) or child.step:
            yield child, _line(child)
        else:
            yield from _lines(child)


def icon_key(chapters: Sequence[Section]) -> list[Section]:
    """Each picture once, under the first name that it has."""
    first: dict[str, Section] = {}
    for section in sections_in(chapters):
        if section.entry.icon:
            first.setdefault(section.entry.icon, section)
    return list(first.values())
