"""Makes the plain game's web page, with a tick-box for each variant.

Ten variants make a thousand mixes, too many to open. But no part of the page depends on them all:
it is enough to open every mix of the variants that meet in one part.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.editions.mixes import PLAIN, Limit, Mix, by_size
from colt_leaflet.pipeline.combinations import Mixer
from colt_leaflet.pipeline.meetings import meetings
from colt_leaflet.web.reference import reference_page
from colt_leaflet.web.tick_boxes import TickBoxPage


class WebPage(NamedTuple):
    html: str
    notes: list[str]  # on what cannot be ticked


def web_page(plain: Manuscript) -> WebPage:
    """One that was built with variants has just those, and no tick-boxes."""
    plain = plain.unmarked or plain
    edition, files = plain.edition, plain.edition.game.files
    if edition.game.variants or not files.variants():
        return WebPage(reference_page(plain), [])
    lang = edition.language.code if edition.is_translated else None
    mixer = Mixer(files, edition.game.book.node, lang)
    mixes, notes = mixer.mixes, []
    opened = {mix: one for mix in sorted(mixes.of(1), key=by_size) if (one := mixer.open(mix))}
    alone = {name: opened[mix] for name, mix in mixes.alone.items() if mix in opened}
    page, tried = TickBoxPage(plain, alone, mixes), {PLAIN}

    def add(wanted: Iterable[Mix]) -> bool:
        """Was any of them new?"""
        new = sorted(set(wanted) - tried, key=by_size)
        tried.update(new)
        for mix in new:
            if manuscript := opened.get(mix) or mixer.open(mix):
                page.add(mix, manuscript)
        return bool(new)

    def within(groups: Iterable[Mix]) -> Iterator[Mix]:
        for group in sorted(groups, key=by_size):
            if (found := mixes.within(group)) is None:
                mixes.limits.append(Limit(group, 2))
                notes.append(f"more than two of {', '.join(sorted(group))}: they interact too much")
            yield from found or ()

    add([*opened, *mixes.of(2)])
    add(within(meetings(edition, {name: one.edition for name, one in alone.items()})))
    while add(within(page.merge())) or add(mixes.fullest()):
        pass
    broken = (" with ".join(sorted(mix)) for mix in mixer.failures if not mixer.clash_in(mix))
    notes += [f"{names} has errors: run `check`" for names in broken]
    return WebPage(page.html() if alone else reference_page(plain), notes)
