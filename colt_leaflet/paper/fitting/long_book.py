"""Rules with no plan that run to many pages: a cover, contents, the text as it falls, an index."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.plan import CONTENTS, COVER, INDEX
from colt_leaflet.paper.fitting.desk import Desk, Part
from colt_leaflet.paper.fitting.fixed import MOST_NOTES, note_lines
from colt_leaflet.paper.fitting.flow import USUAL_GAP
from colt_leaflet.paper.fitting.instalments import instalments
from colt_leaflet.paper.fitting.layouts import LaidOut
from colt_leaflet.paper.fitting.spare import spare_parts, useful_pages
from colt_leaflet.paper.pages.page import Fit, Page

LONG = 12  # pages; past this, a reader needs an index, and the chapter in the foot
_MOST_ON_A_COVER = 24  # chapters, in its list of contents
_WORTH_FINISHING = 16  # pages; a flow that short is worth laying out again to finish it neatly


def long_parts(desk: Desk) -> Iterator[Part]:
    fit = Fit(desk.size.type_size, gap=USUAL_GAP)
    cover, bodies = _cover_and_bodies(desk, fit)
    yield cover
    starts, last = cover.page.pages, bodies[-1]
    printed = [item for body in bodies for item in body.content.items]
    spare = [n for body in bodies for n in desk.trial(body, fit).blanks(body.number)]
    laid_out = desk.trial(last, fit)
    if last.is_in_long_book:
        yield from (Part(body, fit) for body in bodies)
        number = last.number + len(laid_out.measures)
        last = replace(last, number=number, content=PageContent([INDEX]), pages=starts, digits={})
        laid_out = desk.trial(last, fit)
        printed.append(INDEX)
    if len(laid_out.measures) <= _WORTH_FINISHING:
        last, fit = _finished(desk, Part(last, fit), laid_out, starts)
    yield Part(last, fit)
    count = last.number + len(laid_out.measures) - 1
    total = desk.form.padded(count if last.is_last else count + 1)
    spare += range(count + 1, total + 1)
    useful = useful_pages(desk, len(spare), cover.page, has_back=total in spare, printed=printed)
    yield from spare_parts(desk, spare, useful, cover.page, total)


def _cover_and_bodies(desk: Desk, fit: Fit) -> tuple[Part, list[Page]]:
    """The contents go on the cover, if they fit and the book is not long; or else on page 2."""
    if bodies := instalments(desk, fit):
        page = desk.page(1, [COVER], is_in_long_book=True, pages=bodies[0].stated)
        return desk.fitted(page, has_contents=False), bodies
    items = desk.contents.flow
    is_long = desk.writer.fewest_pages(fit) > LONG
    is_on_cover = not is_long and len(desk.contents.chapters) <= _MOST_ON_A_COVER
    while True:
        opening = [] if is_on_cover else [CONTENTS]
        body = desk.page(2, [*opening, *items], flows=True, is_in_long_book=is_long)
        laid_out = desk.trial(body, fit)
        if not is_long and len(laid_out.measures) + 1 > LONG:
            is_long, is_on_cover = True, False
            continue
        # An entry that style.css hides has no anchor; the proof will report it.
        pages = dict.fromkeys(body.entries, body.number) | laid_out.starts(body.number)
        page = desk.page(1, [COVER], is_in_long_book=is_long, pages=pages)
        cover = desk.fitted(page, has_contents=is_on_cover)
        if cover.fit.has_contents == is_on_cover:
            return cover, [body]
        is_on_cover = False


def _finished(desk: Desk, part: Part, plain: LaidOut, starts: Mapping[str, int]) -> Part:
    """End with a few lines for notes, leave out references to the page that they are on and,
    where it saves padding, end on the back cover; so long as no entry moves."""
    body, fit = replace(part.page, run_on=plain.run_on()), part.fit
    pages, count = plain.starts(body.number), len(plain.measures)
    spare, end = plain.measures[-1].spare, body.number + count - 1
    is_last = desk.form.padded(end) == end
    if is_last:
        spare -= desk.height(desk.page(0, [], is_last=True, pages=starts), fit) + 5
    spare = min(spare, MOST_NOTES * plain.measures[-1].room) if desk.has_notes else 0
    lines = note_lines(spare, fit.type_size, needs_heading=True)
    filled = replace(fit, note_lines=lines if lines > 2 else 0)
    for attempt in (
        Part(replace(body, is_last=is_last, pages=starts), filled),
        Part(replace(body, is_last=is_last), filled),
        Part(replace(body, pages=starts), fit),
    ):
        laid_out = desk.trial(*attempt)
        is_same = (laid_out.starts(body.number), len(laid_out.measures)) == (pages, count)
        if is_same and laid_out.run_on() <= body.run_on:
            return attempt
    return part
