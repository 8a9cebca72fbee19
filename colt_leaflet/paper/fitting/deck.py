"""Cards: one for each that the game plans, or as few as its rules will flow over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt

from colt_leaflet.diagnostics import Problem
from colt_leaflet.document.blocks import PinnedList, PlacedPicture, Table, walk
from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.plan import COVER
from colt_leaflet.document.sections import Section, sections_in
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.fitting.fitter import (
    STRETCH,
    Fitter,
    Part,
)
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import Fit, Page

_GAP = 0.5
_SMALLEST_ART, _LARGEST_ART = 0.17, 0.46  # shares of a card's height
_TEXT_BESIDE_ART = 0.62  # of its room
_FEW_FACES = 8  # more than these are set as they fall, neither squeezed nor grown


def card_parts(fitter: Fitter) -> Iterator[Part]:
    """Fronts and backs take turns, if there are backs."""
    fit = Fit(fitter.size.type_size, gap=_GAP, art=0)
    if fitter.contents.plan:
        return _planned(fitter, fit)
    return _flowing(fitter, fit)


def _planned(fitter: Fitter, fit: Fit) -> Iterator[Part]:
    step, back = 2 if fitter.contents.back else 1, fitter.contents.back
    fronts = [
        Page(1 + step * n, content, _owner(fitter, content), flows=True, room_for=1, is_card=True)
        for n, content in enumerate(_fronts(fitter))
    ]
    parts = _faces(fitter, fronts, fit)
    if back:
        backs = [replace(page, number=page.number + 1, content=back) for page in fronts]
        parts += _faces(fitter, backs, fit)
    return iter(parts)


def _fronts(fitter: Fitter) -> list[PageContent]:
    """A reader has their own character's card, and nobody else's."""
    plan, you = fitter.contents.plan, fitter.character
    if you is None:
        return plan
    kept = [content for content in plan if _owner(fitter, content) is you]
    if any(_subject(content) is you for content in kept):
        return kept
    sections = sections_in(fitter.contents.chapters)
    if fronts := [*(PageContent([one]) for one in sections if one.entry is you), *kept]:
        return fronts
    hint = "take `only: web` away, or name only the others after `--for`"
    raise Problem(you.id.place, "not-on-paper", f"`{you.id}` has no card", hint)


def _subject(content: PageContent) -> Entry | None:
    first = content.items[0]
    return first.entry if isinstance(first, Section) and not content.items[1:] else None


def _owner(fitter: Fitter, content: PageContent) -> Entry | None:
    """A character's card has that character's notes on its back."""
    subject = _subject(content)
    return (
        subject
        if subject and subject.id in fitter.writer.game.book.characters
        else fitter.character
    )


def _faces(fitter: Fitter, pages: Sequence[Page], start: Fit) -> list[Part]:
    """A cover that has a card to itself is set as a cover, and the rest alike."""
    covers = [page for page in pages if list(page.content.items) == [COVER]]
    others = [page for page in pages if list(page.content.items) != [COVER]]
    parts = list(_alike(fitter, others, start)) if others else []
    if covers:
        page, fit = _cover(fitter, covers[0])
        parts += [
            Part(replace(page, number=one.number, character=one.character), fit) for one in covers
        ]
    return sorted(parts, key=lambda part: part.page.number)


def _cover(fitter: Fitter, like: Page) -> Part:
    """It carries the credits, which planned cards have no other place for, if they fit."""
    for has_credits in (True, False):
        page = replace(like, flows=False, room_for=0, is_last=has_credits)
        if fitter.fits(part := fitter.filled(page, has_contents=False)):
            break
    return part


def _wants_art(content: PageContent) -> bool:
    """Its icon is drawn large, unless the card has something else to look at."""
    first, subject = content.items[0], _subject(content)
    if not (subject and subject.icon and isinstance(first, Section)) or subject.entries:
        return False
    return not any(
        isinstance(block, PlacedPicture | PinnedList | Table) for block in walk(first.text)
    )


def _has_only_facts_to_show(content: PageContent) -> bool:
    """With no icon, they are set large in its place."""
    first, subject = content.items[0], _subject(content)
    if not (subject and isinstance(first, Section)) or subject.icon or subject.entries:
        return False
    return any(cell.content for cell in first.cells)


def _alike(fitter: Fitter, pages: Sequence[Page], start: Fit) -> Iterator[Part]:
    """All in the type of the fullest, with pictures as large as the fullest has room for."""
    loads = {page: fitter.load(page, start) for page in pages}
    fullest, largest = max(loads, key=loads.__getitem__), fitter.size.largest_type
    if _wants_art(fullest.content):  # its picture comes before larger type
        room_to_grow = sqrt(_TEXT_BESIDE_ART / loads[fullest])
        largest = min(largest, round(start.type_size * max(room_to_grow, 1), 1))
    shared = fitter.alike(pages, start, largest)
    parts = [Part(page, shared) for page in pages]
    parts = [
        one if fitter.fits(one) else fitter.fit(one.page, fitter.measure(*one)) for one in parts
    ]
    heights = [
        fitter.trial(page, fit).measures[0].spare - fit.type_size * MM_PER_POINT
        for page, fit in parts
    ]
    least, most = (share * fitter.size.height for share in (_SMALLEST_ART, _LARGEST_ART))
    art = min([*(one for one in heights if one >= least), most])
    for (page, fit), height in zip(parts, heights, strict=True):
        has_art = _wants_art(page.content) or _has_only_facts_to_show(page.content)
        ems = round(art / (fit.type_size * MM_PER_POINT), 1) if has_art and height >= least else 0
        pictured = Part(page, replace(fit, art=ems, stretch=STRETCH))
        yield pictured if fitter.fits(pictured) else Part(page, replace(fit, stretch=STRETCH))


def _flowing(fitter: Fitter, fit: Fit) -> Iterator[Part]:
    back = fitter.contents.back
    has_credits = not fitter.contents.is_excerpt
    step = 2 if back else 1
    page = fitter.page(1, fitter.contents.flow, flows=True, is_last=has_credits, step=step)
    galley = fitter.measure(page, fit)
    count = len(galley.rooms)
    is_few, has_a_bare_back = count <= _FEW_FACES, count > 1 and count % 2 == 1 and not back
    saves_a_card = count == 2 or has_a_bare_back or (count > 2 and bool(back))
    counts = [count - 1] * (is_few and saves_a_card) + [count + (is_few and has_a_bare_back)]
    largest = fitter.size.largest_type if is_few else 0
    page, fit = fitter.fewest([replace(page, room_for=n) for n in counts], galley, largest)
    count = len(fitter.trial(page, fit).measures)
    yield Part(replace(page, room_for=0), replace(fit, stretch=STRETCH))
    if back:
        pages = [
            fitter.page(2 * n + 2, back, flows=True, room_for=1, is_card=True) for n in range(count)
        ]
        yield from _faces(fitter, pages, Fit(fitter.size.type_size, gap=_GAP, art=0))
    elif count > 1 and count % 2:  # the cover only fills a spare back, so it is no cause to fail
        spare = partial(fitter.filled, has_contents=False)
        cover = spare(fitter.page(count + 1, [COVER]))
        yield cover if fitter.fits(cover) else spare(fitter.page(count + 1, []))
