"""Compares two editions: what changed, what may have been forgotten, and what to reprint."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.address import Address
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.forms.imposition import plan_sheets
from colt_leaflet.paper.game_defaults import for_game
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import Typeset, as_laid_out
from colt_leaflet.paper.raster import page_picture
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.nodes import Node, Pairs, Text

_PIXELS = 900  # wide enough that a changed comma shows


@dataclass(frozen=True)
class Change:
    """`old` is None for something added, and `new` for something removed."""

    address: Address
    old: str | None
    new: str | None

    @property
    def is_of_a_name(self) -> bool:
        return bool(self.address.inner) and self.address.key == "name"


@dataclass
class Comparison:
    facts: list[Change]
    entries: list[Change]
    unrevised: list[Change]
    page_counts: tuple[int, int]
    sheet_count: int
    reprint: dict[int, list[int]] = field(default_factory=dict)  # each sheet's changed pages


def compare(
    earlier: tuple[Manuscript, Typeset], later: tuple[Manuscript, Typeset], job: PrintJob
) -> Comparison:
    (old, old_leaflet), (new, new_leaflet) = earlier, later
    facts = _changes(_facts(old), _facts(new))
    before, after = _wording(old), _wording(new)
    changes = _changes(before, after)
    whole = {c.address.owner for c in changes if c.is_of_a_name and None in (c.old, c.new)}
    changes = [c for c in changes if c.address.owner not in whole or c.is_of_a_name]
    ruled = {c.address.owner for c in facts if c.address.inner}
    ruled |= {c.address.owner for c in changes if c.address.inner == ("text",)}
    reworded = ruled | {c.address.owner for c in changes if c.address.inner == ("summary",)}
    unrevised = [
        Change(address, text, text)
        for address, text in after.items()
        if before.get(address) == text
        and (
            (address.inner == ("summary",) and address.owner in ruled)
            or (address.inner[:1] == ("faq",) and address.owner in reworded)
        )
    ]
    old_pages, new_pages = _pictures(old_leaflet), _pictures(new_leaflet)
    form = as_laid_out(for_game(job, new), [new_leaflet]).form
    sheets = plan_sheets(form, [len(new_pages)])
    found = Comparison(facts, changes, unrevised, (len(old_pages), len(new_pages)), len(sheets))
    for number, sheet in enumerate(sheets, 1):
        pages = sorted(placed.page for side in sheet for placed in side.pages)
        if len(old_pages) == len(new_pages):
            pages = [page for page in pages if old_pages[page - 1] != new_pages[page - 1]]
        if pages:
            found.reprint[number] = pages
    return found


def _changes(old: Mapping[Address, str], new: Mapping[Address, str]) -> list[Change]:
    return [
        Change(key, old.get(key), new.get(key))
        for key in {**new, **old}
        if old.get(key) != new.get(key)
    ]


def _facts(manuscript: Manuscript) -> dict[Address, str]:
    """A marked aid also shows each variant's own values."""
    found = _facts_in(manuscript.edition)
    for name, edition in manuscript.differences.editions.items() if manuscript.differences else ():
        own = _facts_in(edition).items()
        found |= {
            at.parent / f"{at.key} with {name}": new for at, new in own if found.get(at) != new
        }
    return found


def _facts_in(edition: Edition) -> dict[Address, str]:
    language = edition.language

    def in_words(node: Node) -> str:
        if isinstance(node, Pairs):
            return "; ".join(f"{key}: {in_words(value)}" for key, value in node.items())
        return language.text(node) if isinstance(node, Text) else ", ".join(map(in_words, node))

    facts = edition.game.facts()
    return {at.parent / at.key.replace("-", "_"): in_words(fact) for at, fact in facts}


def _wording(manuscript: Manuscript) -> dict[Address, str]:
    """What the reader sees, by address. A question and its answer count as one."""
    found: dict[Address, str] = {}
    for passage in manuscript.edition.game.passages:
        if passage.is_word_list and passage.address.key == "asked":
            continue
        if not passage.address.variant:
            text = manuscript.plain(passage.address) if passage.is_prose else passage.text
            is_faq = isinstance(passage.owner, Entry) and passage.address.inner[0] == "faq"
            address = passage.address.parent if is_faq else passage.address
            found[address] = f"{found.get(address, '')} {text}".replace("\xa0", " ").strip()
    return found


def _pictures(leaflet: Typeset) -> list[bytes]:
    return [page_picture(leaflet.pdf, index, _PIXELS) for index in range(leaflet.page_count)]
