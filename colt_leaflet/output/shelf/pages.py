"""Renders the shelf, and the bar that leads to it from each game's web page."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from colt_leaflet.diagrams import colours
from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.output.fingerprints import digest, short_digest, stamped
from colt_leaflet.output.names import SHELF, TEST_SHEET
from colt_leaflet.output.shelf import hosting
from colt_leaflet.output.shelf.offers import PrintRun, ShelvedEdition, ShelvedGame
from colt_leaflet.templating import render

_ACCENT = "#a8321c"
_BAR = re.compile(r'<nav id="_beside".*?</nav>', re.DOTALL)
_IN_HELP = re.compile(r'<(nav|div) id="(_beside|_older|_test_sheets)".*?</\1>', re.DOTALL)


class TestSheet(NamedTuple):
    """Manual duplex has two files: the fronts, then the backs."""

    layout: str
    paper: str
    files: list[str]


def with_bar(page: str, folder: str, own: ShelvedEdition, game: ShelvedGame) -> str:
    """A web page, new or built earlier, leading to all that is on offer now."""
    # The stamp leaves the bar out: another PDF is no reason to ask anyone to reload.
    stamp, own = short_digest(_BAR.sub("", page, count=1)), own.as_present(game.present)
    bar = render("web/bar.html", own=own, game=game, folder=folder, stamp=stamp, hosting=hosting)
    return _BAR.sub(lambda _: bar.strip(), page, count=1)


def with_ways_out(
    page: str, folder: str, own: ShelvedEdition, game: ShelvedGame, run: PrintRun, loose: set[str]
) -> str:
    """A page of instructions, with a bar, its own test sheets, and a caution if it is behind."""
    sheets = [s for s in _test_sheets(loose) if (s.layout, s.paper) == (run.layout, run.paper)]
    stamp = short_digest(_IN_HELP.sub("", page))
    context = {"own": own, "game": game, "folder": folder, "stamp": stamp, "hosting": hosting}
    written = render("web/shelf/help.html", run=run, test_sheets=sheets, **context)
    parts = {part[2]: part[0] for part in _IN_HELP.finditer(written)}
    return _IN_HELP.sub(lambda part: parts[part[2]], page)


def shelf_files(
    games: Mapping[str, ShelvedGame], loose: Iterable[str], state: str
) -> dict[str, bytes]:
    """`games` are by folder, and `loose` files belong to none. `state` changes when any does."""
    voices, test_sheets = _voices(games), _test_sheets(loose)
    (first, *others) = games.values()
    title = voices[0].say("shelf-title") if others else first.best_in(voices[0].language).title
    files = {
        SHELF: _page(games, voices, test_sheets, title),
        hosting.MANIFEST: hosting.manifest(title, voices[0]),
        **hosting.icons(),
    }
    at_once, rest = set(files), {file for sheet in test_sheets for file in sheet.files}
    for folder, game in games.items():
        for edition in game.editions:
            at_once |= {f"{folder}/{name}" for name in _to_read(edition) if name in game.present}
            rest |= {f"{folder}/{name}" for name in _to_print(edition) if name in game.present}
    version = digest(state.encode() + b"".join(files.values()))[:16]
    return files | {hosting.WORKER: hosting.worker(at_once, rest - at_once, version)}


def _test_sheets(names: Iterable[str]) -> list[TestSheet]:
    sheets: dict[str, TestSheet] = {}
    for found in filter(None, map(TEST_SHEET.fullmatch, sorted(names, reverse=True))):
        name, (stem, layout, paper) = found[0], found.groups()
        sheets.setdefault(stem, TestSheet(layout, paper.capitalize(), [])).files.append(name)
    return [sheets[stem] for stem in sorted(sheets)]


def _voices(games: Mapping[str, ShelvedGame]) -> list[ShelvedEdition]:
    """An edition for each language, to lend the shelf its words. The commonest is first."""
    codes = [code for game in games.values() for code in game.languages]
    editions = [edition for game in games.values() for edition in game.editions]
    return [
        next(edition for edition in editions if edition.language == code)
        for code in sorted(dict.fromkeys(codes), key=codes.count, reverse=True)
    ]


def _page(
    games: Mapping[str, ShelvedGame],
    voices: list[ShelvedEdition],
    test_sheets: Sequence[TestSheet],
    title: str,
) -> bytes:
    fonts = standard_fonts()
    body = render("web/shelf/body.html", games=games, voices=voices, test_sheets=test_sheets)
    return stamped(
        render(
            "web/shelf/page.html",
            body=body,
            title=title,
            voice=voices[0],
            games=games,
            hosting=hosting,
            faces=fonts.embedded(html.unescape(body)),
            fonts=fonts,
            colours=colours,
            accent=_ACCENT,
        )
    )


def _to_read(edition: ShelvedEdition) -> Iterator[str]:
    """What a phone keeps unasked. One leaflet is enough: the others say the same."""
    yield from (edition.page, edition.cover)
    yield from (run.instructions for run in edition.runs.values())
    best_first = sorted(edition.runs.values(), key=edition.rank)
    yield from [name for run in best_first for name in run.reading_copies][:1]


def _to_print(edition: ShelvedEdition) -> Iterator[str]:
    for run in edition.runs.values():
        yield from (*run.files, *run.reading_copies)
