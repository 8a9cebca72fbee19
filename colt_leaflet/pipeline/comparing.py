"""Two editions in; what changed, what may have been forgotten, and what to reprint out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from colt_leaflet.document.manuscript import Manuscript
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

    address: str
    old: str | None
    new: str | None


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
    whole = {
        c.address.partition(".")[0]
        for c in changes
        if c.address.endswith(".name") and None in (c.old, c.new)
    }
    changes = [
        c
        for c in changes
        if c.address.partition(".")[0] not in whole or c.address.endswith(".name")
    ]
    ruled = {c.address.partition(".")[0] for c in facts if "." in c.address}
    ruled |= {c.address.removesuffix(".text") for c in changes}
    reworded = ruled | {c.address.removesuffix(".summary") for c in changes}
    unrevised = [
        Change(address, text, text)
        for address, text in after.items()
        for owner, _, part in [address.partition(".")]
        if before.get(address) == text
        and (
            (part == "summary" and owner in ruled)
            or (part.startswith("faq.") and owner in reworded)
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


def _changes(old: Mapping[str, str], new: Mapping[str, str]) -> list[Change]:
    return [
        Change(key, old.get(key), new.get(key))
        for key in {**new, **old}
        if old.get(key) != new.get(key)
    ]


def _facts(manuscript: Manuscript) -> dict[str, str]:
    """A marked aid also shows each variant's own values."""
    found = _facts_in(manuscript.edition)
    for name, edition in manuscript.differences.editions.items() if manuscript.differences else ():
        own = _facts_in(edition).items()
        found |= {f"{key} with {name}": value for key, value in own if found.get(key) != value}
    return found


def _facts_in(edition: Edition) -> dict[str, str]:
    game, language = edition.game, edition.language

    def in_words(node: Node) -> str:
        if isinstance(node, Pairs):
            return "; ".join(f"{key}: {in_words(value)}" for key, value in node.items())
        return language.text(node) if isinstance(node, Text) else ", ".join(map(in_words, node))

    holders = {"": game.book.facts} | {
        f"{name}.": entry.facts for name, entry in game.entries.items()
    }
    return {
        prefix + name.replace("-", "_"): in_words(fact)
        for prefix, facts in holders.items()
        for name, fact in facts.items()
    }


def _wording(manuscript: Manuscript) -> dict[str, str]:
    """What the reader sees, by address. A question and its answer count as one."""
    found: dict[str, str] = {}
    for passage in manuscript.edition.game.passages:
        if passage.is_word_list and passage.address.endswith(".asked"):
            continue
        if "/" not in passage.address:  # a variant's own
            text = manuscript.plain(passage.address) if passage.is_prose else passage.text
            is_faq = isinstance(passage.owner, Entry) and ".faq." in passage.address
            address = passage.address[:-2] if is_faq else passage.address
            found[address] = f"{found.get(address, '')} {text}".replace("\xa0", " ").strip()
    return found


def _pictures(leaflet: Typeset) -> list[bytes]:
    return [page_picture(leaflet.pdf, index, _PIXELS) for index in range(leaflet.page_count)]
