"""A reference page in; the same page, leading to whatever stands beside it now, out."""

import re

from colt_leaflet.templating import render
from colt_leaflet.web.hosting import APPLE_ICON, MANIFEST, WORKER
from colt_leaflet.web.offers import ShelvedEdition, ShelvedGame
from colt_leaflet.web.stamps import stamp_of

_BAR = re.compile(r'<nav id="_beside".*?</nav>', re.DOTALL)
_FIRST_LINKS = re.compile(r'<nav id="_editions".*?</nav>', re.DOTALL)  # in version 1.0.0's pages


def with_links(page: str, folder: str, own: ShelvedEdition, game: ShelvedGame) -> str:
    if not _BAR.search(page):
        links = render("web/editions.html", own=own, game=game, tag="nav")
        return _FIRST_LINKS.sub(lambda _: links, page, count=1)
    # The stamp leaves the bar out: another PDF is no reason to ask anyone to reload.
    stamp = stamp_of(_BAR.sub("", page, count=1).encode())
    own = own.as_present(game.present)
    hosting = {"manifest": MANIFEST, "worker": WORKER, "icon": APPLE_ICON}
    bar = render("web/bar.html", own=own, game=game, folder=folder, stamp=stamp, **hosting)
    return _BAR.sub(lambda _: bar.strip(), page, count=1)
