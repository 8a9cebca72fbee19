"""The tree as plain words: for the Python interface, `diff`, text alternatives and the proof."""

import re
from collections.abc import Iterator
from typing import assert_never

from colt_leaflet.document.blocks import (
    Blocks,
    Callout,
    Chart,
    Divider,
    Figure,
    FixedLines,
    Footnotes,
    ItemList,
    Paragraph,
    PinnedList,
    PlacedPicture,
    PlayerTable,
    Quotation,
    Subheading,
    Table,
)
from colt_leaflet.document.inlines import (
    Badge,
    Cases,
    Coloured,
    CrossReference,
    FootnoteMark,
    Icons,
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    NumberedIcon,
    Styled,
    TickBox,
    WebLink,
)
from colt_leaflet.editions.language import Language


def plain(blocks: Blocks, language: Language) -> str:
    """On one line, with pictures named and no list markers."""
    words = " ".join(stretches(blocks, language))
    return re.sub(r"[ \n\t]+", " ", words).strip()


def stretches(blocks: Blocks, language: Language) -> Iterator[str]:
    """As `plain`, but each paragraph, item or cell by itself."""
    return _runs(blocks, language, as_printed=False)


def printed(blocks: Blocks, language: Language) -> Iterator[str]:
    """Each stretch that a page must show unbroken and in order: a paragraph, an item, a cell."""
    return _runs(blocks, language, as_printed=True)


def words_of(inlines: Inlines, language: Language, name_pictures: bool = True) -> str:
    return "".join(_words(inline, language, name_pictures) for inline in inlines)


def told(chart: Chart, box: int, language: Language) -> str:
    """A box, and where each of its ways out leads."""
    ways = []
    for link, other in chart.graph.ways_out(box):
        onward = language.say("leads-to", box=words_of(chart.words[other], language))
        label = words_of(chart.labels[link], language)
        ways.append(language.say("pair", key=label, value=onward) if label else onward)
    return words_of(chart.words[box], language) + (f" ({'; '.join(ways)})" if ways else "")


def _runs(blocks: Blocks, language: Language, as_printed: bool) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(content) | Subheading(content):
                yield words_of(content, language, not as_printed)
            case ItemList(items):
                if isinstance(block, PinnedList):
                    yield _words(block.illustration, language, not as_printed)
                for item in items:
                    runs = _runs(item.content, language, as_printed)
                    if as_printed and item.marker:
                        opens_with_words = isinstance(item.content[0], Paragraph)
                        yield f"{item.marker} {next(runs) if opens_with_words else ''}"
                    yield from runs
            case Table(heading, rows):
                cells = (cell for row in (heading, *rows) for cell in row)
                yield from (words_of(cell, language, not as_printed) for cell in cells)
            case PlayerTable(cases) if as_printed:
                for counts, case in cases.items():
                    yield from (language.players(counts), _words(case, language, False))
            case PlayerTable(cases):
                yield _words(Cases(cases), language, True)
            case PlacedPicture(illustration):
                yield _words(illustration, language, not as_printed)
            case Figure():
                yield "" if as_printed else block.alt
            case Chart(_, words, labels, titles):
                if as_printed:
                    yield from (
                        words_of(one, language, False) for one in (*words, *labels, *titles)
                    )
                else:
                    yield from (words_of(title, language) for title in titles)
                    yield from (told(block, box, language) for box in range(len(words)))
            case Quotation(content):
                yield from _runs(content, language, as_printed)
            case Callout(_, label, content):
                yield words_of(label, language, not as_printed)
                yield from _runs(content, language, as_printed)
            case Footnotes(notes):
                for note in notes:
                    yield f"[{note.marker}]" if note.marker.isdigit() else note.marker
                    yield from _runs(note.content, language, as_printed)
            case FixedLines(text):
                yield text
            case Divider():
                pass
            case _:  # a kind that is not spelt here would escape the proof
                assert_never(block)


def _words(inline: Inline, language: Language, name_pictures: bool) -> str:
    match inline:
        case str():
            return inline
        case Styled("s", content):
            # Unmarked, they would read as a rule that still holds.
            return f"~~{words_of(content, language, name_pictures)}~~"
        case Styled(_, content) | Coloured(_, content) | WebLink(_, content):
            return words_of(content, language, name_pictures)
        case CrossReference(_, label):
            return label
        case Cases(cases):
            return "; ".join(
                language.say(
                    "pair",
                    key=language.players(counts),
                    value=_words(case, language, name_pictures),
                )
                for counts, case in cases.items()
            )
        case Icons(entries):
            return ", ".join(map(language.name, entries)) if name_pictures else " "
        case NumberedIcon(entry, number):
            return f"{number} {language.name(entry)}" if name_pictures else f" {number} "
        case Illustration(alt=alt, caption=caption) if name_pictures:
            return alt if caption in ("", alt) else language.say("pair", key=alt, value=caption)
        case Illustration(caption=caption):
            return f" {caption} " if caption else " "
        case FootnoteMark(numbers):
            return "".join(f"[{number}]" for number in numbers)
        case TickBox(is_ticked):
            return ("[x] " if is_ticked else "[ ] ") if name_pictures else " "
        case Badge(entry):
            return "" if name_pictures else f" {entry.name} "
        case LineBreak():
            return " "
        case _:
            assert_never(inline)
