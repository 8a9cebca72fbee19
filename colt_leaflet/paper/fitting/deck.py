"""Cards: one for each that the game plans, or as few as its rules will flow over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt

from colt_leaflet.diagnostics import Problem
from colt_leaflet.document.blocks import PlacedPicture, Table, walk
from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.plan import COVER
from colt_leaflet.document.sections import Section, sections_in
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.fitting.desk import Desk, Part
from colt_leaflet.paper.fitting.flow import STRETCH, Flow
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import Fit, Page

_GAP = 0.5
_SMALLEST_ART, _LARGEST_ART = 0.17, 0.46  # shares of a card's height
_TEXT_BESIDE_ART = 0.62  # of its room
_WORTH_SQUEEZING = 8  # faces


def card_parts(desk: Desk) -> Iterator[Part]:
    """Fronts and backs take turns, if there are backs."""
    fit = Fit(desk.size.type_size, gap=_GAP, art=0)
    if desk.contents.plan:
        return _planned(desk, fit)
    return _flowing(desk, fit)


def _planned(desk: Desk, fit: Fit) -> Iterator[Part]:
    step, back = 2 if desk.contents.back else 1, desk.contents.back
    fronts = [
        Page(1 + step * n, content, _owner(desk, content), flows=True, room_for=1, is_card=True)
        for n, content in enumerate(_fronts(desk))
    ]
    parts = _faces(desk, fronts, fit)
    if back:
        backs = [replace(page, number=page.number + 1, content=back) for page in fronts]
        parts += _faces(desk, backs, fit)
    return iter(parts)


def _fronts(desk: Desk) -> list[PageContent]:
    """A reader has their own character's card, and nobody else's."""
    plan, you = desk.contents.plan, desk.character
    if you is None:
        return plan
    kept = [content for content in plan if _owner(desk, content) is you]
    if any(_subject(content) is you for content in kept):
        return kept
    sections = sections_in(desk.contents.chapters)
    if fronts := [*(PageContent([one]) for one in sections if one.entry is you), *kept]:
        return fronts
    hint = "take `only: web` away, or name only the others after `--for`"
    raise Problem(you.id.place, "not-on-paper", f"`{you.id}` has no card", hint)


def _subject(content: PageContent) -> Entry | None:
    first = content.items[0]
    return first.entry if isinstance(first, Section) and not content.items[1:] else None


def _owner(desk: Desk, content: PageContent) -> Entry | None:
    """A character's card has that character's notes on its back."""
    subject = _subject(content)
    return subject if subject and subject.id in desk.writer.game.book.characters else desk.character


def _faces(desk: Desk, pages: Sequence[Page], start: Fit) -> list[Part]:
    """A cover that has a card to itself is set as a cover, and the rest alike."""
    covers = [page for page in pages if list(page.content.items) == [COVER]]
    others = [page for page in pages if list(page.content.items) != [COVER]]
    parts = list(_alike(desk, others, start)) if others else []
    if covers:
        page, fit = _cover(desk, covers[0])
        parts += [
            Part(replace(page, number=one.number, character=one.character), fit) for one in covers
        ]
    return sorted(parts, key=lambda part: part.page.number)


def _cover(desk: Desk, like: Page) -> Part:
    """It carries the credits, which planned cards have no other place for, if they fit."""
    for has_credits in (True, False):
        page = replace(like, flows=False, room_for=0, is_last=has_credits)
        if desk.fits(part := desk.fitted(page, has_contents=False, has_notes=False)):
            break
    return part


def _wants_art(content: PageContent) -> bool:
    """Its icon is drawn large, unless the card has something else to look at."""
    first, subject = content.items[0], _subject(content)
    if not (subject and subject.icon and isinstance(first, Section)) or subject.entries:
        return False
    return not any(isinstance(block, PlacedPicture | Table) for block in walk(first.text))


def _has_only_facts_to_show(content: PageContent) -> bool:
    """With no icon, they are set large in its place."""
    first, subject = content.items[0], _subject(content)
    if not (subject and isinstance(first, Section)) or subject.icon or subject.entries:
        return False
    return any(cell.content for cell in first.cells)


def _alike(desk: Desk, pages: Sequence[Page], start: Fit) -> Iterator[Part]:
    """All in the type of the fullest, with pictures as large as the fullest has room for."""
    flows = [Flow(desk, page) for page in pages]
    fullest = max(flows, key=lambda flow: flow.load(start))
    largest = desk.size.largest_type
    if _wants_art(fullest.page.content):  # its picture comes before larger type
        room_to_grow = sqrt(_TEXT_BESIDE_ART / fullest.load(start))
        largest = min(largest, round(start.type_size * max(room_to_grow, 1), 1))
    shared = replace(fullest.filled(start, largest), dropped=frozenset())
    fits = [flow.tightened(shared) for flow in flows]
    heights = [
        flow.measures(fit)[0].spare - fit.type_size * MM_PER_POINT
        for flow, fit in zip(flows, fits, strict=True)
    ]
    least, most = (share * desk.size.height for share in (_SMALLEST_ART, _LARGEST_ART))
    for flow, fit, height in zip(flows, fits, heights, strict=True):
        content = flow.page.content
        has_art = (_wants_art(content) or _has_only_facts_to_show(content)) and height >= least
        art = min(*(one for one in heights if one >= least), most) if has_art else 0
        pictured = replace(fit, art=round(art / (fit.type_size * MM_PER_POINT), 1))
        yield Part(flow.page, replace(pictured if flow.fits(pictured) else fit, stretch=STRETCH))


def _flowing(desk: Desk, fit: Fit) -> Iterator[Part]:
    back = desk.contents.back
    has_credits = not desk.contents.is_excerpt
    flow = Flow(
        desk,
        desk.page(1, desk.contents.flow, flows=True, is_last=has_credits, step=2 if back else 1),
    )
    count = len(flow.measures(fit))
    fewer = flow.within(count - 1)
    saves_a_card = count == 2 or (count > 2 and (bool(back) or count % 2 == 1))
    if saves_a_card and count <= _WORTH_SQUEEZING and fewer.might_fit(fit):
        tight = fewer.tightened(fit, may_drop=False)
        count, fit = (count - 1, tight) if fewer.fits(tight) else (count, fit)
    flow = flow.within(count)
    if not flow.fits(fit):
        fit = flow.tightened(fit, may_drop=False)
    elif count <= _WORTH_SQUEEZING:
        roomy = flow.within(count + (count % 2 if count > 1 and not back else 0))
        fit = roomy.broken(roomy.grown(fit, desk.size.largest_type))
    count = len(flow.measures(fit))
    yield Part(replace(flow.page, room_for=0), replace(fit, stretch=STRETCH))
    if back:
        pages = [
            desk.page(2 * n + 2, back, flows=True, room_for=1, is_card=True) for n in range(count)
        ]
        yield from _faces(desk, pages, Fit(desk.size.type_size, gap=_GAP, art=0))
    elif count > 1 and count % 2:
        yield desk.fitted(desk.page(count + 1, [COVER]), has_contents=False, has_notes=False)
