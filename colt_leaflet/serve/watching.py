"""Watches a game for saves, even when its whole folder is deleted or put in another's place."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event

import watchfiles

from colt_leaflet.source.folder import GameFiles

_TICK = 0.1  # seconds


def saves(files: GameFiles, stop: Event) -> Iterator[bool]:
    """True at the start and after each save; False, several times a second, in between."""
    here, is_folder = Path.cwd(), files.is_folder
    root = (here / files.folder).absolute()

    def folders() -> dict[Path, tuple[int, int]]:
        with suppress(OSError):
            os.chdir(here)  # it too may have been replaced, and the game's path starts from it
        return _identities([root] if is_folder else _around_one_file(files, here, root))

    while not stop.is_set():
        # A watch follows the folder itself and not its name, so a new folder needs a new watch.
        watched = folders()
        changes = _changes(list(watched), is_folder, stop)
        # The first is yielded once the watch is running, so that no save is missed.
        for number, changed in enumerate(changes):
            if number and (changed & watched.keys() or folders() != watched):
                break
            yield bool(changed) or not number


def _changes(folders: list[Path], is_recursive: bool, stop: Event) -> Iterator[set[Path]]:
    """It ends if a folder goes before it can be watched."""
    if not folders:
        while not stop.is_set():  # not `wait`, whose lock a signal's handler would wait on for ever
            time.sleep(_TICK)
            yield set()
        return
    with suppress(FileNotFoundError):
        for changes in watchfiles.watch(
            *folders,
            step=10,
            stop_event=stop,
            rust_timeout=round(1000 * _TICK),
            yield_on_timeout=True,
            recursive=is_recursive,
            ignore_permission_denied=True,
        ):
            yield {Path(path) for _, path in changes}


def _around_one_file(files: GameFiles, here: Path, root: Path) -> list[Path]:
    """It may lie in a huge folder, most of which is none of our business."""
    read = {(here / path).parent for path in files.workspace.digests}
    usual = [root / name for name in ("icons", "variants", "translations")]
    return [root, *usual, *(folder for folder in read if folder.is_relative_to(root))]


def _identities(folders: list[Path]) -> dict[Path, tuple[int, int]]:
    found = {}
    for folder in folders:
        with suppress(OSError):
            status = folder.stat()
            found[folder] = (status.st_dev, status.st_ino)
    return found
