"""Compares two editions: what changed, what may have been forgotten, and what to reprint."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from colt_leaflet.document.blocks import Item, ItemList, Paragraph
from colt_leaflet.document.changes.handout import handout
from colt_leaflet.document.changes.revisions import Revisions, revisions
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.values import Phrase
from colt_leaflet.paper.forms.imposition import plan_sheets
from colt_leaflet.paper.game_defaults import for_game
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.print_files import Typeset, as_laid_out
from colt_leaflet.paper.raster import page_picture

_PIXELS = 900  # wide enough that a changed comma shows


@dataclass(frozen=True)
class Comparison:
    old: Manuscript
    new: Manuscript
    revisions: Revisions
    verdict: list[Phrase]  # on what to reprint
    sheets: list[Phrase]

    def handout(self) -> Manuscript:
        text = self.new.edition.language.text
        items = tuple(Item("", (Paragraph((text(sheet),)),)) for sheet in self.sheets)
        verdict = Paragraph((" ".join(map(text, self.verdict)),))
        reprint = (verdict, ItemList(items)) if items else (verdict,)
        return handout(self.old, self.new, self.revisions, reprint)


def compare(
    earlier: tuple[Manuscript, Typeset], later: tuple[Manuscript, Typeset], job: PrintJob
) -> Comparison:
    (old, old_leaflet), (new, new_leaflet) = earlier, later
    job = as_laid_out(for_game(job, new), [new_leaflet])
    before, after = _pictures(old_leaflet), _pictures(new_leaflet)
    # In a book, one more page moves every other to a new sheet.
    has_moved = len(before) != len(after) and not job.form.is_loose
    planned, sheets = plan_sheets(job.form, [len(after)]), list[Phrase]()
    are_cards = job.form.filling == "cards"
    changed = set(_changed(before, after, are_cards))
    names = _cards(new, new_leaflet) if are_cards else {}
    for number, sheet in enumerate(planned, 1):
        pages = sorted(placed.page for side in sheet for placed in side.pages)
        pages = [n for n in pages if has_moved or n in changed]
        if cards := tuple(dict.fromkeys(names[n] for n in pages if n in names)):
            sheets.append(Phrase("reprint-cards", {"number": number, "names": cards}))
        elif pages:
            parts = {"number": number, "n": len(pages)}
            sheets.append(Phrase("reprint-pages", {**parts, "pages": tuple(pages)}))
    word = {0: "reprint-none", len(planned): "reprint-all"}.get(len(sheets), "reprint")
    counts = {"count": len(sheets), "total": len(planned)}
    verdict = [Phrase(word, {**counts, "form": Phrase(job.layout), "paper": job.paper_name})]
    if has_moved:
        verdict.append(Phrase("reprint-moved", {"before": len(before), "after": len(after)}))
        sheets = []
    return Comparison(old, new, revisions(old, new), verdict, sheets)


def _changed(before: list[bytes], after: list[bytes], are_cards: bool) -> Iterator[int]:
    """The pages to print again. A card that is already cut out does not mind where it now falls."""
    spare = Counter(before)
    for number, page in enumerate(after, 1):
        spare[page] -= 1
        if spare[page] < 0 if are_cards else before[number - 1 : number] != [page]:
            yield number


def _cards(manuscript: Manuscript, leaflet: Typeset) -> dict[int, str]:
    """By page, the name at its head."""
    edition = manuscript.edition
    return {
        page: edition.language.name(entry)
        for owner, pages, _ in reversed(leaflet.wording)
        if (entry := edition.game.entries.get(owner))
        for page in pages
    }


def _pictures(leaflet: Typeset) -> list[bytes]:
    return [page_picture(leaflet.pdf, index, _PIXELS) for index in range(leaflet.page_count)]
