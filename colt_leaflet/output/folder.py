"""Writes a build's files to the output folder, and brings its shelf and links up to date."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from colt_leaflet.output.files import Outputs
from colt_leaflet.output.names import LOCK, RECORD, SHELF
from colt_leaflet.output.ownership import claim, contents, is_untouched, objections
from colt_leaflet.output.record import UNKNOWN_RULES, Record, digest, read_record
from colt_leaflet.output.shelving import is_test_sheet, names_in, on_offer, shelf_in
from colt_leaflet.output.sources import review, watch_every_edition
from colt_leaflet.output.writing import locked, write_whole
from colt_leaflet.web.beside import with_links
from colt_leaflet.web.offers import ShelvedGame


class _Update:
    """What is about to be written in one folder, and its record before and after."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, bytes] = {}
        self.before = read_record(folder)
        self.after = self.before.model_copy(deep=True)

    def add(self, name: str, data: bytes, rules: str = UNKNOWN_RULES) -> None:
        self.files[name] = data
        self.after.add_file(name, data, rules)

    @property
    def present(self) -> set[str]:
        return names_in(self.folder) | self.files.keys()

    def midway(self) -> Record:
        """A record that is true whichever of the files have been replaced so far."""
        record = self.after.model_copy(deep=True)
        for name in self.files:
            if (path := self.folder / name).exists():
                found = digest(contents(path))
                rules = self.before.written.get(name, {}).get(found, UNKNOWN_RULES)
                record.written[name].setdefault(found, rules)
        return record


def publish(
    outputs: Outputs, out: Path, witness: AbstractContextManager[None] | None = None
) -> list[Path]:
    """Raises `Problem`, having written nothing, if that would replace what is not this game's.

    No other build writes between the start and the end of `witness`.
    """
    slug = outputs.game.slug
    with locked(out / LOCK), witness or nullcontext():
        game, top = _Update(out / slug), _Update(out)
        game.after.owner = claim(game.folder, game.before, outputs.game)
        on_the_web, on_paper = map(game.after.add_rules, (outputs.sources, outputs.printed_sources))
        game.after.add_edition(outputs.suffix, outputs.edition)
        watch_every_edition(game.after, outputs.game)
        review(game.after, outputs.game)
        for name, data in outputs.files.items():
            if name != outputs.edition.cover or not _has_better_cover(game, outputs):
                game.add(name, data, on_the_web if name == outputs.edition.page else on_paper)
        _link_editions(game, on_offer(game.after, game.present))
        for name, data in _shelf(top, game).items():
            top.add(name, data)
        _carry_out([game, top], outputs.paths_read)
    return [*(game.folder / name for name in outputs.files), out / SHELF]


def publish_loose(files: Mapping[str, bytes], out: Path) -> list[Path]:
    """As `publish`, for files that belong to no game."""
    with locked(out / LOCK):
        top = _Update(out)
        for name, data in files.items():
            top.add(name, data)
        shelf = _shelf(top) if any(map(is_test_sheet, files)) else {}
        # A shelf that somebody has made their own is no reason to go without a test sheet.
        if not any(objections(out, top.before, shelf, ())):
            for name, data in shelf.items():
                top.add(name, data)
        _carry_out([top], ())
    return [out / name for name in files]


def _has_better_cover(game: _Update, outputs: Outputs) -> bool:
    """One card, or a low-ink copy, does not take the place of an up-to-date cover."""
    edition = game.after.editions[outputs.suffix].as_present(game.present)
    stale = {UNKNOWN_RULES, *game.after.outdated}

    def is_current(name: str) -> bool:
        return name in game.present and stale.isdisjoint(game.after.rules_behind(name))

    return is_current(edition.cover) and any(
        edition.rank(run) < edition.rank(outputs.run) and is_current(run.files[0])
        for run in edition.runs.values()
    )


def _shelf(top: _Update, *games: _Update) -> dict[str, bytes]:
    return shelf_in(top.folder, {u.folder: (u.after, u.present) for u in (top, *games)})


def _link_editions(game: _Update, shelved: ShelvedGame) -> None:
    """In the new web page, and in each earlier one that nobody has made their own."""
    for edition in game.after.editions.values():
        name, path = edition.page, game.folder / edition.page
        if name in game.files:
            page = game.files[name]
        elif name in shelved.present and not path.is_symlink():
            if not is_untouched(game.before, name, page := contents(path)):
                continue
        else:
            continue
        rules = game.after.written.get(name, {}).get(digest(page), UNKNOWN_RULES)
        linked = with_links(page.decode(errors="replace"), game.folder.name, edition, shelved)
        game.add(name, linked.encode(), rules)


def _carry_out(updates: list[_Update], paths_read: Collection[Path]) -> None:
    taken = [
        found for u in updates for found in objections(u.folder, u.before, u.files, paths_read)
    ]
    if taken:
        taken[0].others = [other.diagnostic for other in taken[1:]]
        raise taken[0]
    files = [(u.folder / RECORD, u.midway().as_bytes()) for u in updates]
    files += [(u.folder / name, data) for u in updates for name, data in u.files.items()]
    files += [(u.folder / RECORD, u.after.as_bytes()) for u in updates]
    write_whole(files, is_locked=True)
