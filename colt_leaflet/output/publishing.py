"""Writes a build's files to the output folder, and brings its shelf and links up to date."""

from collections.abc import Mapping
from pathlib import Path

from colt_leaflet.output.files import Outputs
from colt_leaflet.output.folder import Folder
from colt_leaflet.output.names import LOCK, TEST_SHEET, series_of
from colt_leaflet.output.shelf.listing import listed_edition
from colt_leaflet.output.shelf.offers import ShelvedEdition
from colt_leaflet.output.shelf.pages import shelf_files, with_bar, with_ways_out
from colt_leaflet.output.sources import claim, review, sources_printed, sources_read
from colt_leaflet.output.writing import locked


def publish(outputs: Outputs, out: Path) -> Folder:
    """Raises `Problem`, having written nothing, if that would replace what is not this game's."""
    files, names, game = outputs.files, outputs.names, outputs.manuscript.edition.game
    paths_read, sources = list(game.files.workspace.digests), sources_read(game.files)
    edition = listed_edition(outputs.manuscript, names)
    with locked(out / LOCK):
        own, top = Folder(out / game.files.slug), Folder(out)
        claim(own, game.files, edition.title, sources)
        on_the_web = own.record.add_rules(sources)
        on_paper = own.record.add_rules(sources_printed(game, sources))
        own.record.add_edition(names.edition_suffix, edition)
        review(own.record, game.files)
        for name, data in files.items():
            if name != names.cover or not _has_better_cover(own, names.edition_suffix, edition):
                own.add(name, data, on_the_web if name == names.web_page else on_paper)
        # A deck that has grown shorter would be uploaded with its old last cards.
        series = set(map(series_of, files)) - {""}
        for name in own.present.difference(files):
            if series_of(name) in series:
                own.drop(name)
        _link_editions(own)
        _link_instructions(own, top)
        shelf, state = _shelf(top, own)
        for name, data in shelf.items():
            top.add(name, data, state)
        Folder.write([own, top], paths_read)
    return own


def publish_loose(files: Mapping[str, bytes], out: Path) -> list[Path]:
    """As `publish`, for files that belong to no game."""
    with locked(out / LOCK):
        top = Folder(out)
        for name, data in files.items():
            top.add(name, data)
        is_test_sheet = any(map(TEST_SHEET.fullmatch, files))
        games = [game for game in top.games() if is_test_sheet and _link_instructions(game, top)]
        shelf, state = _shelf(top, *games) if is_test_sheet else ({}, "")
        # A shelf that somebody has made their own is no reason to go without a test sheet.
        if not any(top.objections(shelf)):
            for name, data in shelf.items():
                top.add(name, data, state)
        Folder.write([*games, top])
    return [out / name for name in files]


def _has_better_cover(game: Folder, suffix: str, new: ShelvedEdition) -> bool:
    """One card, or a low-ink copy, does not take the place of an up-to-date cover."""
    offer, (new_run,) = game.on_offer, new.runs.values()
    current = offer.present - offer.older
    return new.cover in current and any(
        new.rank(run) < new.rank(new_run) and current.issuperset(run.files)
        for run in game.record.editions[suffix].runs.values()
    )


def _link_editions(game: Folder) -> None:
    """In the new web page, and in each earlier one that nobody has made their own."""
    offer = game.on_offer
    for edition in game.record.editions.values():
        if page := game.own_file(edition.page):
            linked = with_bar(page.data.decode(errors="replace"), game.path.name, edition, offer)
            game.add(edition.page, linked.encode(), page.made_from)


def _link_instructions(game: Folder, top: Folder) -> bool:
    """In each page of them that nobody has made their own. True if any has changed."""
    offer, has_changed = game.on_offer, False
    for edition in game.record.editions.values():
        for run in edition.runs.values():
            if page := game.own_file(run.instructions):
                text = page.data.decode(errors="replace")
                linked = with_ways_out(text, game.path.name, edition, offer, run, top.present)
                if linked != text:
                    game.add(run.instructions, linked.encode(), page.made_from)
                    has_changed = True
    return has_changed


def _shelf(top: Folder, *changed: Folder) -> tuple[dict[str, bytes], str]:
    """The shelf's own files, if it has a game, and the state that they are made from."""
    games = top.games(*changed)
    state = top.shelf_state(games)
    offers = {game.path.name: offer for game in games if (offer := game.on_offer).editions}
    return shelf_files(offers, top.present, state) if offers else {}, state
