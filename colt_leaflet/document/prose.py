"""Compiles an edition's texts to blocks, with their references filled in."""

import re
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import partial
from itertools import count

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.document.assets.gallery import Gallery
from colt_leaflet.document.badges import badged, badges_of, continued, in_place_of, opened_by
from colt_leaflet.document.blocks import Blocks, Footnotes, Paragraph, PinnedList
from colt_leaflet.document.differences import Differences
from colt_leaflet.document.inlines import Badge, CrossReference, Inline
from colt_leaflet.document.plan import rule_numbers
from colt_leaflet.document.substitution import show
from colt_leaflet.document.wording import words_of
from colt_leaflet.model.game import Game, Passage
from colt_leaflet.model.lookups import Run
from colt_leaflet.model.references import Lookup, Reference, references
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.play.edition import Edition
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text

_MARKED_UP = re.compile(r"[\n\t*_`\[<\\{]|~~|->|:[\w+-]+:|&#?\w+;|^[\s#>+~•◦▪‣\d-]")
# Pictures, notes and pins read beyond their own text.
_NOT_ALONE = re.compile(r"!\[|<img|\^|\{ *at", re.IGNORECASE)
_IN_AN_ADDRESS = re.compile(r"\]\([^()\s]*$")


def read_prose(
    edition: Edition, gallery: Gallery, report: Report, differences: Differences | None = None
) -> dict[str, Blocks]:
    """By `Passage.address`, with what variants append to a text joined to it."""
    found: dict[str, Blocks] = {}
    room, footnotes = limits.GAME_CHARACTERS, count(1)
    numbers, badges = rule_numbers(edition.game), badges_of(edition.game)
    words = repr((edition.language.code, edition.language.words))
    icons = _as_read(edition.game.icon_words)
    with report.catching():
        for passage in report.until_full(_in_reading_order(edition.game)):
            if passage.is_prose:
                values, room = _values(passage, edition, numbers, room, report, differences)
                with report.catching():
                    pins = _adds_pins(passage, found)
                    make = partial(_blocks, passage.text, values, footnotes, edition, gallery, pins)
                    if _NOT_ALONE.search(passage.text):
                        blocks = make(report)
                    else:
                        text = str(passage.text), passage.text.span.reads_html
                        reads = "prose", words, icons, text, _as_read(tuple(values.values()))
                        blocks = edition.game.files.workspace.compiled(reads, make, report)
                    _keep(passage, blocks, found, badges, differences)
    return found


def _adds_pins(passage: Passage, found: Mapping[str, Blocks]) -> bool:
    """Is it appended to a text that ends with a picture's key?"""
    before = found.get(passage.address.by(""), ()) if passage.appender else ()
    last = next((block for block in reversed(before) if not isinstance(block, Footnotes)), None)
    return isinstance(last, PinnedList)


def _as_read(value: object) -> Hashable:
    """Equal for two inlines that are set alike."""
    if isinstance(value, Entry):
        return value.id, value.name, value.icon, value.colour, value.only
    if isinstance(value, tuple | Mapping):
        return tuple(map(_as_read, value.items() if isinstance(value, Mapping) else value))
    if is_dataclass(value):
        return str(type(value)), *(_as_read(getattr(value, field.name)) for field in fields(value))
    return value


def _keep(
    passage: Passage,
    blocks: Blocks,
    found: dict[str, Blocks],
    badges: Mapping[str, Badge],
    differences: Differences | None,
) -> None:
    """What a variant appends takes its badge, and joins the text that it follows."""
    address, variant = passage.address, passage.appender
    if differences:
        blocks = opened_by(blocks, differences.text_tags(address))
    if variant:
        address = address.by("")
        first = found.get(address, ())
        runs_in = not (address.inner == ("text",) and isinstance(passage.owner, Entry))
        if differences and passage.address in differences.replacements:
            blocks = in_place_of(first, blocks, differences.instead(variant), runs_in)
        else:
            blocks = continued(first, badged(blocks, badges[variant]), runs_in)
    found[address] = blocks


def _in_reading_order(game: Game) -> list[Passage]:
    """For numbering footnotes: an example follows its entry, and the credits come last."""
    positions = {name: number for number, name in enumerate(game.entries)}

    def position(passage: Passage) -> int:
        owner = passage.owner
        if isinstance(owner, Entry | Example):
            return positions.get(owner.id if isinstance(owner, Entry) else owner.about or "", 0)
        return -1 if passage.address == "tagline" else len(positions) + (owner is not game.book)

    return sorted(game.passages, key=position)


def _blocks(
    text: Text,
    values: dict[Reference, Inline],
    footnotes: Iterator[int],
    edition: Edition,
    gallery: Gallery,
    adds_pins: bool,
    report: Report,
) -> Blocks:
    if not _MARKED_UP.search(text):
        return (Paragraph((str(text),)),)
    from colt_leaflet.document.markdown.tree import TreeBuilder

    picture = partial(gallery.picture, use="illustration")
    icons = edition.game.icon_words
    return TreeBuilder(
        text, values, icons, picture, footnotes, edition.language, report, adds_pins
    ).build()


def _shown(lookup: Lookup, edition: Edition) -> Inline:
    return show(lookup, edition.game, edition.language)


def _values(
    passage: Passage,
    edition: Edition,
    numbers: Mapping[str, str],
    room: int,
    report: Report,
    differences: Differences | None,
) -> tuple[dict[Reference, Inline], int]:
    """What each reference stands for, and how many more characters the game's may come to."""
    game, language, text = edition.game, edition.language, passage.text
    played = edition.played.get(passage.owner.id)
    run = (played.run if played else Run()) if isinstance(passage.owner, Example) else None
    if differences and run:  # a caption keeps to the game in which its example was run
        game = differences.editions[differences.home_of(passage.owner.id)].game
    values: dict[Reference, Inline] = {}
    for found in report.until_full(references(text)):
        with report.catching():
            if _IN_AN_ADDRESS.search(text, max(found.start - 1000, 0), found.whole[0]):
                hint = "type the address in full; to link to an entry, write `[[its-id]]` alone"
                raise Problem(found.place, "bad-link", "an address cannot hold a reference", hint)
            if isinstance(found, Lookup) and differences and run is None:
                home = differences.homes[passage.address]
                values[found] = differences.both_ways(home, partial(_shown, found))
            elif isinstance(found, Lookup):
                values[found] = show(found, game, language, run)
            elif entry := edition.game.entries.get(found.target):
                label = found.label or language.name(entry)
                values[found] = CrossReference(entry, label, numbers.get(entry.id, ""))
        room -= len(words_of((values.get(found, ""),), language))
        if room < 0:
            what, hint = "characters filled in by references", "quote long facts less often"
            raise limits.exceeded(text.place, what, limits.GAME_CHARACTERS, hint)
    return values, room
